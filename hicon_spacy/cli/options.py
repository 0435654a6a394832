"""The options that several commands share."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import spacy
import typer
from spacy.language import Language

from ..components.linker import linker_of
from ..components.pyramid import ConceptPyramid
from ..errors import HiconError


class Kind(StrEnum):
    strict = "strict"
    likely = "likely"


Model = Annotated[str, typer.Option(help="A pipeline's name or folder.")]
Terms = Annotated[
    list[str] | None, typer.Option(help="A CSV or SKOS file of your own terms. Repeatable.")
]
Learned = Annotated[
    str | None,
    typer.Option(
        "--hypernyms", metavar="DIR", help="Place unknown nouns as `hicon hypernyms train` did."
    ),
]
Corpus = Annotated[
    list[str] | None,
    typer.Argument(help="Text, JSONL or CSV files, folders or archives; - is standard input."),
]
CorpusFolder = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="A new folder, or one to add to.")
]
Workers = Annotated[int, typer.Option(min=1, help="Processes that read the text.")]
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
) -> Language:
    nlp = spacy.load(model)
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
    return nlp


def pyramid_of(nlp: Language, model: str, **wikidata: Any) -> ConceptPyramid:
    """The Wikidata settings that are given replace the pipeline's."""
    for _, component in nlp.pipeline:
        if isinstance(component, ConceptPyramid):
            given = {name: value for name, value in wikidata.items() if value is not None}
            component.wikidata = replace(component.wikidata, **given)
            return component
    raise HiconError(f"{model} is not an en_hicon pipeline: it has no concept_pyramid.")
