"""Writing clauses and events to a Doc, and reading them back."""

from collections.abc import Iterable
from typing import Any

from spacy.tokens import Doc, Span

from ..reading.clauses import Clause
from ..reading.events import Event
from ..records import Anchor, read_sentences, store_sentences

# Each component's records are filed under the name of its factory.
CLAUSES, EVENTS = "c2s_simplifier", "srl_args"


def store(doc: Doc, kind: str, sentences: Iterable[tuple[Span, Iterable[Any]]]) -> None:
    items = (
        (sentence, [annotation.to_item(Anchor(sentence)) for annotation in annotations])
        for sentence, annotations in sentences
    )
    store_sentences(doc, kind, items)


def get_clauses(source: Doc | Span) -> list[Clause]:
    return [
        clause
        for anchor, items in read_sentences(source, CLAUSES)
        for item in items
        if holds(source, (clause := Clause.from_item(anchor, item)).verb.i)
    ]


def get_events(source: Doc | Span) -> list[Event]:
    return [
        event
        for anchor, items in read_sentences(source, EVENTS)
        for item in items
        if holds(source, (event := Event.from_item(anchor, item)).predicate.i)
    ]


def holds(source: Doc | Span, index: int) -> bool:
    return isinstance(source, Doc) or source.start <= index < source.end
