"""Picking three good sentences that differ, from the drafts of all the experts."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from spacy.lang.en.stop_words import STOP_WORDS

from ..words import word_set
from .sentences import words_of

OUTPUTS = 3
# spaCy's stop words would not do, as they include "four", "under" and "before".
EMPTY_WORDS = word_set(
    "a an the some any am is are was were be can cannot could do does did will would no not"
)
ENDING = re.compile(r"(?<=..)(?:'s|e?s|ed|e|ing)$")
STOP_STEMS = frozenset(ENDING.sub("", word) for word in STOP_WORDS)
SELF_DENIAL = re.compile(r"\b(\w+)\b.*, not (?:an? |the )?\1\W*$")  # "at noon, not noon"
DENIAL = re.compile(r"\b(?:no|not|never|cannot)\b|n't\b")
# Both were set on the validation splits.
OVERLAP_COST, LENGTH_POWER = 1.5, 0.7


class Gist(NamedTuple):
    """The same for "Cars can't fly" and "A car does not fly"."""

    denies: bool
    stems: tuple[str, ...]


class Candidate(NamedTuple):
    text: str
    expert: int
    log_chance: float
    tokens: int

    @property
    def merit(self) -> float:
        return float(self.log_chance / self.tokens**LENGTH_POWER)


def chosen(candidates: Sequence[Candidate], given: Sequence[str]) -> list[str]:
    """Best first, and from as many experts as can be. Empty if there are too few to pick from."""
    inputs = [_gist(text) for text in given]
    ranked = sorted(candidates, key=lambda own: -own.merit)
    pool = [own for own in ranked if _adds_to(inputs, own.text)]
    gists = [_gist(own.text) for own in pool]
    runs = [_runs(own.text) for own in pool]
    overlaps = {
        (a, b): len(runs[a] & runs[b]) / len(runs[a] | runs[b])
        for a, b in combinations(range(len(pool)), 2)
    }

    def worth(group: tuple[int, ...]) -> tuple[int, float]:
        cost = OVERLAP_COST * sum(overlaps[pair] for pair in combinations(group, 2))
        return len({pool[n].expert for n in group}), sum(pool[n].merit for n in group) - cost

    groups = combinations(range(len(pool)), OUTPUTS)
    distinct = (own for own in groups if len({gists[n] for n in own}) == OUTPUTS)
    return [pool[n].text for n in max(distinct, key=worth, default=())]


def likeliest(candidates: Sequence[Candidate]) -> list[str]:
    """The last resort, where the generator keeps saying one thing."""
    ranked = sorted(candidates, key=lambda own: -own.merit)
    return list(dict.fromkeys(own.text for own in ranked))[:OUTPUTS]


def _gist(text: str) -> Gist:
    words = words_of(text)
    full = [own for own in words if own not in EMPTY_WORDS and not own.endswith("n't")]
    stems = tuple(ENDING.sub("", word) for word in full or words)
    return Gist(bool(DENIAL.search(" ".join(words))), stems)


def _adds_to(inputs: Sequence[Gist], text: str) -> bool:
    """A part of a statement adds nothing, but its denial or its words the other way round do.

    Two observations are true, so what happened between them needs a word of its own.
    """
    denies, stems = _gist(text)
    if len(inputs) > 1 and {*stems} <= STOP_STEMS.union(*(own.stems for own in inputs)):
        return False
    is_copy = (
        denies == own.denies and (stems == own.stems or {*stems} < {*own.stems}) for own in inputs
    )
    return bool(stems) and not any(is_copy) and not SELF_DENIAL.search(text)


def _runs(text: str) -> set[tuple[str, ...]]:
    """Its runs of one to four words."""
    words = words_of(text)
    return {
        tuple(words[n : n + size]) for size in range(1, 5) for n in range(len(words) - size + 1)
    }
