"""The stored knowledge graph: concepts, their edges as sparse rows, and vectors of their words."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..hypernymy.packing import Packed, SparseRows, unpacked, unpacked_numbers
from ..storage.tables import Tables
from ..words import word_set

Numbers = NDArray[np.int64]
UNKNOWN = -1
# Names are matched without these: "tell the time" is "tell time".
FILLERS = word_set("a an the some my your his her its our their one's")
LONGEST = 3  # words in a concept's name, fillers apart


def key_of(words: Iterable[str]) -> str:
    return " ".join(word for word in words if word not in FILLERS)


@dataclass(eq=False, repr=False)
class Knowledge(Tables):
    names: list[str]
    edges: bytes  # all heads, then all relations, then all tails
    uses: bytes  # for each concept and task, roughly how many training references bring it in
    words: list[str]
    vectors: Packed  # of the words
    nouns: bytes  # the concepts whose names can be read as things
    forms: dict[str, Any]  # the fields of `WordForms`

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {key_of(name.split()): number for number, name in enumerate(self.names)}

    @cached_property
    def triples(self) -> Numbers:
        return unpacked_numbers(self.edges).reshape(3, -1)

    @cached_property
    def incident(self) -> SparseRows:
        """For each concept, its neighbours and the edges to them. The last row is empty."""
        heads, _, tails = self.triples
        ends, others = np.append(heads, tails), np.append(tails, heads)
        return SparseRows(ends, others, np.tile(np.arange(len(heads)), 2), len(self.names) + 1)

    @cached_property
    def degrees(self) -> Numbers:
        return np.diff(self.incident.bounds)

    @cached_property
    def familiarity(self) -> NDArray[np.float32]:
        """By concept and task. The last row, for `UNKNOWN`, is zero."""
        uses = unpacked_numbers(self.uses).reshape(len(self.names), -1)
        return np.log1p(np.pad(uses, [(0, 1), (0, 0)])).astype(np.float32)

    @cached_property
    def concept_vectors(self) -> NDArray[np.float32]:
        """The mean of each concept's words. The last row, for `UNKNOWN`, is zero."""
        rows = {word: row for row, word in enumerate(self.words)}
        own = [[rows[word] for word in key.split()] for key in self.numbers]
        sizes = np.array([*map(len, own)])
        vectors = unpacked(self.vectors)[[row for words in own for row in words]]
        means = np.add.reduceat(vectors, sizes.cumsum() - sizes) / sizes[:, None]
        return np.pad(means.astype(np.float32), [(0, 1), (0, 0)])

    @cached_property
    def noun_numbers(self) -> frozenset[int]:
        return frozenset(unpacked_numbers(self.nouns).tolist())
