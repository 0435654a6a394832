"""Matrices in few bytes. A table's header is compressed, so small whole numbers take few bits."""

from typing import Any

import numpy as np

from .graphs import Array

Packed = list[Any]
LARGEST = 127


def packed(matrix: Array, steps: float) -> Packed:
    """Each column is rounded to this many steps to its standard deviation."""
    middles = matrix.mean(axis=0)
    centred = matrix - middles
    sizes = np.maximum(centred.std(axis=0) / steps, abs(centred).max(axis=0) / LARGEST) + 1e-12
    numbers = np.rint(centred / sizes).astype(np.int8)
    return [numbers.T.tobytes(), sizes.tolist(), middles.tolist()]


def unpacked(matrix: Packed) -> Array:
    data, sizes, middles = matrix
    numbers = np.frombuffer(data, np.int8).reshape(len(sizes), -1).T
    return np.ascontiguousarray(numbers) * np.array(sizes, "f") + np.array(middles, "f")


def packed_numbers(numbers: Array) -> bytes:
    """Like bytes lie together: the high ones are mostly 0."""
    return numbers.astype("<u4").view(np.uint8).reshape(-1, 4).T.tobytes()


def unpacked_numbers(data: bytes) -> Array:
    return np.frombuffer(data, np.uint8).reshape(4, -1).T.copy().view("<u4")[:, 0].astype(int)


class SparseRows:
    """The little that scoring needs of a sparse matrix, without SciPy."""

    def __init__(self, rows: Array, columns: Array, values: Array, size: int) -> None:
        order = np.argsort(rows, kind="stable")
        self.columns, self.values = columns[order], values[order]
        self.totals = np.bincount(rows, values, size)
        self.bounds = rows[order].searchsorted(np.arange(size + 1))

    def __getitem__(self, row: int) -> tuple[Array, Array]:
        cells = slice(*self.bounds[row : row + 2])
        return self.columns[cells], self.values[cells]

    def weighted(self, rows: Array, weights: Array) -> tuple[Array, Array]:
        """The columns of these rows, one after another, with their values times the weights."""
        starts, sizes = self.bounds[rows], self.bounds[rows + 1] - self.bounds[rows]
        cells = np.repeat(starts + sizes - sizes.cumsum(), sizes) + np.arange(sizes.sum())
        return self.columns[cells], self.values[cells] * np.repeat(weights, sizes)

    def sum(self, rows: Array, weights: Array) -> Array:
        return np.bincount(*self.weighted(rows, weights), len(self.totals))
