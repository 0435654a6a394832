"""Hashed conjunctions of columns, for the heads' embedding tables."""

from collections.abc import Mapping

import numpy as np

from .block import Array
from .encoder import mixed

BUCKET_STARTS = 2 ** np.arange(6)


class Templates:
    """Each template names the columns that it joins, as in "lemma dep"."""

    def __init__(self, *templates: str) -> None:
        self.names = sorted({name for template in templates for name in template.split()})
        self.seeds = mixed(np.array([sum(map(ord, template)) for template in templates]))
        self.seeds = mixed(self.seeds, np.arange(len(templates)))
        self.factors = np.zeros((len(self.names), len(templates)), np.uint64)
        for column, template in enumerate(templates):
            rows = np.array([self.names.index(name) for name in template.split()])
            seeds = np.full(len(rows), self.seeds[column])
            self.factors[rows, column] = mixed(seeds, np.arange(len(rows))) | np.uint64(1)

    def hashes(self, columns: Mapping[str, Array]) -> Array:
        """A row of 32-bit hashes for each row of the columns."""
        values = np.array([columns[name] for name in self.names], np.uint64)
        return (values.T @ self.factors + self.seeds) >> np.uint64(32)


def bucket(counts: Array) -> Array:
    """0 or less, 1, 2 to 3, 4 to 7 and so on, up to 32 and more."""
    return BUCKET_STARTS.searchsorted(counts, "right")
