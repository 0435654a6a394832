"""`hicon annotate`."""

import sys
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from tqdm import tqdm

from .. import documents
from ..components.linker import linker_of
from ..concepts.wikidata.settings import Mode
from ..errors import HiconError
from . import formats
from .options import (
    Cache,
    Contact,
    GraphFolder,
    Learned,
    MinScore,
    Model,
    OnlyGraph,
    OnlyKind,
    Rules,
    Terms,
    Url,
    load_pipeline,
    pyramid_of,
)


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"


WRITERS = {Format.table: formats.table, Format.jsonl: formats.jsonl}
PROGRESS_DELAY = 2


def annotate(
    files: Annotated[list[str], typer.Argument(help="Text files; - is standard input.")],
    output_format: Annotated[Format, typer.Option("--format")] = Format.table,
    lines: Annotated[bool, typer.Option("--lines", help="Each line is a document.")] = False,
    model: Model = "en_hicon",
    min_score: MinScore = None,
    kind: OnlyKind = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
    terms: Terms = None,
    hypernyms: Learned = None,
    wikidata: Annotated[
        Mode | None,
        typer.Option(help="cache: use the names fetched before. fetch: send it unknown names."),
    ] = None,
    url: Url = None,
    contact: Contact = None,
    cache: Cache = None,
) -> None:
    """Print the clauses, events and entailments of English text.

    Example: echo "Ann bought a violin." | hicon annotate -
    """
    nlp = load_pipeline(
        model, terms=terms, hypernyms=hypernyms, graph=graph, only_graph=only_graph, rules=rules
    )
    pyramid_of(nlp, model, mode=wikidata, url=url, contact=contact, cache=cache)
    linker = linker_of(nlp)
    linker.min_score = linker.min_score if min_score is None else min_score
    linker.kind = kind or linker.kind
    failures: list[HiconError] = []
    total = sum(map(_size, files))
    # A bar among the results on one screen would garble them.
    hidden = True if sys.stdout.isatty() else None
    with tqdm(
        total=total or None, unit="char", unit_scale=True, delay=PROGRESS_DELAY, disable=hidden
    ) as bar:
        for document, pieces in documents.annotate(nlp, _read(files, lines, failures)):
            for text in WRITERS[output_format](document, _counted(pieces, bar)):
                sys.stdout.buffer.write(text.encode(errors="replace"))
            sys.stdout.flush()
    if failures:
        raise typer.Exit(1)


def _size(name: str) -> int:
    try:
        return Path(name).stat().st_size
    except OSError:  # reading it will say why
        return 0


def _read(
    files: list[str], by_line: bool, failures: list[HiconError]
) -> Iterator[documents.Document]:
    for name in files:
        try:
            yield from documents.read_documents(name, by_line=by_line)
        except HiconError as error:
            failures.append(error)
            tqdm.write(f"hicon: {error}", file=sys.stderr)


def _counted(pieces: Iterable[documents.Piece], bar: tqdm) -> Iterator[documents.Piece]:
    for piece in pieces:
        yield piece
        bar.update(piece.doc[:].end_char if len(piece.doc) else 0)
