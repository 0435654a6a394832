"""Distributional inclusion between slots, over the words that fill them."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from .counts import numbered

Matrix = NDArray[np.float32]


def weights(slots: Sequence[Mapping[str, int]]) -> tuple[sparse.csr_array, list[str]]:
    """The positive pointwise mutual information of each slot (a row) with each term."""
    terms = numbered([term for fillers in slots for term in fillers if term])
    cells = [
        (row, terms[t], n) for row, fillers in enumerate(slots) for t, n in fillers.items() if t
    ]
    rows, columns, counts = np.array(cells).T
    chance = np.bincount(rows, counts)[rows] * np.bincount(columns, counts)[columns] / counts.sum()
    # The floor keeps a word that is common everywhere as a feature: it was seen, after all.
    values = np.maximum(np.log(counts / chance), 0.01).astype("f")
    return sparse.csr_array((values, (rows, columns)), shape=(len(slots), len(terms))), list(terms)


def inclusion(weighted: sparse.csr_array, rows: Iterable[int]) -> tuple[Matrix, Matrix]:
    """Weeds precision and BInc, from each of `rows` to every slot."""
    rows = list(rows)
    present = (weighted > 0).astype("f")
    totals = weighted.sum(axis=1) + np.float32(1e-9)
    shared = (weighted[rows] @ present.T).toarray()
    shared_back = (present[rows] @ weighted.T).toarray()
    weeds = shared / totals[rows, None]
    lin = (shared + shared_back) / (totals[rows, None] + totals)
    return weeds, np.sqrt(weeds * lin)
