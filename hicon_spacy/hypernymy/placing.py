"""Finding a place in the pyramid for a noun of the corpus.

The corpus says which words lie above it and beside it. The pyramid says what those words mean.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from ..concepts.concept import TOP_LEVELS
from ..concepts.own_words import is_known, word_keys
from ..concepts.taxonomy import NAME, Readings, Taxonomy, fold, normalised
from ..defaults import PARENT_SCORE
from ..memo import Memo
from .evidence import UNSAID, largest, nearest, sigmoid
from .graphs import Array
from .packing import unpacked_numbers
from .scorer import Hypernyms

DEFAULT_MIN_SCORE = PARENT_SCORE
ASKED = 30
# How much a narrow parent is preferred to a likely one.
NARROWNESS = 0.75
LEAST_SHARE, LEAST_KEPT, SUREST = 0.02, 0.295, 0.99


class Parent(NamedTuple):
    concept: int
    chance: float


class Lineage(NamedTuple):
    """The concepts that a word may fall under."""

    concepts: Array
    chances: Array
    own_chances: Array  # that it means just this concept


def readings_of(taxonomy: Taxonomy, word: str) -> Readings:
    """Of a word as a corpus spells it: a name has a capital."""
    for key in word_keys(word):
        own = taxonomy.own_terms.get(key) or taxonomy.own_terms.get(NAME + key, [])
        nouns, names = taxonomy.of_noun(key), taxonomy.of_name(key)
        listed = (nouns or names) if word.islower() else (names or nouns)
        if found := [(number, 1.0) for number in own] or listed:
            return normalised(found)
    return []


class ParentFinder:
    def __init__(self, model: Hypernyms, taxonomy: Taxonomy) -> None:
        self.model, self.evidence, self.taxonomy = model, model.evidence, taxonomy
        self.is_listed = np.array([bool(readings_of(taxonomy, own)) for own in self.evidence.nouns])
        self._listed, self.lineages = np.flatnonzero(self.is_listed), Memo(self._lineage)
        self.information = _information(taxonomy)
        self._is_telling = np.ones(len(taxonomy), bool)
        self._is_telling[taxonomy.known[tuple(TOP_LEVELS)]] = False

    def unlisted(self) -> list[int]:
        """The nouns that the pyramid has nothing for. It reads a phrase by its last word."""
        doubtful = unpacked_numbers(self.model.tables.doubtful)
        return [
            noun
            for noun in np.setdiff1d(np.flatnonzero(~self.is_listed), doubtful).tolist()
            if self.evidence.head(noun) < 0
            and not is_known(self.taxonomy, word := self.evidence.nouns[noun])
            and not any(key in self.taxonomy for key in word_keys(fold(word).split("_")[-1]))
        ]

    def _lineage(self, noun: int) -> Lineage:
        readings = dict(readings_of(self.taxonomy, self.evidence.nouns[noun]))
        chances: dict[int, float] = {}
        for number, chance in readings.items():
            for concept in self.taxonomy.path(number):
                chances[concept] = chances.get(concept, 0) + chance
        own = [readings.get(concept, 0) for concept in chances]
        return Lineage(np.array([*chances], int), np.array([*chances.values()]), np.array(own))

    def neighbours(self, noun: int) -> tuple[Array, Array]:
        """Those that the pyramid lists, with their weights."""
        return nearest(self.evidence.profile(noun).similarities, self._listed[self._listed != noun])

    def candidates(self, noun: int) -> tuple[Array, Array]:
        """Concepts, and a row of features for each."""
        profile, head = self.evidence.profile(noun), self.evidence.head(noun)
        near, nearness = self.neighbours(noun)
        highs, high_votes = self._hypernyms(noun)
        lineages = [self.lineages[other] for other in (*near.tolist(), *highs.tolist())]
        if not lineages:
            return np.zeros(0, int), np.zeros((0, len(self.model.tables.place_weights)))
        # Each word votes for all that lies above it, in a column for each kind of evidence.
        votes = np.zeros((len(lineages), 1 + high_votes.shape[1]))
        votes[: len(near), 0], votes[len(near) :, 1:] = nearness, high_votes
        votes = np.repeat(votes, [len(lineage.concepts) for lineage in lineages], axis=0)
        numbers, under, own = map(np.concatenate, zip(*lineages, strict=True))
        concepts, rows = np.unique(numbers, return_inverse=True)
        shares = np.column_stack([np.bincount(rows, under * column) for column in votes.T])
        named = np.bincount(rows, own * votes[:, 1])
        is_class = self.taxonomy.is_everyday[concepts] | (named > LEAST_SHARE)
        # The pyramid reads a name by its entity type and its head, which neighbours do not beat.
        is_name = not self.evidence.nouns[noun].islower()
        backing = shares[:, 1] if is_name else shares.max(axis=1)
        kept = is_class & self._is_telling[concepts] & (backing > LEAST_SHARE)
        concepts, shares, named = concepts[kept], shares[kept], named[kept]
        support = np.log((shares[:, 0] + 0.01) / (1.01 - shares[:, 0]))
        # How far the neighbours are to be believed.
        trust: list[Any] = [
            nearness @ profile.similarities[near],
            np.log1p(self.evidence.uses[noun]),
            np.log1p(profile.said.sum()),
            head >= 0,
            is_name,
            1,
        ]
        return concepts, np.column_stack(
            [
                np.outer(support, trust),
                np.tile(trust, (len(concepts), 1)),
                shares[:, 1:],
                np.sqrt(shares[:, 1:3]),
                np.sqrt(shares[:, 0] * shares[:, 1]),
                np.sqrt(named),
                self.information[concepts],
                self.information[concepts] * shares[:, 1],
            ]
        )

    def _hypernyms(self, noun: int) -> tuple[Array, Array]:
        """Listed words that the patterns lead to, with their votes."""
        profile, head = self.evidence.profile(noun), self.evidence.head(noun)
        hints = profile.said + profile.of_hypernyms + profile.of_neighbours
        hints[head] += head >= 0
        hints[noun] = 0
        highs = np.flatnonzero(hints * self.is_listed)
        highs = highs[largest(hints[highs], ASKED)]
        chances = self.model.chances(noun, highs)
        said = np.expm1(profile.said[highs]) * chances
        odds = chances / (1.001 - chances) * np.sqrt(hints[highs])
        shares = [said / (said.sum() + UNSAID), odds / (odds.sum() + 1)]
        return highs, np.column_stack([*shares, profile.of_neighbours[highs], highs == head])

    def parents(self, noun: int) -> list[Parent]:
        """Those that are expected to say the most come first: likely, and narrow."""
        concepts, features = self.candidates(noun)
        chances = sigmoid(features @ self.model.tables.place_weights).round(2).clip(max=SUREST)
        order = np.argsort(-chances * self.information[concepts] ** NARROWNESS, kind="stable")
        return list(map(Parent, concepts[order].tolist(), chances[order].tolist()))

    def placements(self, nouns: Iterable[int]) -> dict[str, list[list[Any]]]:
        """For each noun, the parents that are first at some least score."""
        found = defaultdict[str, list[list[Any]]](list)
        for noun in nouns:
            word, best = self.evidence.nouns[noun], LEAST_KEPT
            for concept, chance in self.parents(noun):
                if chance > best:
                    found[word].append([self.taxonomy.id(concept), best := chance])
        return dict(found)


def _information(taxonomy: Taxonomy) -> Array:
    """Of each concept: the negative log of the share of all concepts that lie under it."""
    sizes = np.zeros(len(taxonomy))
    level: Array = np.arange(len(taxonomy))
    while len(level := level[level >= 0]):
        sizes += np.bincount(level, minlength=len(sizes))
        level = taxonomy.parents[level]
    return np.log(len(sizes) / sizes)
