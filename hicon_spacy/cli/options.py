"""The options that several commands share."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..errors import HiconError
from ..running import process

if TYPE_CHECKING:
    from spacy.language import Language

    from ..components.pyramid import ConceptPyramid


class Kind(StrEnum):
    strict = "strict"
    likely = "likely"


FILES = (
    "Text, Markdown, HTML, docx, PDF, CSV, TSV, xlsx, JSON Lines, Parquet or DocBin files, "
    "folders or archives; - is standard input."
)
Files = Annotated[list[str], typer.Argument(metavar="FILE...", help=FILES)]
TextColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="The column or field that holds the text.")
]
IdColumn = Annotated[
    str | None, typer.Option(metavar="NAME", help="The column or field of the ids. Default: id.")
]
Lines = Annotated[bool, typer.Option("--lines", help="Each line of running text is a document.")]
Processes = Annotated[int, typer.Option("--n-process", min=1, help="Processes that read the text.")]
Model = Annotated[str, typer.Option(help="A pipeline's name or folder.")]
Terms = Annotated[
    list[str] | None,
    typer.Option(metavar="FILE", help="A table or SKOS file of your own terms. Repeatable."),
]
Learned = Annotated[
    str | None,
    typer.Option(
        "--hypernyms", metavar="DIR", help="Place unknown nouns as `hicon hypernyms train` did."
    ),
]
Corpus = Annotated[list[str] | None, typer.Argument(metavar="[FILE...]", help=FILES)]
CorpusFolder = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="A new folder, or one to add to.")
]
GraphFolder = Annotated[
    Path | None, typer.Option("--graph", metavar="DIR", help="A folder from `hicon graph build`.")
]
OnlyGraph = Annotated[
    bool, typer.Option("--only-graph", help="Use --graph without the edges of the shipped graph.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option(metavar="FILE", help="Edges to add or ban, one a line. Repeatable."),
]
MinScore = Annotated[float | None, typer.Option(min=0, max=1, help="Leave out lower scores.")]
OnlyKind = Annotated[Kind | None, typer.Option("--kind", help="Only this kind.")]
Url = Annotated[str | None, typer.Option(help="Another address for Wikidata's api.php.")]
Contact = Annotated[
    str | None,
    typer.Option(envvar="HICON_CONTACT", help="Your e-mail or web address, sent to Wikidata."),
]
Cache = Annotated[
    str | None, typer.Option(help="The folder for Wikidata's answers. Default: your cache folder.")
]


def load_pipeline(
    model: str,
    *,
    terms: Iterable[str] | None = None,
    hypernyms: str | None = None,
    graph: Path | None = None,
    only_graph: bool = False,
    rules: Iterable[str] | None = None,
    min_score: float | None = None,
    kind: Kind | None = None,
) -> "Language":
    import spacy

    from ..components.linker import linker_of

    try:
        nlp = spacy.load(model)
    except (OSError, ValueError) as error:
        if isinstance(error, HiconError):
            raise
        is_absent = str(error).startswith(("[E050]", "[E053]", "[E941]"))
        cause = "no such pipeline" if is_absent else f"it cannot be loaded ({error})"
        raise HiconError(
            f"--model {model}: {cause}. Name an installed one, or a saved one's folder."
        ) from error
    linker = linker_of(nlp, model)
    if hypernyms:
        pyramid_of(nlp, model).use_hypernyms(hypernyms)
    for file in terms or ():  # first, since rules may name them
        pyramid_of(nlp, model).add_terms(file)
    if graph:
        linker.use_graph(graph)
    if only_graph:
        linker.only_graph = True
    for file in rules or ():
        linker.add_rules(file)
    linker.min_score = linker.min_score if min_score is None else min_score
    linker.kind = kind or linker.kind
    process.settle()
    return nlp


def pyramid_of(nlp: "Language", model: str, **wikidata: Any) -> "ConceptPyramid":
    """The Wikidata settings that are given replace the pipeline's."""
    from ..components.pyramid import ConceptPyramid

    for _, component in nlp.pipeline:
        if isinstance(component, ConceptPyramid):
            given = {name: value for name, value in wikidata.items() if value is not None}
            component.wikidata = replace(component.wikidata, **given)
            return component
    raise HiconError(f"{model} is not an en_hicon pipeline: it has no concept_pyramid.")
