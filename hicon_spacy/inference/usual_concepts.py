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

from ..reading.drafts import LIGHT_VERB_NOUN
from ..reading.events import CORE_ROLES, Event
from ..reading.frames import is_verbal
from ..reading.heads import concept_head
from ..storage.tables import Tables
from .verb_kinds import SHIFTING_VERBS

KEPT_CONCEPTS = 8
# One example says little, so a share's total is raised and its count is lowered.
PRIOR_EXAMPLES, DISCOUNT = 2, 0.6


@dataclass(eq=False, repr=False)
class UsualConcepts(Tables):
    packed: NDArray[np.uint8]  # stays compressed until it is asked

    @classmethod
    def counted(cls, examples: Iterable[tuple[Span, set[str]]]) -> Self:
        """From phrases and whole clauses, each with the concepts that were accepted for it."""
        totals, counts = Counter[str](), defaultdict[str, Counter[str]](Counter)
        for span, concepts in examples:
            event = event_of(span)
            for key in event_keys(event) if event else [noun_key(noun_of(span))]:
                totals[key] += 1
                counts[key].update(sorted(concepts))
        overall = Counter(concept for own in counts.values() for concept in own)
        shares = {
            key: {
                concept: round(100 * (count - DISCOUNT) / (totals[key] + PRIOR_EXAMPLES))
                for concept, count in _commonest(own, overall)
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


def noun_of(phrase: Span) -> Token:
    """The word that carries the phrase's concept."""
    head = concept_head(phrase.root, phrase.end - 1)
    return phrase.root if head.pos_ == "PRON" and phrase.root.pos_ == "ADJ" else head


def noun_key(noun: Token) -> str:
    return f"noun {noun.lemma_.lower()}"


def complement_of(event: Event) -> Token | None:
    """The word that says what kind of event it is, where the verb does not: "took a walk"."""
    if event.verb not in SHIFTING_VERBS:
        return None
    roles = (*CORE_ROLES, LIGHT_VERB_NOUN)
    after = [a for a in event.args if a.span.start > event.predicate.i and a.role in roles]
    word = min(after, key=lambda argument: argument.role).mention if after else None
    return word if word is not None and word.pos_ in ("NOUN", "ADJ", "VERB") else None


def event_keys(event: Event) -> list[str]:
    """The most general first."""
    keys = [f"verb {event.lemma}"]
    if (word := complement_of(event)) is not None:
        keys += [f"with {word.lemma_.lower()}", f"verb {event.verb} {word.lemma_.lower()}"]
    return keys
