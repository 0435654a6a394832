"""Where a node lies in its graph, told by eigenvectors of the normalised Laplacian."""

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh
from scipy.sparse.csgraph import connected_components

from .knowledge import Numbers

DIMENSIONS = 8


def laplacian_positions(size: int, heads: Numbers, tails: Numbers) -> NDArray[np.float32]:
    """Each connected part has its own vectors, and zeros where it is too small to have more.

    The vector of eigenvalue 0 is left out, since it only tells the degree.
    """
    positions, adjacent = np.zeros((size, DIMENSIONS), np.float32), np.zeros((size, size), "f")
    adjacent[heads, tails] = adjacent[tails, heads] = 1
    _, parts = connected_components(adjacent, directed=False)
    for part in np.flatnonzero(np.bincount(parts) > 1):
        nodes = np.flatnonzero(parts == part)
        own = adjacent[np.ix_(nodes, nodes)]
        scales, count = own.sum(0) ** -0.5, min(DIMENSIONS, len(nodes) - 1)
        laplacian = np.eye(len(nodes), dtype="f") - scales * own * scales[:, None]
        vectors = eigh(laplacian, subset_by_index=[1, count])[1]
        # A solver may return either sign; this makes the result the same everywhere.
        signs = np.where((vectors**3).sum(0) < 0, -1, 1)
        positions[nodes, :count] = vectors * signs * len(nodes) ** 0.5
    return positions
