"""A pipeline's choice of concepts, for words out of context."""

from typing import Any

from spacy.language import Language

from ..concepts.annotation import CHOICE, PATHS
from ..errors import HiconError
from ..graph.counts import TermSelector


def component_of(nlp: Language, factory: str) -> Any:
    for name, component in nlp.components:
        if nlp.get_pipe_meta(name).factory == factory:
            return component
    raise HiconError(f"This needs an en_hicon pipeline, with its {factory}.")


def selector_of(nlp: Language) -> TermSelector:
    pyramid, chooser = (component_of(nlp, factory) for factory in (PATHS, CHOICE))
    return TermSelector(pyramid.taxonomy, chooser.table("counts"))
