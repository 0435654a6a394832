"""`hicon annotate`."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from typing import IO, TYPE_CHECKING, Annotated

import typer

from ..concepts.wikidata.settings import Mode
from ..errors import HiconError
from .options import (
    Cache,
    Contact,
    Files,
    GraphFolder,
    IdColumn,
    Learned,
    Lines,
    MinScore,
    Model,
    OnlyGraph,
    OnlyKind,
    Processes,
    Rules,
    Terms,
    TextColumn,
    Url,
    load_pipeline,
    pyramid_of,
)
from .output import (
    Faults,
    Format,
    OutputFile,
    OutputFormat,
    check_output,
    chosen_format,
    opened_output,
    progress,
)

if TYPE_CHECKING:
    from spacy.language import Language

    from ..inputs import Document


def annotate(
    files: Files,
    output_format: OutputFormat = None,
    output: OutputFile = None,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
    lines: Lines = False,
    n_process: Processes = 1,
    min_score: MinScore = None,
    kind: OnlyKind = None,
    terms: Terms = None,
    hypernyms: Learned = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
    model: Model = "en_hicon",
    wikidata: Annotated[
        Mode | None,
        typer.Option(help="cache: use the names fetched before. fetch: send it unknown names."),
    ] = None,
    url: Url = None,
    contact: Contact = None,
    cache: Cache = None,
) -> None:
    """Find the clauses, events and entailments of English text.

    jsonl has a line for each document. csv, tsv, xlsx and parquet have a row for each event.

    \b
    Example: echo "Ann bought a violin." | hicon annotate -
             hicon annotate reviews.csv --text-column review -o events.csv
    """
    from ..inputs import files_in, read_documents

    form, files, faults = chosen_format(output_format, output), files_in(files), Faults()
    check_output(output, [*files, *(terms or []), *(rules or [])])
    documents = read_documents(
        files, text_column=text_column, id_column=id_column, by_line=lines, on_fault=faults
    )
    if (first := next(documents, None)) is None:
        faults.exit()  # at once, and an earlier output stays

    nlp = load_pipeline(
        model,
        terms=terms,
        hypernyms=hypernyms,
        graph=graph,
        only_graph=only_graph,
        rules=rules,
        min_score=min_score,
        kind=kind,
    )
    pyramid = pyramid_of(nlp, model, mode=wikidata, url=url, contact=contact, cache=cache)
    if n_process > 1 and pyramid.wikidata.mode == Mode.fetch:
        raise HiconError("--wikidata fetch keeps to its pace in one process. Drop --n-process.")
    bar = partial(progress, beside_results=output is None, unit=" characters", unit_scale=True)
    with opened_output(output) as sink:
        write = _write_text if form in (Format.table, Format.jsonl) else _write_table
        write(sink, form, nlp, chain([first] if first else [], documents), n_process, bar)
    faults.exit()


def _write_text(
    sink: IO[bytes],
    form: Format,
    nlp: "Language",
    documents: Iterable["Document"],
    n_process: int,
    new_bar: Callable,
) -> None:
    from ..coding.rows import version_of
    from ..documents import read_annotated
    from . import formats

    read, write = formats.table_part, formats.table
    if form == Format.jsonl:
        read, write = formats.jsonl_part, partial(formats.jsonl, version=version_of(nlp))  # type: ignore[assignment]
    with new_bar() as bar:
        found = read_annotated(nlp, documents, read, n_process=n_process, on_progress=bar.update)
        for document, parts in found:
            sink.writelines(write(document, parts))
            sink.flush()


def _write_table(
    sink: IO[bytes],
    form: Format,
    nlp: "Language",
    documents: Iterable["Document"],
    n_process: int,
    new_bar: Callable,
) -> None:
    from ..coding.rows import COLUMNS, coded
    from ..storage.carrying import surveyed
    from ..storage.spreadsheets import write_table

    with (
        surveyed(documents, lambda own: len(own.text)) as survey,
        new_bar(total=survey.size) as bar,
    ):
        found = coded(nlp, survey.items, n_process=n_process, on_progress=bar.update)
        rows = (
            start + row
            for document, own in found
            for start in [[document.id, *survey.carried.cells(document.columns)]]
            for row in own
        )
        types = {"id": str} | survey.carried.named_beside(["id", *COLUMNS]) | COLUMNS
        write_table(sink, form, types, rows)
