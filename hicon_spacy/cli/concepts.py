"""`hicon concepts`."""

import shlex
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..concepts.concept import Path as ConceptPath
from ..concepts.wikidata.settings import ANONYMOUS_PACE, Mode
from ..errors import HiconError
from .formats import BLANKS
from .options import (
    Cache,
    Contact,
    Files,
    Model,
    Processes,
    TextColumn,
    Url,
    load_pipeline,
    pyramid_of,
)
from .output import Faults, progress, say

if TYPE_CHECKING:
    from spacy.language import Language

    from ..components.pyramid import ConceptPyramid
    from ..documents import Piece
    from ..inputs import Document

OUTPUT = typer.Option("--output", "-o", help="The folder to save the extended pipeline in.")


def show(
    words: Annotated[list[str], typer.Argument(help="Nouns, names or ids.")],
    model: Model = "en_hicon",
) -> None:
    """Print each reading of a word, likeliest first, as a path with ids.

    Example: hicon concepts show drug "hot dog"
    """
    pyramid = pyramid_of(load_pipeline(model), model)
    found = {word: pyramid.paths(word) for word in words}
    _print(found, "not in the pyramid")
    if not all(found.values()):
        raise typer.Exit(1)


def add(
    files: Annotated[list[str], typer.Argument(help="Tables of term and parent, or SKOS.")],
    output: Annotated[Path, OUTPUT],
    model: Model = "en_hicon",
) -> None:
    """Save a pipeline that knows your own terms, and print where each was placed.

    Example: hicon concepts add drugs.csv -o my_pipeline
    """
    from ..storage.saving import check_replaceable

    check_replaceable(output)
    nlp = load_pipeline(model)
    pyramid = pyramid_of(nlp, model)
    found = {term: paths for file in files for term, paths in pyramid.add_terms(file).items()}
    # A later file may have moved what an earlier one placed.
    found = {term: [pyramid.paths(own[0].id)[0] for own in paths] for term, paths in found.items()}
    _save(nlp, output)
    _print(found, "")


def fetch(
    files: Files,
    names: Annotated[bool, typer.Option("--names", help="Each line is a name.")] = False,
    output: Annotated[Path | None, OUTPUT] = None,
    text_column: TextColumn = None,
    n_process: Processes = 1,
    model: Model = "en_hicon",
    url: Url = None,
    contact: Contact = None,
    cache: Cache = None,
    pace: Annotated[float | None, typer.Option(help="The most requests a minute.")] = None,
) -> None:
    """Ask Wikidata for the types of the names that the pyramid lacks. This sends it the names.

    Example: hicon concepts fetch news.txt --contact me@example.org -o my_pipeline
    """
    from ..inputs import read_documents
    from ..storage.saving import check_replaceable

    if output:
        check_replaceable(output)
    nlp = load_pipeline(model)
    pyramid = pyramid_of(
        nlp, model, mode=Mode.off, url=url, contact=contact, cache=cache, pace=pace
    )
    texts = read_documents(
        files, text_column=text_column, by_line=names, on_fault=(faults := Faults())
    )
    wanted = (
        [line.text.strip() for line in texts]
        if names
        else _names_in(texts, nlp, pyramid, n_process)
    )
    wanted = list(dict.fromkeys(filter(None, wanted)))
    if not wanted:
        faults.exit()
    if wanted and pyramid.wikidata.is_anonymous and not pyramid.wikidata.pace:
        say(f"Without --contact, Wikidata is asked only {ANONYMOUS_PACE} times a minute.")
    try:
        with progress(wanted, unit=" names") as bar:
            found = pyramid.fetch_names(bar)
    except HiconError as error:
        raise HiconError(f"{error}\nThe same command goes on from what is in the cache.") from error
    if output:
        _save(nlp, output)
    _print(found, "no item with a known type")
    say(f"Found {sum(map(bool, found.values()))} of {len(found)} names.")
    if not output:
        options = {"--wikidata": Mode.cache, "--url": url, "--cache": cache}
        given = " ".join(f"{name} {shlex.quote(own)}" for name, own in options.items() if own)
        say(f"Use them with: hicon annotate FILE {given}\nOr add -o DIR to save a pipeline.")
    faults.exit()


def _names_in(
    texts: Iterable["Document"], nlp: "Language", pyramid: "ConceptPyramid", n_process: int
) -> list[str]:
    from ..documents import read_annotated

    with (
        nlp.select_pipes(disable=nlp.pipe_names[nlp.pipe_names.index(pyramid.name) :]),
        progress(unit=" characters", unit_scale=True) as bar,
    ):
        read = partial(_unlisted, pyramid)
        found = read_annotated(nlp, texts, read, n_process=n_process, on_progress=bar.update)
        return list(dict.fromkeys(name for _, parts in found for own in parts for name in own))


def _unlisted(pyramid: "ConceptPyramid", piece: "Piece") -> list[str]:
    return pyramid.unlisted_names([piece.doc])


def _save(nlp: "Language", folder: Path) -> None:
    from ..storage.saving import save_pipeline

    save_pipeline(nlp, folder)
    say(
        f"Saved. Use it with: hicon annotate FILE --model {shlex.quote(str(folder))}, "
        f"or spacy.load({str(folder)!r})"
    )


def _print(found: Mapping[str, list[ConceptPath]], if_none: str) -> None:
    for word, paths in found.items():
        lines = (" > ".join(f"{own.name} ({own.id})" for own in path) for path in paths)
        shown = (BLANKS.sub(" ", line) for line in (word, *(lines if paths else [if_none])))
        typer.echo("\n  ".join(shown).encode(errors="replace"))
