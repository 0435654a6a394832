"""One batch as the role head sees it: its inputs, its targets, and what its answers mean."""

import random
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..network.block import Array
from ..network.features import Templates
from ..network.forest import among, distinct
from ..network.options import FIRST, LAST, Options, edge_options
from ..network.output import UNKNOWN
from ..network.pairs import find_pairs
from ..network.rolesets import NO_ROLESET, Rolesets
from ..reading.clauses.clause import taught_clauses
from ..reading.drafts import Predicate
from ..reading.gold import Proposition
from ..records import stored_items
from .annotations import CLAUSES
from .batch import Batch

# For each clause, its verb's token number and those of its words, in the clause's order.
Clauses = list[tuple[int, Sequence[int]]]
NO_CLAUSE, OUTSIDE, BEFORE_VERB, AFTER_VERB = range(4)
SAME_DOER = ("after", "before", "by", "despite", "since", "while", "without")
TEMPLATES = Templates("place word_dep is_child")
# The head must also work where no `c2s_simplifier` runs before it.
SHARE_WITHOUT_CLAUSES = 0.3


class Gold(NamedTuple):
    is_noun: bool
    roleset: str
    args: list[tuple[str, int, int]]  # a role, and the numbers of its first and last token

    @classmethod
    def of(cls, own: Proposition, offset: int) -> "Gold":
        args = [(span.label_, offset + span.start, offset + span.end - 1) for span in own.args]
        return cls(own.is_noun, own.roleset, args)


def stored_clauses(docs: Sequence[Doc], batch: Batch) -> Clauses:
    clauses: Clauses = []
    for doc, tree, start in zip(docs, batch.trees, batch.offsets, strict=False):
        for words, text in tree.sents:
            if items := stored_items(doc, CLAUSES, words[0].idx, text):
                numbers = {word.idx - words[0].idx: start + word.i for word in words}
                clauses += (
                    (numbers[verb], [numbers[offset] for offset in offsets if offset in numbers])
                    for verb, _, offsets, *_ in items
                    if verb in numbers
                )
    return clauses


def training_clauses(batch: Batch) -> Clauses:
    return [
        (start + draft.verb.i, [start + word.i for word in draft.words])
        for tree, statuses, start in zip(batch.trees, batch.statuses, batch.offsets, strict=False)
        if random.random() > SHARE_WITHOUT_CLAUSES
        for draft in taught_clauses(tree, statuses)
    ]


