"""A pipeline's choice of concepts, for words out of context."""

from typing import Any, cast

from spacy.language import Language

from ..concepts.annotation import CHOICE, PATHS
from ..graph.counts import TermSelector


def selector_of(nlp: Language) -> TermSelector:
    pyramid, chooser = (cast(Any, nlp.get_pipe(name)) for name in (PATHS, CHOICE))
    return TermSelector(pyramid.taxonomy, chooser.table("counts"))
