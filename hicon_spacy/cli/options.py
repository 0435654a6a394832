"""The options that several commands share."""

from dataclasses import replace
from typing import Annotated, Any

import typer
from spacy.language import Language

from ..components.pyramid import ConceptPyramid
from ..errors import HiconError

Model = Annotated[str, typer.Option(help="A pipeline's name or folder.")]
Url = Annotated[str | None, typer.Option(help="Another address for Wikidata's api.php.")]
Contact = Annotated[
    str | None,
    typer.Option(envvar="HICON_CONTACT", help="Your e-mail or web address, sent to Wikidata."),
]
Cache = Annotated[
    str | None, typer.Option(help="The folder for Wikidata's answers. Default: your cache folder.")
]


def pyramid_of(nlp: Language, model: str, **wikidata: Any) -> ConceptPyramid:
    """The Wikidata settings that are given replace the pipeline's."""
    for _, component in nlp.pipeline:
        if isinstance(component, ConceptPyramid):
            given = {name: value for name, value in wikidata.items() if value is not None}
            component.wikidata = replace(component.wikidata, **given)
            return component
    raise HiconError(f"{model} is not an en_hicon pipeline: it has no concept_pyramid.")
