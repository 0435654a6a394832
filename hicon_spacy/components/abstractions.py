"""`abstractions`: what a noun, a verb or an event is a kind of."""

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from ..concepts.annotation import CHOICE
from ..errors import HiconError
from ..inference.generalising import AbstractConcept, Generaliser
from ..inference.usual_concepts import event_of
from ..reading.events import Event
from .annotations import EVENTS
from .base import require
from .linker import linker_of
from .pyramid import ConceptPyramid


def abstractions(
    nlp: Language, source: str | Doc | Span | Token | Event, *, limit: int = 5
) -> list[AbstractConcept]:
    """The concepts above something, best first.

    A noun or a noun phrase gives classes, and the Token of a verb gives more general verbs.
    An Event, or a text or Span that a verb heads, gives nouns for the whole event.
    """
    if not isinstance(source, str | Doc | Span | Token | Event):
        raise HiconError(
            f"abstractions takes a text, Doc, Span, Token or Event, not {type(source).__name__}."
        )
    if not isinstance(limit, int) or limit < 1:
        raise HiconError(f"limit must be a whole number from 1 up, not {limit!r}.")
    generaliser = _generaliser(nlp)
    if isinstance(source, Event):
        return generaliser.of_event(source)[:limit]
    source = nlp(source) if isinstance(source, str) else source
    span = source.doc[source.i : source.i + 1] if isinstance(source, Token) else source[:]
    if not len(span):
        return []
    require("abstractions", span.doc, after=[EVENTS, CHOICE])
    event = event_of(span)
    if isinstance(source, Token) and source.tag_.startswith("VB"):
        return generaliser.of_verb(source, event)[:limit]
    return (generaliser.of_event(event) if event else generaliser.of_noun(span))[:limit]


def _generaliser(nlp: Language) -> Generaliser:
    linker = linker_of(nlp)
    pyramids = [part for _, part in nlp.components if isinstance(part, ConceptPyramid)]
    if not pyramids:
        raise HiconError("abstractions needs a pipeline with 'concept_pyramid'.")
    parts = linker.get_parts()
    words, usual = (
        linker.table(name) if name in parts else None
        for name in ("word_relations", "usual_concepts")
    )
    return Generaliser(linker.knowledge, pyramids[0].taxonomy, words, usual)
