"""Two-place predicates as a corpus words them, each between two real noun phrases."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spacy.tokens import Doc, Span

from ...graph.scoring.spelling import spelled
from ...reading.grammar import SUBJECTS, is_past, is_plural

LONGEST_PHRASE, LONGEST_PREDICATE = 4, 7
ENDINGS = ("VB", "IN", "RP", "TO")  # of the tag of a predicate's last word


class Triple(NamedTuple):
    predicate: str  # spelled, without its participants
    text: str  # "was the capital of"
    agreement: tuple[bool, bool]  # past, plural
    first: str
    second: str
    heads: tuple[str, str]


def read_triples(docs: Iterable[Doc]) -> Iterator[Triple]:
    for doc in docs:
        chunks = list(doc.noun_chunks)
        for i, subject in enumerate(chunks):
            if subject.root.dep_ in SUBJECTS:
                # The first phrase after the verb may belong to the predicate: "declared war on".
                yield from filter(None, (_triple(subject, c) for c in chunks[i + 1 : i + 3]))


def _triple(first: Span, second: Span) -> Triple | None:
    verb, between = first.root.head, first.doc[first.end : second.start]
    if not 0 < len(between) <= LONGEST_PREDICATE or verb not in between:
        return None
    if any(w.pos_ in ("PROPN", "PRON", "NUM", "CCONJ", "SCONJ") or not w.is_alpha for w in between):
        return None
    is_whole = between[0].pos_ in ("VERB", "AUX", "ADV") and between[-1].tag_.startswith(ENDINGS)
    if not is_whole or second.root.dep_ not in ("dobj", "pobj") or second.root.pos_ == "PRON":
        return None
    if max(len(first), len(second)) > LONGEST_PHRASE or first.root.tag_.startswith("W"):
        return None
    return Triple(
        " ".join(filter(None, map(spelled, between))),
        between.text.lower(),
        (is_past(verb), is_plural(first.root)),
        _lowered(first),
        _lowered(second),
        (first.root.lemma_ if first.root.pos_ != "PRON" else "", second.root.lemma_),
    )


def _lowered(phrase: Span) -> str:
    """As it would stand inside a sentence."""
    words = (w.text_with_ws if w.pos_ == "PROPN" else w.text_with_ws.lower() for w in phrase)
    return " ".join("".join(words).split())
