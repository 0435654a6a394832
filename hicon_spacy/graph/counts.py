"""From the words that fill each slot to the concepts that do."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ..concepts.selection import Selector, SlotCounts
from ..concepts.taxonomy import Readings, Taxonomy, normalised

# Only classes with this many concepts below them tell readings apart: in a smaller one,
# the counts are mostly those of the very word in question.
CLASS_SIZE = 40
LEAST_COUNT = 1.5
ROUNDS = 2
# WordNet's priors weigh as much as this many occurrences, and never less than this share.
PRIOR_COUNT, PRIOR_SHARE = 10, 0.25
SLOTS_A_TERM = 60
# A concept's name is plain if it is used for the concept in this share of all arguments, of the
# word's own uses, and of the arguments that fall under the concept. "Animal" is; "chordate" is not.
PLAIN_RATE, PLAIN_SHARE, PLAIN_COVER = 5e-6, 0.3, 0.005

Filler = tuple[str, str, int]  # slot, term, count


def count_slots(taxonomy: Taxonomy, fillers: Sequence[Filler]) -> SlotCounts:
    """Share each filler among its readings, and add it to every concept above them.

    Between rounds a word's readings are weighed again by the slots that it fills, so a word
    that is mostly eaten and baked becomes a food, whichever sense WordNet lists first.
    """
    slot_names, term_names, occurrences = zip(*fillers, strict=True)
    slots, terms = numbered(slot_names), numbered(term_names)
    cells = [slots[name] for name in slot_names], [terms[name] for name in term_names]
    matrix = sparse.csr_array((np.array(occurrences, "f"), cells))
    size = len(taxonomy.ids)
    ancestors = _matrix([[(n, 1.0) for n in taxonomy.path(own)] for own in range(size)], size)
    priors: dict[str, Readings] = {}
    for remaining in range(ROUNDS, -1, -1):
        senses = _matrix([priors.get(term) or taxonomy.readings(term) for term in terms], size)
        plain = _plainly_named(taxonomy, list(terms), matrix.sum(axis=0), senses, ancestors)
        counts = _table(
            taxonomy, list(slots), matrix @ senses @ ancestors, ancestors, plain, priors
        )
        if remaining:
            priors = _corrected_priors(Selector(taxonomy, counts), fillers)
    return counts


def numbered(names: Sequence[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(sorted(set(names)))}


def _matrix(rows: list[Readings], width: int) -> sparse.csr_array:
    columns, values = zip(*(cell for row in rows for cell in row), strict=True)
    bounds = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.array(values, "f"), columns, bounds), shape=(len(rows), width))


def _plainly_named(
    taxonomy: Taxonomy,
    terms: list[str],
    uses: NDArray[np.float32],
    senses: sparse.csr_array,
    ancestors: sparse.csr_array,
) -> list[int]:
    cells, under = senses.tocoo(), uses @ senses @ ancestors
    least = np.maximum(PLAIN_RATE * uses.sum(), PLAIN_COVER * under[cells.col])
    is_usual = (cells.data >= PLAIN_SHARE) & (cells.data * uses[cells.row] >= least)
    pairs = zip(cells.row[is_usual].tolist(), cells.col[is_usual].tolist(), strict=True)
    return [n for row, n in pairs if terms[row].replace("_", " ") == taxonomy.names[n]]


def _table(
    taxonomy: Taxonomy,
    slots: list[str],
    counts: sparse.csr_array,
    ancestors: sparse.csr_array,
    plain: list[int],
    priors: dict[str, Readings],
) -> SlotCounts:
    totals = counts.sum(axis=0)
    seen = np.flatnonzero(totals >= LEAST_COUNT)
    counts = counts[:, seen]
    counts.data = np.where(counts.data >= LEAST_COUNT, counts.data.round(1), 0).astype("f")
    counts.eliminate_zeros()
    filled = np.flatnonzero(np.diff(counts.indptr))
    counts = counts[filled].sorted_indices()
    return SlotCounts(
        ids=[taxonomy.ids[number] for number in seen],
        totals=totals[seen],
        is_class=ancestors.sum(axis=0)[seen] >= CLASS_SIZE,
        is_plain=np.isin(seen, plain),
        slots=[slots[row] for row in filled],
        bounds=counts.indptr.astype(np.int32),
        concepts=counts.indices.astype(np.int32),
        counts=counts.data,
        priors={
            term: {taxonomy.ids[n]: round(p, 4) for n, p in own} for term, own in priors.items()
        },
    )


def _corrected_priors(selector: Selector, fillers: Sequence[Filler]) -> dict[str, Readings]:
    slots_of: dict[str, Counter[str]] = defaultdict(Counter)
    for slot, term, count in fillers:
        slots_of[term][slot] = count
    corrected = {}
    for term, slots in slots_of.items():
        listed = selector.taxonomy.readings(term)
        if len(listed) == 1 or slots.total() < PRIOR_COUNT:
            continue
        expected: dict[int, float] = defaultdict(float)
        for slot, count in slots.most_common(SLOTS_A_TERM):
            # The square root keeps one set phrase from deciding for the word.
            for number, chance in selector.readings(slot, term):
                expected[number] += chance * count**0.5
        weight = max(PRIOR_COUNT, PRIOR_SHARE * sum(expected.values()))
        corrected[term] = normalised([(n, expected[n] + weight * prior) for n, prior in listed])
    return corrected
