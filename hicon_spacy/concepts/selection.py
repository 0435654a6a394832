"""Choosing a reading and a level for the fillers of slots, many at a time."""

from collections.abc import Sequence
from itertools import compress, count
from typing import NamedTuple

import numpy as np

from ..memo import Memo
from .concept import OWN_STEP, learned_chance, own_levels
from .entropy import DEFAULT_DEPTH_WEIGHT, Floats, Granularity, band, costs, depth
from .fits import UNCOUNTED, WIDTH, Filler, Numbers, SlotFits

STEPS = np.arange(WIDTH)
_depth = Memo[str, int](lambda path: path.count("\n"))
_is_own = Memo[str, bool](lambda path: OWN_STEP in path)


class Choice(NamedTuple):
    paths: Sequence[str]  # likeliest in this slot first
    level: int  # the chosen concept's place on the first path
    confidence: float  # that the word is meant as a kind of the chosen concept


def by_chance(chances: Floats, owners: Numbers) -> Numbers:
    """The order of readings that keeps each owner's together. It is mostly the order they have."""
    return (owners - chances / 2).argsort(kind="stable")


class Selector(SlotFits):
    def choose(
        self,
        fillers: Sequence[Filler],
        depth_weight: float = DEFAULT_DEPTH_WEIGHT,
        granularity: Granularity = "medium",
    ) -> list[tuple[Sequence[str], int, float]]:
        """The fields of a `Choice` for each."""
        if not fillers:
            return []
        weighed = self.weigh(fillers)
        order = by_chance(weighed.chances, weighed.owners)
        paths = tuple(map(weighed.paths.__getitem__, order.tolist()))
        starts, best = weighed.starts.tolist(), weighed.lineages[order[weighed.starts]]
        firsts = list(map(paths.__getitem__, starts))
        depths = np.array(list(map(_depth.__getitem__, firsts)))
        # The chance of each concept above the best reading: that of all readings under it.
        rows = weighed.lineages[:, 0].nonzero()[0]
        is_shared = weighed.lineages[rows] == best[weighed.owners[rows]]
        under = np.add.reduceat(is_shared * weighed.chances[rows, None], rows.searchsorted(starts))
        under = np.where(best == UNCOUNTED, weighed.chances[order[weighed.starts], None], under)
        steps = self._steps(weighed.slots, best, depths, under, depth_weight, granularity)
        levels = np.where(steps < WIDTH - 1, depths - steps, 0).tolist()
        confidences = np.minimum(under[np.arange(len(steps)), steps], 1).round(3).tolist()
        ranked = map(paths.__getitem__, map(slice, starts, [*starts[1:], None]))
        choices: list[tuple[Sequence[str], int, float]] = [
            *zip(ranked, levels, confidences, strict=True)
        ]
        for i in compress(count(), map(_is_own.__getitem__, firsts)):
            choices[i] = tuple(_own(Choice(*choices[i]), granularity))  # type: ignore[assignment]
        return choices

    def _steps(
        self,
        slots: Numbers,
        lineages: Numbers,
        depths: Numbers,
        chances: Floats,
        depth_weight: float,
        granularity: Granularity,
    ) -> Numbers:
        """Each chosen concept's distance from the root. The reading itself is always an option."""
        is_option, deepest = self.counts.is_everyday[lineages], np.minimum(depths, WIDTH - 1)
        is_option[np.arange(len(depths)), deepest] = True
        rows, steps = np.nonzero(is_option)
        concepts = lineages[rows, steps]
        both, sizes = self.counts_in(slots[rows], concepts), self.sizes(slots)[rows]
        totals, chances = self.counts.totals[concepts], chances[rows, steps]
        table = np.full(lineages.shape, np.inf)
        table[rows, steps] = costs(
            np.minimum(both, totals), sizes, totals, self.total, chances, depth_weight
        )
        ceilings = (self.counts.is_ceiling[lineages] * STEPS).max(axis=1, keepdims=True)
        chosen = _deepest_least(np.where(ceilings > STEPS, np.inf, table))
        if granularity == "medium":
            return chosen
        bands = band(depth(self.counts.totals[lineages], self.total))
        is_coarse = granularity == "coarse"
        table[bands != (0 if is_coarse else 2)] = np.inf
        furthest = is_option.argmax(axis=1) if is_coarse else deepest
        in_band = np.where(np.isfinite(table).any(axis=1), _deepest_least(table), furthest)
        return np.minimum(chosen, in_band) if is_coarse else np.maximum(chosen, in_band)


def _deepest_least(table: Floats) -> Numbers:
    return WIDTH - 1 - table[:, ::-1].argmin(axis=1)


def _own(choice: Choice, granularity: Granularity) -> Choice:
    """The parent that the user has named is the concept. Their word for it is taken."""
    levels = own_levels(choice.paths[0]) or [0]
    level = max(levels[-1], choice.level) if granularity == "coarse" else levels[0]
    trust = learned_chance(choice.paths[0])
    return choice._replace(level=level, confidence=trust if levels[0] == 1 else choice.confidence)
