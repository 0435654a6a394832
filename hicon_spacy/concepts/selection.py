"""Choosing a reading and a level for the filler of a slot (a verb and a role).

docs/method.md gives the formulas.
"""

from dataclasses import dataclass
from functools import cached_property
from math import log2

import numpy as np
from numpy.typing import NDArray

from ..tables import Tables
from .taxonomy import Readings, Taxonomy, normalised

DEFAULT_DEPTH_WEIGHT = 0.2
# Depth is measured in bits: a concept that covers one argument in 90 lies 6.5 bits deep.
MIDDLE_DEPTH, DEPTH_SCALE = 6.5, 4.5
# A slot with this many fillers is half trusted.
HALF_TRUST = 20
# Fillers that a concept must be expected to have before its own count outweighs its parent's.
SMOOTHING = 8


def slot_name(lemma: str, role: str) -> str:
    return f"{lemma}/{role}"


def _entropy(chance: float) -> float:
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance) if 0 < chance < 1 else 0.0


def relative_entropy(both: float, slot: float, concept: float, total: float) -> float:
    """What slot and concept leave unknown of each other, from counts. 1 if they are unrelated."""
    if both * total <= slot * concept or concept >= total or slot >= total:
        return 1.0
    inside, outside = _entropy(both / concept), _entropy((slot - both) / (total - concept))
    of_slot, of_concept = _entropy(slot / total), _entropy(concept / total)
    information = of_slot - (concept * inside + (total - concept) * outside) / total
    return 1 - 2 * information / (of_slot + of_concept) * slot / (slot + HALF_TRUST)


def depth(concept: float, total: float) -> float:
    return log2((total + 1) / (concept + 1))


def depth_penalty(bits: float) -> float:
    return ((bits - MIDDLE_DEPTH) / DEPTH_SCALE) ** 2


@dataclass(eq=False, repr=False)
class SlotCounts(Tables):
    """How often each concept, or one below it, fills each slot."""

    ids: list[str]
    totals: NDArray[np.float32]  # of each concept, over all slots
    is_class: NDArray[np.bool_]
    is_plain: NDArray[np.bool_]  # whether people call the concept by its name
    slots: list[str]
    bounds: NDArray[np.int32]  # each slot's stretch of `concepts` and `counts`
    concepts: NDArray[np.int32]
    counts: NDArray[np.float32]
    priors: dict[str, dict[str, float]]  # of readings, where the corpus corrects WordNet's

    @cached_property
    def rows(self) -> dict[str, int]:
        return {slot: row for row, slot in enumerate(self.slots)}


class Selector:
    def __init__(self, taxonomy: Taxonomy, counts: SlotCounts) -> None:
        self.taxonomy, self.counts = taxonomy, counts
        # The counts name concepts by id, so they outlive a change of taxonomy.
        self._numbers = np.array([taxonomy.numbers.get(i, -1) for i in counts.ids], np.int32)
        numbers = self._numbers.tolist()
        self._totals = dict(zip(numbers, counts.totals.tolist(), strict=True))
        self._classes = set(self._numbers[counts.is_class].tolist())
        self._plain = set(self._numbers[counts.is_plain].tolist())
        self._total = max(self._totals.values(), default=0.0)
        self._slots: dict[str, tuple[NDArray[np.int32], NDArray[np.float32]]] = {}

    def _counts_in(self, slot: str, concepts: list[int]) -> list[float]:
        if (row := self.counts.rows.get(slot)) is None:
            return [0.0] * len(concepts)
        if slot not in self._slots:
            stretch = slice(self.counts.bounds[row], self.counts.bounds[row + 1])
            numbers = self._numbers[self.counts.concepts[stretch]]
            order = np.argsort(numbers)
            self._slots[slot] = numbers[order], self.counts.counts[stretch][order]
        numbers, counts = self._slots[slot]
        places = numbers.searchsorted(concepts) % len(numbers)
        return (counts[places] * (numbers[places] == concepts)).tolist()

    def depth(self, concept: int) -> float:
        return depth(self._totals.get(concept, 0.0), self._total)

    def priors(self, term: str) -> Readings:
        readings = self.taxonomy.readings(term)
        if corrected := self.counts.priors.get(term):
            return normalised([(n, corrected.get(self.taxonomy.ids[n], p)) for n, p in readings])
        return readings

    def fits(self, slot: str, concepts: list[int]) -> list[float]:
        """How many times likelier than chance each concept is to fill the slot."""
        paths = [self.taxonomy.path(concept)[::-1] for concept in concepts]
        lineages = [[path[0], *(n for n in path[1:] if n in self._classes)] for path in paths]
        counts = iter(self._counts_in(slot, [n for lineage in lineages for n in lineage]))
        fits = []
        for lineage in lineages:
            chance = by_chance = (next(counts) + 1) / (self._total + 1)
            for concept in lineage[1:]:
                chance = (next(counts) + SMOOTHING) / (self._totals[concept] + SMOOTHING / chance)
            fits.append(chance / by_chance)
        return fits

    def weighed(self, slot: str, term: str) -> Readings:
        """Each reading's prior times its fit. The sum is the fit of the term."""
        priors = self.priors(term)
        fits = self.fits(slot, [number for number, _ in priors])
        return [(number, prior * fit) for (number, prior), fit in zip(priors, fits, strict=True)]

    def readings(self, slot: str, term: str) -> Readings:
        priors = self.priors(term)
        return priors if len(priors) == 1 else normalised(self.weighed(slot, term))

    def choose(self, slot: str, term: str, depth_weight: float) -> tuple[list[int], int, float]:
        """The readings, likeliest first; the concept; the chance that the word falls under it."""
        readings = self.readings(slot, term)
        concept = self.level(slot, readings[0][0], depth_weight)
        confidence = sum(chance for own, chance in readings if concept in self.taxonomy.path(own))
        return [number for number, _ in readings], concept, min(confidence, 1.0)

    def level(self, slot: str, reading: int, depth_weight: float) -> int:
        """The concept, from the reading upward, with the least entropy plus depth penalty."""
        path = self.taxonomy.path(reading)
        options = [reading, *(number for number in path[1:] if number in self._plain)]
        *both, size = self._counts_in(slot, [*options, path[-1]])
        costs = [
            relative_entropy(count, size, self._totals.get(number, 0.0), self._total)
            + depth_weight * depth_penalty(self.depth(number))
            for number, count in zip(options, both, strict=True)
        ]
        return options[costs.index(min(costs))]