class RoleTask:
    def __init__(
        self, batch: Batch, rolesets: Rolesets, verbs: Array, nouns: Array, clauses: Clauses
    ) -> None:
        self.batch, self.rolesets = batch, rolesets
        forest = batch.forest
        is_verb = forest.marked(verbs)
        self.is_predicate = is_verb | forest.marked(nouns)
        (self.predicates,) = self.is_predicate.nonzero()
        self.is_noun = ~is_verb[self.predicates]
        self.pairs = pairs = find_pairs(forest, self.predicates, wide=True)
        self.places = self._places(clauses)
        pairs.add_features(
            TEMPLATES,
            place=self.places,
            word_dep=forest.dep[pairs.word],
            is_child=forest.head[pairs.word] == pairs.predicate,
        )

    def _places(self, clauses: Clauses) -> Array:
        """Where each pair's word stands in the clause of its predicate."""
        places = np.full(len(self.pairs.word), NO_CLAUSE)
        if not clauses:
            return places
        verbs, members = zip(*clauses, strict=True)
        sizes = np.array(list(map(len, members)))
        verb, word = np.array(verbs).repeat(sizes), np.fromiter(chain(*members), np.int64)
        seen = np.concatenate([[False], verb == word]).cumsum()
        is_after = seen[:-1] > seen[sizes.cumsum() - sizes].repeat(sizes)
        keys, wanted = self.pairs.keys(), verb * len(self.batch.forest.index) + word
        rows = keys.searchsorted(wanted)
        is_pair = keys.take(rows, mode="clip") == wanted
        places[self.batch.forest.marked(verbs)[self.pairs.predicate]] = OUTSIDE
        places[rows[is_pair]] = BEFORE_VERB + is_after[is_pair]
        return places

    def complements(self) -> Array:
        """Which pairs hold their verb's subject or object, its own or one that it borrows."""
        forest, word, verb = self.pairs.forest, self.pairs.word, self.pairs.predicate
        is_subject, parent = forest.has_dep("nsubj", "nsubjpass")[word], forest.head[word]
        is_own = (parent == verb) & (is_subject | forest.has_dep("dobj")[word])
        preposition = forest.head[verb]  # in "he left without paying"
        is_lent = forest.has_dep("pcomp")[verb] & (forest.head[preposition] == parent)
        is_lent &= among(forest.norm[preposition], *SAME_DOER)
        is_borrowed = (is_lent | (self.places == BEFORE_VERB)) & ~forest.has_subject[verb]
        return np.asarray(is_own | (is_subject & is_borrowed))

    def options(self, rows: Array) -> Options:
        """The choices of each predicate's roleset, then of the rows' first and last tokens."""
        edges = (edge_options(self.pairs, rows, kind) for kind in (FIRST, LAST))
        return Options.joined([self.rolesets.options(self.pairs, self.is_noun), *edges])

    def truths(self, gold: Mapping[int, Gold], labels: Sequence[str]) -> tuple[Array, Array, Array]:
        """Each pair's label number, the rows that have a role, and the values for their options.

        A gold span goes to the candidate inside it whose phrase matches it best.
        """
        pairs, numbers = self.pairs, {label: n for n, label in enumerate(labels, start=1)}
        truths, edges = np.full(len(pairs.word), UNKNOWN), {}
        words, firsts, lasts = pairs.word.tolist(), pairs.first.tolist(), pairs.last.tolist()
        bounds = np.searchsorted(pairs.predicate, [*self.predicates, len(pairs.forest.index)])
        for i, (low, high) in zip(self.predicates.tolist(), pairwise(bounds.tolist()), strict=True):
            if i not in gold:
                continue
            truths[low:high] = 0
            for role, first, last in gold[i].args:
                misses = [
                    (abs(firsts[row] - first) + abs(lasts[row] - last), row)
                    for row in range(low, high)
                    if first <= words[row] <= last and words[row] != i
                ]
                if misses and role in numbers:
                    row = min(misses)[1]
                    truths[row], edges[row] = numbers[role], (first, last)
        values = [*self._true_rolesets(gold), *chain(*zip(*edges.values(), strict=True))]
        return truths, np.array(list(edges), np.int64), np.array(values)

    def _true_rolesets(self, gold: Mapping[int, Gold]) -> Iterable[int]:
        options = self.rolesets.options(self.pairs, self.is_noun)
        wanted = [
            gold[i].roleset or None if i in gold else NO_ROLESET for i in self.predicates.tolist()
        ]
        values = [UNKNOWN] * len(wanted)
        for choice, value in zip(options.choice.tolist(), options.value.tolist(), strict=True):
            if self.rolesets.names[value] == wanted[choice]:
                values[choice] = value
        return values

    def read(
        self, chosen: Array, rows: Array, numbers: Array, labels: Sequence[str]
    ) -> list[list[Predicate]]:
        """Each Doc's predicates, given the value of every choice and the offered labels."""
        offsets, count = self.batch.forest.offsets, len(self.predicates)
        docs = offsets.searchsorted(self.predicates, "right") - 1
        columns = (self.predicates - offsets[docs], self.is_noun, chosen[:count])
        predicates = [
            Predicate(i, is_noun, self.rolesets.names[roleset], [])
            for i, is_noun, roleset in zip(*(column.tolist() for column in columns), strict=True)
        ]
        owners = self.predicates.searchsorted(self.pairs.predicate[rows])
        edges = chosen[count:].reshape(2, -1)[:, distinct(rows).searchsorted(rows)]
        tokens = np.array([self.pairs.word[rows], *edges]) - offsets[docs[owners]]
        for owner, number, *span in zip(
            owners.tolist(), numbers.tolist(), *tokens.tolist(), strict=True
        ):
            predicates[owner].offers.append((labels[number - 1], *span))
        bounds = self.predicates.searchsorted(offsets).tolist()
        return [predicates[low:high] for low, high in pairwise(bounds)]
