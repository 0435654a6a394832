"""From the words that fill each slot to the concepts that do."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy import sparse
from spacy.util import minibatch

from ..concepts.fits import Filler, SlotCounts, slot_name
from ..concepts.ranking import Listed, listed
from ..concepts.selection import Choice, Selector
from ..concepts.taxonomy import Taxonomy
from ..concepts.terms import readings
from ..memo import Memo

# Only classes with this many concepts below them tell readings apart: in a smaller one,
# the counts are mostly those of the very word in question.
CLASS_SIZE = 30
LEAST_COUNT = 1.5
BATCH = 20_000
# Up to this many fillers, a verb counts in full for its class.
FULL_MEMBER = 30

Count = tuple[str, str, int]  # slot, term, occurrences


class TermSelector:
    """Chooses for terms out of context, by their slot alone."""

    def __init__(self, taxonomy: Taxonomy, counts: SlotCounts) -> None:
        self.taxonomy, self.selector = taxonomy, Selector(counts)
        self.listed = Memo[str, Listed](lambda term: listed(taxonomy, term))

    @cached_property
    def lineages(self) -> Memo[str, list[str]]:
        """By id, the ids on a concept's path."""
        tree = self.taxonomy
        return Memo(lambda own: [tree.id(n) for k in tree.known[(own,)] for n in tree.path(k)])

    @cached_property
    def everyday(self) -> set[str]:
        """The ids of the classes that people name."""
        return set(map(self.taxonomy.id, np.flatnonzero(self.taxonomy.is_everyday).tolist()))

    @cached_property
    def ceilings(self) -> set[str]:
        return set(map(self.taxonomy.id, np.flatnonzero(self.taxonomy.is_ceiling).tolist()))

    def filler(self, slot: str, term: str) -> Filler:
        return slot, *self.listed[term]

    def batches(self, counts: Sequence[Count]) -> Iterator[list[Filler]]:
        return minibatch((self.filler(slot, term) for slot, term, _ in counts), BATCH)

    def choose(self, counts: Sequence[Count]) -> list[Choice]:
        chosen = map(self.selector.choose, self.batches(counts))
        return [Choice(*fields) for batch in chosen for fields in batch]


def count_slots(
    taxonomy: Taxonomy, counts: Sequence[Count], verb_classes: Mapping[str, str]
) -> SlotCounts:
    """Share each filler among its readings, and add it to every concept above them.

    A first round shares by the readings' frequencies, and a second by their fit in the first.
    """
    slot_names, terms, occurrences = zip(*counts, strict=True)
    slots, own = numbered(slot_names), {term: readings(taxonomy, term) for term in set(terms)}
    sizes = [len(own[term]) for term in terms]
    rows = np.repeat([slots[name] for name in slot_names], sizes)
    weights = np.repeat(occurrences, sizes)
    columns = np.array([number for term in terms for number, _ in own[term]])
    paths = [taxonomy.path(number) for number in range(len(taxonomy))]
    bounds = np.cumsum([0, *map(len, paths)])
    ancestors = sparse.csr_array((np.ones(bounds[-1], "f"), np.concatenate(paths), bounds))

    def table(chances: np.ndarray) -> SlotCounts:
        shape = (len(slots), len(taxonomy))
        senses = sparse.csr_array(((weights * chances).astype("f"), (rows, columns)), shape=shape)
        return _table(taxonomy, list(slots), senses @ ancestors, ancestors, verb_classes)

    first = TermSelector(taxonomy, table(np.array([p for term in terms for _, p in own[term]])))
    return table(np.concatenate([first.selector.weigh(b).chances for b in first.batches(counts)]))


def numbered(names: Sequence[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(sorted(set(names)))}


def _class_counts(
    slots: list[str], counts: sparse.csr_array, verb_classes: Mapping[str, str]
) -> tuple[list[str], sparse.csr_array]:
    """A member counts by the root of its size, so that the commonest does not speak for all."""
    members: dict[str, list[int]] = defaultdict(list)
    for row, slot in enumerate(slots):
        verb, _, role = slot.rpartition("/")
        if verb in verb_classes:
            members[slot_name(verb_classes[verb], role)].append(row)
    sizes, rows = counts.max(axis=1).toarray().ravel(), [*members.values()]
    columns = np.array([row for own in rows for row in own], int)
    shares = np.minimum((FULL_MEMBER / sizes[columns]) ** 0.5, 1)
    bounds = np.cumsum([0, *map(len, rows)])
    return [*members], sparse.csr_array((shares, columns, bounds), (len(rows), len(slots))) @ counts


def _table(
    taxonomy: Taxonomy,
    slots: list[str],
    counts: sparse.csr_array,
    ancestors: sparse.csr_array,
    verb_classes: Mapping[str, str],
) -> SlotCounts:
    totals = counts.sum(axis=0)
    seen = np.flatnonzero(totals >= LEAST_COUNT)
    class_slots, class_counts = _class_counts(slots, counts, verb_classes)
    slots, counts = [*slots, *class_slots], sparse.vstack([counts, class_counts]).tocsr()[:, seen]
    counts.data = np.where(counts.data >= LEAST_COUNT, counts.data.round(1), 0)
    counts.eliminate_zeros()
    filled = np.flatnonzero(np.diff(counts.indptr))
    cells = counts[filled].sorted_indices().tocoo()
    keys = (cells.row.astype(np.uint64) + 1) * (len(seen) + 1) + cells.col.astype(np.uint64) + 1

    def after_uncounted(values: np.ndarray) -> np.ndarray:
        return np.insert(values, 0, 0)

    return SlotCounts(
        ids=["", *map(taxonomy.id, seen.tolist())],
        totals=after_uncounted(totals[seen].astype("f")),
        is_class=after_uncounted(ancestors.sum(axis=0)[seen] >= CLASS_SIZE),
        is_everyday=after_uncounted(taxonomy.is_everyday[seen]),
        is_ceiling=after_uncounted(taxonomy.is_ceiling[seen]),
        slots=["", *(slots[row] for row in filled)],
        sizes=after_uncounted(cells.max(axis=1).toarray().ravel().astype("f")),
        cells=keys.astype(np.min_scalar_type((len(filled) + 1) * (len(seen) + 1))),
        counts=cells.data.astype("f"),
        verb_classes=dict(verb_classes),
    )
