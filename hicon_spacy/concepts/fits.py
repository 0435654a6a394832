"""How well readings fit slots, from the counts of a corpus."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, compress, pairwise
from struct import Struct
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..memo import Memo
from ..storage.tables import Tables
from .concept import first_id
from .entropy import Floats

Numbers = NDArray[np.integer]
# A slot, a spelled path for each reading, and their chances.
Filler = tuple[str, Sequence[str], Sequence[float]]
# Fillers that a concept must be expected to have before its own count outweighs its parent's.
SMOOTHING = 4
# The power of a reading's fit. The sentence has already told some of what the slot tells.
FIT_WEIGHT = 0.6
# A less likely reading is not looked up: no slot would make it the likeliest.
LEAST_CHANCE = 0.002
# A verb's class lends each of its slots up to this many fillers. A slot with many more has no need.
LENT, SELF_RELIANT = 40, 600
# Paths are compared as rows of numbers, from the root down. WordNet's longest has 20 steps.
WIDTH, CELL = 20, Struct("i")
# Row 0 of the concepts and of the slots stands for all that were never counted.
UNCOUNTED = 0


def slot_name(lemma: str, role: str) -> str:
    return f"{lemma}/{role}"


@dataclass(eq=False, repr=False)
class SlotCounts(Tables):
    """How often each concept, or one below it, fills each slot.

    Concepts are named by id, so the counts outlive a change of taxonomy.
    """

    ids: list[str]
    totals: NDArray[np.float32]  # of each concept, over all slots
    is_class: NDArray[np.bool_]  # large enough to tell readings apart
    is_everyday: NDArray[np.bool_]
    is_ceiling: NDArray[np.bool_]
    slots: list[str]  # of verbs, and of their classes
    sizes: NDArray[np.float32]
    cells: NDArray[np.unsignedinteger]  # sorted: slot's row * number of concepts + concept's row
    counts: NDArray[np.float32]
    verb_classes: dict[str, str]


class Readings(NamedTuple):
    """The readings of some fillers, one after another."""

    paths: list[str]
    lineages: Numbers
    chances: Floats
    owners: Numbers  # each reading's filler
    starts: Numbers  # each filler's first reading
    slots: Numbers  # of each filler


class SlotFits:
    def __init__(self, counts: SlotCounts) -> None:
        self.counts, self.total = counts, float(counts.totals.max())
        self._concepts = dict(zip(counts.ids, range(len(counts.ids)), strict=True))
        self._slots = dict(zip(counts.slots, range(len(counts.slots)), strict=True))
        self._lineages, self._slot_rows = Memo(self._lineage), Memo(self._rows_of_slot)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy leaves the caches behind."""
        return type(self), (self.counts,)

    def _lineage(self, path: str) -> bytes:
        _, _, above = path.partition("\n")
        cell = CELL.pack(self._concepts.get(first_id(path), UNCOUNTED))
        start = min(path.count("\n"), WIDTH) * CELL.size
        row = (self._lineages[above][:start] if above else b"") + cell
        return row[: WIDTH * CELL.size].ljust(WIDTH * CELL.size, b"\0")

    def lineages(self, paths: Iterable[str]) -> Numbers:
        """A row for each path: its concepts' rows in the counts, from the root down."""
        cells = b"".join(map(self._lineages.__getitem__, paths))
        return np.frombuffer(cells, np.int32).reshape(-1, WIDTH)

    def _rows_of_slot(self, slot: str) -> tuple[int, int]:
        """Its own row, and that of its class. A phrasal verb without one has its verb's."""
        verb, _, role = slot.rpartition("/")
        row = self._slots.get(slot, UNCOUNTED)
        if self.counts.sizes[row] >= SELF_RELIANT:
            return row, UNCOUNTED
        lender = self.counts.verb_classes.get(verb, verb.partition(" ")[0])
        return row, self._slots.get(slot_name(lender, role), UNCOUNTED) * (lender != verb)

    def slot_rows(self, slots: Sequence[str]) -> Numbers:
        rows = chain.from_iterable(map(self._slot_rows.__getitem__, slots))
        return np.fromiter(rows, np.int64).reshape(-1, 2)

    def _cells(self, rows: Numbers, concepts: Numbers) -> Floats:
        counts = self.counts
        wanted = (rows * len(counts.ids) + concepts).astype(counts.cells.dtype)
        places = counts.cells.searchsorted(wanted) % len(counts.cells)
        return counts.counts[places] * (counts.cells[places] == wanted)

    def counts_in(self, slots: Numbers, concepts: Numbers) -> Floats:
        """Each concept's count in the slot beside it, with what the slot's class lends."""
        found = self._cells(slots[:, 0], concepts)
        if len(borrowing := slots[:, 1].nonzero()[0]):
            lenders = slots[borrowing, 1]
            shares = np.minimum(LENT / self.counts.sizes[lenders], 1)
            found[borrowing] += shares * self._cells(lenders, concepts[borrowing])
        return found

    def sizes(self, slots: Numbers) -> Floats:
        return self.counts.sizes[slots[:, 0]] + np.minimum(self.counts.sizes[slots[:, 1]], LENT)

    def fits(self, slots: Numbers, lineages: Numbers, *, classes_only: bool = True) -> Floats:
        """How many times likelier than chance each reading is to fill the slot beside it.

        Going down from the root, each concept's count is smoothed towards its parent's rate.
        """
        is_used = self.counts.is_class[lineages] if classes_only else lineages != UNCOUNTED
        is_used[:, 0] = False
        steps, rows = np.nonzero(is_used.T)
        concepts = lineages[rows, steps]
        inside = self.counts_in(slots[rows], concepts) + SMOOTHING
        totals = self.counts.totals[concepts]
        base = (self.sizes(slots) + 1) / (self.total + 1)
        rates = base.copy()
        for start, end in pairwise(steps.searchsorted(np.arange(WIDTH + 1)).tolist()):
            if start < end:
                own = rows[start:end]
                rates[own] = inside[start:end] / (totals[start:end] + SMOOTHING / rates[own])
        return rates / base

    def readings(self, fillers: Sequence[Filler]) -> Readings:
        slots, own_paths, own_chances = zip(*fillers, strict=True)
        sizes, paths = np.array(list(map(len, own_paths))), list(chain.from_iterable(own_paths))
        chances = np.fromiter(chain.from_iterable(own_chances), float, len(paths))
        starts, is_open = sizes.cumsum() - sizes, chances >= LEAST_CHANCE
        is_open[starts] = True
        lineages = np.full((len(paths), WIDTH), UNCOUNTED, np.int32)
        lineages[is_open] = self.lineages(compress(paths, is_open.tolist()))
        return Readings(
            paths,
            lineages,
            chances,
            owners=np.arange(len(sizes)).repeat(sizes),
            starts=starts,
            slots=self.slot_rows(slots),
        )

    def preferences(self, fillers: Sequence[Filler], *, classes_only: bool = True) -> Floats:
        """How many times likelier than chance each filler is to fill its slot."""
        own = self.readings(fillers)
        fits = self.fits(own.slots[own.owners], own.lineages, classes_only=classes_only)
        return np.add.reduceat(own.chances * fits, own.starts)

    def weigh(self, fillers: Sequence[Filler]) -> Readings:
        """With each reading's chance in its slot."""
        own = self.readings(fillers)
        weights = own.chances.copy()
        is_open = weights >= LEAST_CHANCE
        # Most words have only one reading left that a slot could favour.
        is_open &= np.add.reduceat(is_open, own.starts, dtype=int)[own.owners] > 1
        if not len(rows := is_open.nonzero()[0]):
            return own
        owners, before = own.owners[rows], weights[rows]
        after = before * self.fits(own.slots[owners], own.lineages[rows]) ** FIT_WEIGHT
        weights[rows] = (
            after * np.bincount(owners, before)[owners] / np.bincount(owners, after)[owners]
        )
        return own._replace(chances=weights)
