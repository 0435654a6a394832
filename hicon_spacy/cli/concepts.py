"""`hicon concepts`."""

import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated

import spacy
import typer
from spacy.language import Language
from tqdm import tqdm

from .. import documents
from ..components.pyramid import ConceptPyramid
from ..concepts.concept import Path as ConceptPath
from ..concepts.wikidata.settings import ANONYMOUS_PACE, Mode
from ..errors import HiconError
from ..saving import check_replaceable, save_pipeline
from .formats import BLANKS
from .options import Cache, Contact, Model, Url, pyramid_of
from .output import PROGRESS_DELAY, say

OUTPUT = typer.Option("--output", "-o", help="The folder to save the extended pipeline in.")


def show(
    words: Annotated[list[str], typer.Argument(help="Nouns, names or ids.")],
    model: Model = "en_hicon",
) -> None:
    """Print each reading of a word, likeliest first, as a path with ids.

    Example: hicon concepts show drug "hot dog"
    """
    pyramid = pyramid_of(spacy.load(model), model)
    found = {word: pyramid.paths(word) for word in words}
    _print(found, "not in the pyramid")
    if not all(found.values()):
        raise typer.Exit(1)


def add(
    files: Annotated[list[str], typer.Argument(help="CSV or TSV of term and parent, or SKOS.")],
    output: Annotated[Path, OUTPUT],
    model: Model = "en_hicon",
) -> None:
    """Save a pipeline that knows your own terms, and print where each was placed.

    Example: hicon concepts add drugs.csv -o my_pipeline
    """
    check_replaceable(output)
    nlp = spacy.load(model)
    pyramid = pyramid_of(nlp, model)
    found = {term: paths for file in files for term, paths in pyramid.add_terms(file).items()}
    # A later file may have moved what an earlier one placed.
    found = {term: [pyramid.paths(own[0].id)[0] for own in paths] for term, paths in found.items()}
    _save(nlp, output)
    _print(found, "")


def fetch(
    files: Annotated[list[str], typer.Argument(help="Text files; - is standard input.")],
    names: Annotated[bool, typer.Option("--names", help="Each line is a name.")] = False,
    output: Annotated[Path | None, OUTPUT] = None,
    model: Model = "en_hicon",
    url: Url = None,
    contact: Contact = None,
    cache: Cache = None,
    pace: Annotated[float | None, typer.Option(help="The most requests a minute.")] = None,
) -> None:
    """Ask Wikidata for the types of the names that the pyramid lacks. This sends it the names.

    Example: hicon concepts fetch news.txt --contact me@example.org -o my_pipeline
    """
    if output:
        check_replaceable(output)
    nlp = spacy.load(model)
    pyramid = pyramid_of(
        nlp, model, mode=Mode.off, url=url, contact=contact, cache=cache, pace=pace
    )
    texts = (text for file in files for text in documents.read_documents(file, by_line=names))
    wanted = [line.text.strip() for line in texts] if names else _names_in(texts, nlp, pyramid)
    wanted = list(dict.fromkeys(wanted))
    if wanted and pyramid.wikidata.is_anonymous and not pyramid.wikidata.pace:
        say(f"Without --contact, Wikidata is asked only {ANONYMOUS_PACE} times a minute.")
    try:
        with tqdm(wanted, unit="name", delay=PROGRESS_DELAY, disable=None) as bar:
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


def _names_in(
    texts: Iterable[documents.Document], nlp: Language, pyramid: ConceptPyramid
) -> list[str]:
    with nlp.select_pipes(disable=nlp.pipe_names[nlp.pipe_names.index(pyramid.name) :]):
        annotated = documents.annotate(nlp, texts)
        return pyramid.unlisted_names(piece.doc for _, pieces in annotated for piece in pieces)


def _save(nlp: Language, folder: Path) -> None:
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
