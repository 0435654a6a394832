"""The evidence that one noun is a kind of another. Nouns go by their numbers."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ..memo import Memo
from .containment import containment
from .graphs import Array
from .packing import SparseRows, unpacked, unpacked_numbers
from .store import NounTables

NEIGHBOURS, TEMPERATURE = 30, 0.1
STRENGTH_STEPS = 8
# Beside a word's hypernyms stands this much doubt, so that one mention is no certainty.
UNSAID = 0.5


class Profile(NamedTuple):
    """What the patterns suggest for one noun, over all nouns."""

    similarities: Array
    said: Array
    of_hypernyms: Array
    of_neighbours: Array
    above: Array  # the mean vector of its hypernyms


class Evidence:
    def __init__(self, tables: NounTables) -> None:
        self.nouns = tables.nouns.split("\n")
        self.numbers = {noun: number for number, noun in enumerate(self.nouns)}
        self.uses, self.functions = unpacked_numbers(tables.uses), unpacked(tables.functions)
        self.vectors = unit(unpacked(tables.vectors))
        self._shares, self._reaches = unpacked(tables.shares), unpacked(tables.reaches)
        size = len(self.nouns)
        lows = np.repeat(np.arange(size), unpacked_numbers(tables.pair_counts))
        highs = unpacked_numbers(tables.pair_hypernyms)
        strengths = np.frombuffer(tables.pair_strengths, np.uint8) / STRENGTH_STEPS
        self.hypernyms = SparseRows(lows, highs, strengths, size)
        self.hyponyms = SparseRows(highs, lows, strengths, size)
        self._scales = 1 / (self.hypernyms.totals + UNSAID)
        self._centres, self.profile = Memo(self._centre), lru_cache(8)(self._profile)

    @cached_property
    def _described(self) -> Array:
        return np.flatnonzero(self.hypernyms.totals)

    def head(self, noun: int) -> int:
        """The last word of a phrase, or -1."""
        before, _, last = self.nouns[noun].rpartition(" ")
        return self.numbers.get(last.lower(), -1) if before else -1

    def _centre(self, noun: int) -> Array:
        lows, strengths = self.hyponyms[noun]
        return unit(strengths * self._scales[lows] @ self.vectors[lows])

    def _profile(self, noun: int) -> Profile:
        similarities, own = self.vectors @ self.vectors[noun], np.array([noun])
        near, weights = nearest(similarities, self._described[self._described != noun])
        highs, shares = self.hypernyms.weighted(own, self._scales[own])
        return Profile(
            similarities,
            self.hypernyms.sum(own, np.ones(1)),
            self.hypernyms.sum(highs, shares * self._scales[highs]),
            self.hypernyms.sum(near, weights * self._scales[near]),
            shares @ self.vectors[highs],
        )

    def inclusion(self, noun: int, highs: Array) -> Array:
        """The share of the noun's contexts that each other noun has too."""
        return np.clip(self._reaches[highs] @ self._shares[noun], 0, 1)

    def fds(self, noun: int, highs: Array) -> Array:
        return containment(self.functions[noun], self.functions[highs])

    def features(self, noun: int, highs: Array) -> Array:
        """A row for each hypernym that is asked about, in the order of `pair_weights`."""
        profile, classes, ones = self.profile(noun), self.hyponyms.totals, np.ones(len(highs))
        width = self.vectors.shape[1]
        centres = np.reshape([self._centres[high] for high in highs.tolist()], (-1, width))
        return np.column_stack(
            [
                np.log1p(3 * profile.said[highs]),
                np.log1p(100 * profile.of_hypernyms[highs]),
                np.log1p(1000 * profile.of_neighbours[highs]),
                np.log1p(3 * self.hyponyms.sum(np.array([noun]), np.ones(1))[highs]),
                highs == self.head(noun),
                profile.similarities[highs],
                profile.similarities[highs] ** 2,  # sisters and opposites are the most alike
                self.vectors[highs] @ profile.above,
                (fits := centres @ self.vectors[noun]),
                fits * np.log1p(classes[highs]),
                self.inclusion(noun, highs),
                self.fds(noun, highs),
                np.log1p(self.uses[highs]),
                np.log1p(self.uses[noun]) * ones,
                np.log1p(classes[highs]),
                np.log1p(classes[noun]) * ones,
                ones,
            ]
        )


def nearest(similarities: Array, among: Array) -> tuple[Array, Array]:
    """With weights that sum to 1."""
    near = among[largest(similarities[among], NEIGHBOURS)]
    weights = np.exp(similarities[near] / TEMPERATURE)
    return near, weights / weights.sum()


def largest(values: Array, count: int) -> Array:
    """Their places, in no order."""
    return (
        np.argpartition(-values, count)[:count] if len(values) > count else np.arange(len(values))
    )


def unit(vectors: Array) -> Array:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)


def sigmoid(logits: Array) -> Array:
    return (1 + np.tanh(logits / 2)) / 2
