"""What FDS learns from: sentences as graphs of predicates, in arrays."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
ROLES = 3  # ARG0, ARG1, and the rest


class Graphs(NamedTuple):
    """A node is one use of a predicate. An edge gives a verb or an adjective a noun."""

    predicates: Array  # by node
    sentences: Array  # by node, in rising order
    heads: Array  # by edge, as are the rest; in the order of their arguments
    arguments: Array
    roles: Array
    is_universal: Array

    @classmethod
    def joined(cls, parts: Sequence["Graphs"]) -> "Graphs":
        nodes = np.cumsum([0, *(len(part.predicates) for part in parts)])
        sentences = np.cumsum([0, *(part.sentences.max(initial=-1) + 1 for part in parts)])
        shifted = (
            part._replace(
                sentences=part.sentences + before,
                heads=part.heads + start,
                arguments=part.arguments + start,
            )
            for part, start, before in zip(parts, nodes, sentences, strict=False)
        )
        return cls(*map(np.concatenate, zip(*shifted, strict=True)))

    def of_nodes(self, nodes: Array) -> "Graphs":
        """Just these, in this order, with the edges between them. Sentences are numbered anew."""
        places = np.full(len(self.predicates), -1)
        places[nodes] = np.arange(len(nodes))
        heads, arguments = places[self.heads], places[self.arguments]
        edges = np.flatnonzero((heads >= 0) & (arguments >= 0))
        edges = edges[np.argsort(arguments[edges], kind="stable")]
        sentences = np.cumsum(np.diff(self.sentences[nodes], prepend=-1) != 0) - 1
        of_edges = (own[edges] for own in (heads, arguments, self.roles, self.is_universal))
        return Graphs(self.predicates[nodes], sentences, *of_edges)

    def batches(self, size: int, random: np.random.Generator) -> list["Graphs"]:
        """Of about `size` sentences each, shuffled."""
        count = self.sentences.max(initial=-1) + 1
        ranks = random.permutation(count)[self.sentences]
        mixed = self.of_nodes(np.argsort(ranks, kind="stable"))
        bounds = mixed.sentences.searchsorted(np.linspace(0, count, -(-count // size) + 1))
        return list(map(mixed._stretch, bounds[:-1], bounds[1:]))

    def _stretch(self, start: int, end: int) -> "Graphs":
        edges = slice(*self.arguments.searchsorted([start, end]))
        return Graphs(
            self.predicates[start:end],
            self.sentences[start:end] - self.sentences[start],
            self.heads[edges] - start,
            self.arguments[edges] - start,
            self.roles[edges],
            self.is_universal[edges],
        )


class Inventory(NamedTuple):
    """How often each predicate is used, and with each role. Nouns come first."""

    nouns: int
    counts: Array
    role_counts: Array  # predicates by roles
