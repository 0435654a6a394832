"""Writing records to a Doc, and the extensions that read them back."""

from collections.abc import Iterable
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..generation.facts import Fact
from ..inference.entailment import Entailment
from ..reading.clauses.clause import Clause
from ..reading.events import EVENTS, Event
from ..records import read_sentences, store_sentences

# Each component's records are filed under the name of its factory.
CLAUSES, ENTAILMENTS, FACTS = "c2s_simplifier", "entailment_linker", "kg_compressor"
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


def events_by_sentence(source: Doc | Span) -> list[tuple[Span, list[Event]]]:
    return [
        (anchor.sentence, [Event.from_item(anchor, item) for item in items])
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


def get_facts(source: Doc | Span) -> list[Fact]:
    stored = (item for _, items in read_sentences(source, FACTS) for item in items)
    return list(dict.fromkeys(map(Fact.from_item, stored)))


def get_antecedent(token: Token) -> Token | None:
    for anchor, items in read_sentences(token.doc[token.i : token.i + 1], ANTECEDENTS):
        for offset, referent in items:
            if anchor.origin + offset == token.idx and (noun := anchor.far_span(referent)):
                return noun[-1]
    return None


def holds(source: Doc | Span, index: int) -> bool:
    return isinstance(source, Doc) or source.start <= index < source.end
