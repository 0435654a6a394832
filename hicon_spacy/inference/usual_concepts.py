"""What people call the things and events that a word names, counted from examples."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import srsly
from numpy.typing import NDArray
from spacy.tokens import Span, Token

from ..reading.events import Event
from ..reading.frames import is_verbal
from ..tables import Tables
from .verb_kinds import SHIFTING_VERBS

ANY_EVENT = "event"
KEPT_CONCEPTS = 8
# One example says little: shares are taken as if there had been this many more.
PRIOR_EXAMPLES = 2


@dataclass(eq=False, repr=False)
class UsualConcepts(Tables):
    packed: NDArray[np.uint8]  # stays compressed until it is asked

    @classmethod
    def counted(cls, examples: Iterable[tuple[Span, set[str]]]) -> Self:
        """From phrases and whole clauses, each with the concepts that were accepted for it."""
        totals, counts = Counter[str](), defaultdict[str, Counter[str]](Counter)
        for span, concepts in examples:
            event = event_of(span)
            for key in event_keys(event) if event else [noun_key(span.root)]:
                totals[key] += 1
                counts[key].update(sorted(concepts))
        shares = {
            key: {
                concept: round(100 * count / (totals[key] + PRIOR_EXAMPLES))
                for concept, count in _commonest(own, counts[ANY_EVENT])
            }
            for key, own in sorted(counts.items())
        }
        return cls(np.frombuffer(zlib.compress(srsly.msgpack_dumps(shares), 9), np.uint8))

    @cached_property
    def _percents(self) -> Mapping[str, Mapping[str, int]]:
        return srsly.msgpack_loads(zlib.decompress(self.packed.data))

    def shares(self, key: str) -> dict[str, float]:
        return {concept: share / 100 for concept, share in self._percents.get(key, {}).items()}


def _commonest(counts: Counter[str], overall: Counter[str]) -> list[tuple[str, int]]:
    ranked = sorted(counts.items(), key=lambda own: (-own[1], own[0].count(" "), -overall[own[0]]))
    return ranked[:KEPT_CONCEPTS]


def event_of(span: Span) -> Event | None:
    """That of the verb which heads the span."""
    root = span.root
    return next((e for e in span._.events if e.predicate == root and is_verbal(e)), None)


def noun_key(noun: Token) -> str:
    return f"noun {noun.lemma_.lower()}"


def complement_of(event: Event) -> Token | None:
    """The word that says what kind of event it is, where the verb does not: "took a walk"."""
    if event.verb not in SHIFTING_VERBS:
        return None
    after = (arg.head for arg in event.args if arg.span.start > event.predicate.i)
    return next((word for word in after if word.pos_ in ("NOUN", "ADJ", "VERB")), None)


def event_keys(event: Event) -> list[str]:
    """The most general first."""
    keys = [ANY_EVENT, f"verb {event.lemma}"]
    if (word := complement_of(event)) is not None:
        keys += [f"with {word.lemma_.lower()}", f"verb {event.verb} {word.lemma_.lower()}"]
    return keys
