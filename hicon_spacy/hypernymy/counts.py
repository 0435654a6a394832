"""How often each noun stands in each context, and in each pattern with each other noun."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import sparse

from .graphs import ROLES, Array, Inventory
from .numbered import NONE, PATTERN_NUMBERS, NumberedShard
from .shards import CONJUNCT
from .vocabulary import Vocabulary

CELLS_AT_ONCE = 5_000_000
SMOOTHING = 0.75


class Tally:
    """A sparse matrix that is counted up a batch of cells at a time."""

    def __init__(self, *shape: int) -> None:
        self._total, self._size = sparse.csr_array(shape, dtype="f"), 0
        self._waiting: list[Array] = []

    def add(self, rows: Array, columns: Array) -> None:
        self._waiting.append(np.stack([rows, columns]))
        self._size += len(rows)
        if self._size >= CELLS_AT_ONCE:
            self.total()

    def total(self) -> sparse.csr_array:
        if self._size:
            cells = np.ones(self._size, "f"), tuple(np.hstack(self._waiting))
            self._total += sparse.csr_array(cells, self._total.shape)
        self._waiting, self._size = [], 0
        return self._total


@dataclass
class Counts:
    uses: Array  # by noun
    contexts: sparse.csr_array  # by noun, and relation with the word at its other end
    patterns: list[sparse.csr_array]  # for each pattern, by hyponym and hypernym
    siblings: sparse.csr_array  # by noun, and noun in the same list
    inventory: Inventory
    sentences: int  # that FDS can learn from

    def ppmi(self) -> sparse.csr_array:
        """Of each noun with the contexts that several nouns have."""
        shared = np.flatnonzero(np.bincount(self.contexts.indices) > 1)
        cells = self.contexts[:, shared].tocoo()
        chances = cells.sum(axis=0) ** SMOOTHING
        expected = cells.sum(axis=1)[cells.row] * (chances / chances.sum())[cells.col]
        cells.data = np.maximum(np.log(cells.data / expected), 0)
        cells.eliminate_zeros()
        return cells.tocsr()


def count(shards: Iterable[NumberedShard], vocabulary: Vocabulary) -> Counts:
    nouns, size, sentences = len(vocabulary.nouns), vocabulary.size, 0
    ways = 2 * len(vocabulary.relations)
    contexts = Tally(nouns, size * (ways + 1))
    patterns = Tally(nouns, nouns * len(PATTERN_NUMBERS))
    uses, nodes, roles = np.zeros(size, int), np.zeros(size, int), np.zeros(size * ROLES, int)
    for shard in shards:
        words, terms, add = shard.words, shard.terms, partial(_add_contexts, contexts, shard)
        first, second, relations = shard.links(vocabulary.relations)
        add(first, words[second] + size * 2 * relations)
        back = 2 * relations + (relations != vocabulary.relations.get(CONJUNCT))
        add(second, words[first] + size * back)
        low, high, kinds = shard.links(PATTERN_NUMBERS)
        add(low, words[high] + size * ways)
        patterns.add(terms[low], words[high] + nouns * kinds)
        is_phrase = terms[high] != words[high]
        patterns.add(terms[low[is_phrase]], (terms[high] + nouns * kinds)[is_phrase])
        np.add.at(uses, np.append(words[words != NONE], terms[terms != words]), 1)
        graphs = shard.graphs
        np.add.at(nodes, graphs.predicates, 1)
        np.add.at(roles, graphs.predicates[graphs.heads] * ROLES + graphs.roles, 1)
        sentences += int(graphs.sentences.max(initial=-1)) + 1
    found = patterns.total()
    by_pattern = [found[:, start : start + nouns] for start in range(0, found.shape[1], nouns)]
    start = size * 2 * vocabulary.relations.get(CONJUNCT, 0)
    siblings = contexts.total()[:, start : start + nouns] * (CONJUNCT in vocabulary.relations)
    inventory = Inventory(nouns, nodes, roles.reshape(-1, ROLES))
    return Counts(uses[:nouns], contexts.total(), by_pattern, siblings, inventory, sentences)


def _add_contexts(contexts: Tally, shard: NumberedShard, rows: Array, columns: Array) -> None:
    """The contexts of a phrase are also those of its noun."""
    words, terms = shard.words[rows], shard.terms[rows]
    is_noun, is_phrase = words < len(shard.vocabulary.nouns), terms != words
    contexts.add(words[is_noun], columns[is_noun])
    contexts.add(terms[is_phrase], columns[is_phrase])
