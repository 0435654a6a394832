"""From the counts of a corpus to the small tables that scoring reads."""

import numpy as np
from scipy import sparse

from . import patterns
from .counts import Counts
from .evidence import STRENGTH_STEPS, unit
from .graphs import Array
from .packing import packed, packed_numbers
from .store import NounTables
from .vocabulary import Vocabulary

WIDTH, INCLUSION_WIDTH = 64, 12
SPARE, ROUNDS = 16, 4
# Steps to a standard deviation.
FUNCTION_STEPS, VECTOR_STEPS = 4, 2.5
# In proportion to the share of each pattern's pairs that WordNet bears out, outside benchmarks.
RELIABILITY = {
    patterns.OTHER: 0.85,
    patterns.SUCH_AS: 0.9,
    patterns.LIKE: 1.1,
    patterns.INCLUDING: 0.55,
    patterns.KIND_OF: 2.0,
    patterns.DEFINITION: 1.15,
    patterns.COPULA: 0.6,
    patterns.CALLED: 1.2,
    patterns.APPOSITION: 0.4,
}
SIBLINGS = 0.5


def condensed(
    vocabulary: Vocabulary, counts: Counts, functions: Array, taught: NounTables, seed: int
) -> NounTables:
    """The mixing weights are those of `taught`."""
    ppmi = counts.ppmi()
    axes, sizes = _main_axes(_scaled(ppmi, np.sqrt((ppmi * ppmi).sum(axis=1))), seed)
    vectors = unit(ppmi @ axes / np.sqrt(sizes))
    # A rare word's few contexts say less of it than the words that it is listed with.
    siblings = counts.siblings.log1p()
    vectors = unit(vectors + SIBLINGS * _scaled(siblings, siblings.sum(axis=1) + 1) @ vectors)
    first = axes[:, :INCLUSION_WIDTH]
    named = zip(patterns.PATTERNS, counts.patterns, strict=True)
    pairs = sum(RELIABILITY[name] * own for name, own in named).tocoo()  # type: ignore[union-attr]
    pairs.data = np.rint(np.log1p(pairs.data) * STRENGTH_STEPS) * (pairs.row != pairs.col)
    pairs.eliminate_zeros()
    pairs = pairs.tocsr()
    return NounTables(
        "\n".join(vocabulary.nouns),
        packed_numbers(counts.uses),
        packed_numbers(np.array(vocabulary.doubtful)),
        vocabulary.plurals,
        packed(functions, FUNCTION_STEPS),
        packed(vectors, VECTOR_STEPS),
        packed(_scaled(ppmi, ppmi.sum(axis=1)) @ first, FUNCTION_STEPS),
        packed(ppmi.sign() @ first, FUNCTION_STEPS),
        packed_numbers(np.diff(pairs.indptr)),
        packed_numbers(pairs.indices),
        pairs.data.astype(np.uint8).tobytes(),
        taught.pair_weights,
        taught.place_weights,
    )


def _scaled(matrix: sparse.csr_array, totals: Array) -> sparse.csr_array:
    return sparse.diags_array(1 / (totals + 1e-9)).astype("f") @ matrix


def _main_axes(matrix: sparse.csr_array, seed: int) -> tuple[Array, Array]:
    """The first right singular vectors and values, by a randomised method."""
    basis = np.random.default_rng(seed).standard_normal((matrix.shape[0], WIDTH + SPARE), "f")
    for _ in range(ROUNDS):
        basis = np.linalg.qr(matrix @ (matrix.T @ basis)).Q
    axes, sizes, _ = np.linalg.svd(matrix.T @ basis, full_matrices=False)
    return axes[:, :WIDTH], sizes[:WIDTH] + 1e-9
