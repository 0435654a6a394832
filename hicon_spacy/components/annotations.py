"""Writing clauses, events and entailments to a Doc, and the extensions that read them back."""

from collections.abc import Iterable
from typing import Any, NoReturn

from spacy.tokens import Doc, Span, Token

from ..concepts.annotation import get_concept, get_concepts
from ..errors import HiconError
from ..inference.entailment import Entailment
from ..reading.clauses.clause import Clause
from ..reading.events import EVENTS, STATUS, Event
from ..records import read_sentences, store_sentences

# Each component's records are filed under the name of its factory.
CLAUSES, ENTAILMENTS = "c2s_simplifier", "entailment_linker"
ANTECEDENTS = "antecedents"


def store(doc: Doc, kind: str, sentences: Iterable[tuple[Span, Iterable[Any]]]) -> None:
    records = (
        (sentence.start_char, sentence.text, items)
        for sentence, annotations in sentences
        if (items := [annotation.to_item() for annotation in annotations])
    )
    store_sentences(doc, kind, records)


def get_clauses(source: Doc | Span) -> list[Clause]:
    return [
        clause
        for anchor, items in read_sentences(source, CLAUSES)
        for item in items
        if holds(source, (clause := Clause.from_item(anchor, item)).verb.i)
    ]


def events_by_sentence(source: Doc | Span, *, but: str = "") -> list[tuple[Span, list[Event]]]:
    """Events of the status `but` are left unread."""
    return [
        (anchor.sentence, [Event.from_item(anchor, item) for item in items if item[STATUS] != but])
        for anchor, items in read_sentences(source, EVENTS)
    ]


def get_events(source: Doc | Span) -> list[Event]:
    events = (event for _, events in events_by_sentence(source) for event in events)
    return [event for event in events if holds(source, event.predicate.i)]


def get_entailments(source: Doc | Span) -> list[Entailment]:
    found = []
    for anchor, items in read_sentences(source, ENTAILMENTS):
        premises: dict[int, Event] = {}
        for item in items:
            verb = item[0][0]
            if verb not in premises:
                premises[verb] = Event.from_item(anchor, item[0])
            if holds(source, premises[verb].predicate.i):
                found.append(Entailment.from_item(premises[verb], item))
    return sorted(found, key=lambda entailment: -entailment.score)


def get_antecedent(token: Token) -> Token | None:
    for anchor, items in read_sentences(token.doc[token.i : token.i + 1], ANTECEDENTS):
        for offset, referent in items:
            if anchor.origin + offset == token.idx and (noun := anchor.far_span(referent)):
                return noun[-1]
    return None


def holds(source: Doc | Span, index: int) -> bool:
    return isinstance(source, Doc) or source.start <= index < source.end


def _refuse(*_: Any) -> NoReturn:
    raise AttributeError("en_hicon's extensions are read-only; its components write them.")


def register_extensions(*, required: bool = True) -> None:
    """Safe to repeat. Another package's extension of the same name is never replaced."""
    on_spans = {"clauses": get_clauses, "events": get_events, "entailments": get_entailments}
    on_tokens = {"concepts": get_concepts, "concept": get_concept, "antecedent": get_antecedent}
    holders: list[tuple[Any, dict[str, Any]]] = [
        (Doc, on_spans),
        (Span, on_spans),
        (Token, on_tokens),
    ]
    for holder, getters in holders:
        for name, getter in getters.items():
            if not holder.has_extension(name):
                holder.set_extension(name, getter=getter, setter=_refuse)
            elif required and getter not in holder.get_extension(name)[2:]:
                where = holder.__name__
                raise HiconError(
                    f"Other code has registered {where}._.{name}, which en_hicon needs. "
                    f"Rename it, or call {where}.remove_extension('{name}') first."
                )
