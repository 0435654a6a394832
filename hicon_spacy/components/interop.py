"""One way to networkx, for concepts and for a pipeline's entailment graph."""

from typing import Any

from spacy.language import Language

from ..concepts import interop
from ..graph import export
from .linker import linker_of


def to_networkx(source: Any, **filters: Any) -> Any:
    """Of a pipeline, its entailment graph, filtered by `min_score` and `kind`.

    Of paths, a Token, a Span or a Doc, their concepts, from specific to general.
    """
    if isinstance(source, Language):
        return export.to_networkx(linker_of(source).knowledge, **filters)
    return interop.to_networkx(source, **filters)
