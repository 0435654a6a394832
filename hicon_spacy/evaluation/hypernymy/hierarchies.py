"""Made-up hierarchies of nouns, and the corpora that they give (Lo et al., 2024)."""

from typing import NamedTuple

import numpy as np

from ...hypernymy.graphs import ROLES, Array, Graphs, Inventory

CHAINS, CHAIN_LENGTH, LEVELS, CHOSEN_PAIRS = 4, 3, 5, 5


class Hierarchy(NamedTuple):
    is_below: Array  # by noun and noun: whether the second is an ancestor of the first
    contexts: Array  # the one that each noun owns

    def statements(self, *, is_reversed: bool) -> Array:
        """Pairs of a noun and a context, each once.

        With the distributional inclusion hypothesis (DIH), what some dog does some animal does.
        Reversed, what every animal does every dog does.
        """
        is_within = self.is_below | np.eye(len(self.contexts), dtype=bool)
        nouns, owners = np.nonzero(is_within if is_reversed else is_within.T)
        return np.unique(np.column_stack([nouns, self.contexts[owners]]), axis=0)


def corpus_of(statements: Array, nouns: int) -> tuple[Inventory, Graphs]:
    """A sentence of two nodes for each statement."""
    predicates, size = (statements + [0, nouns]).ravel(), len(statements)
    counts = np.bincount(predicates)
    role_counts = np.zeros((len(counts), ROLES), int)
    role_counts[nouns:, 0] = counts[nouns:]
    first, roles = 2 * np.arange(size), np.zeros(size, int)
    graphs = Graphs(predicates, np.arange(2 * size) // 2, first + 1, first, roles, roles == 0)
    return Inventory(nouns, counts, role_counts), graphs


def hierarchies(seed: int) -> dict[str, Hierarchy]:
    """The seed chooses the nouns that share a context, and those that get a second parent."""
    random = np.random.default_rng(seed)
    size = CHAINS * CHAIN_LENGTH
    chains = _closed([(noun, noun - 1) for noun in range(size) if noun % CHAIN_LENGTH], size)
    levels, edges = [1], list[tuple[int, int]]()
    for parent, level in enumerate(levels):
        for _ in range(level + 1 if level < LEVELS else 0):
            edges.append((len(levels), parent))
            levels.append(level + 1)
    tree, own = _closed(edges, len(levels)), np.arange(len(levels))
    unrelated = np.argwhere(~tree & ~tree.T & np.greater.outer(levels, levels))
    graph = _closed([*edges, *random.choice(unrelated, CHOSEN_PAIRS, replace=False)], len(levels))
    shared, pairs = own.copy(), random.choice(own, (2, CHOSEN_PAIRS), replace=False)
    shared[pairs[0]] = pairs[1]
    return {
        "chains": Hierarchy(chains, np.arange(size)),
        "tree": Hierarchy(tree, own),
        "tree, shared contexts": Hierarchy(tree, shared),
        "DAG": Hierarchy(graph, own),
        "DAG, shared contexts": Hierarchy(graph, shared),
    }


def _closed(edges: list[tuple[int, int]], size: int) -> Array:
    is_below = np.zeros((size, size), bool)
    is_below[tuple(np.transpose(edges))] = True
    for _ in range(LEVELS):
        is_below |= is_below @ is_below
    return is_below
