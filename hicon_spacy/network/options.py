"""The choices that follow a pair's label: where its span starts and ends, or its roleset."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .block import Array
from .encoder import offsets_of
from .features import Templates, bucket
from .forest import ranges
from .pairs import Pairs

FIRST, LAST, ROLESET = KINDS = range(3)
# How far an edge may move from where the parse puts it.
INWARD = 30
OUTWARD = {FIRST: 6, LAST: 15}
TEMPLATES = Templates(
    "kind side cut_dep cut_head",
    "kind side tag beyond_tag",
    "kind side distance added_dep",
)


class Options(NamedTuple):
    """Each choice has at least one option, and its options stand together."""

    pair: Array  # for each choice
    kind: Array
    choice: Array  # for each option
    value: Array
    tokens: Array  # the tokens on the inside and the outside of an edge
    features: Array

    @classmethod
    def joined(cls, parts: Sequence["Options"]) -> "Options":
        starts = offsets_of(part.pair for part in parts)
        moved = [p._replace(choice=p.choice + n) for p, n in zip(parts, starts, strict=False)]
        return cls(*map(np.concatenate, zip(*moved, strict=True)))

    def starts(self) -> Array:
        return self.choice.searchsorted(np.arange(len(self.pair)))

    def best(self, scores: Array) -> Array:
        """The value of each choice's best option."""
        is_best = scores == np.maximum.reduceat(scores, self.starts())[self.choice]
        values = np.zeros(len(self.pair), np.int64)
        values[self.choice[is_best]] = self.value[is_best]
        return values

    def gradient(self, scores: Array, truths: Array) -> Array:
        """Of each choice's cross-entropy. A choice that lacks its true value teaches nothing."""
        starts, is_true = self.starts(), self.value == truths[self.choice]
        chances = np.exp(scores - np.maximum.reduceat(scores, starts)[self.choice])
        chances /= np.add.reduceat(chances, starts)[self.choice]
        return (chances - is_true) * np.logical_or.reduceat(is_true, starts)[self.choice]


def edge_options(pairs: Pairs, rows: Array, kind: int) -> Options:
    """The tokens on which the spans of the pairs in `rows` may start, or end."""
    forest, word, predicate = pairs.forest, pairs.word[rows], pairs.predicate[rows]
    if kind == FIRST:
        step, parsed, limit = -1, pairs.first[rows], forest.sentence_first[word]
        near_edges, far_edges = forest.right, forest.left
    else:
        step, parsed, limit = 1, pairs.last[rows], forest.sentence_last[word]
        near_edges, far_edges = forest.left, forest.right
    # In steps outward from the parse's edge. A span holds its word, and not its predicate.
    room = step * (np.where(step * (predicate - word) > 0, predicate - step, limit) - parsed)
    choice, moved = ranges(
        np.maximum(step * (word - parsed), -INWARD),
        np.minimum(np.maximum(room, 0), OUTWARD[kind]) + 1,
    )
    token = parsed[choice] + step * moved
    usable = forest.is_word[token] | (moved == 0)
    choice, moved, token = choice[usable], moved[usable], token[usable]
    is_inside = token != (forest.sentence_first if kind == FIRST else forest.sentence_last)[token]
    beyond = token + step * is_inside
    cut = forest.widest(near_edges)[beyond]
    hangs_on = forest.head[cut]
    columns = {
        "kind": np.full(len(token), kind),
        "side": np.sign(moved),
        "distance": bucket(np.abs(moved)),
        "tag": forest.tag[token],
        "beyond_tag": forest.tag[beyond] * is_inside,
        "cut_dep": forest.dep[cut] * is_inside,
        "cut_head": (hangs_on == word[choice]) + 2 * (hangs_on == predicate[choice]),
        "added_dep": forest.dep[forest.widest(far_edges)[token]],
    }
    tokens = np.array([token, beyond]).T
    return Options(rows, np.full(len(rows), kind), choice, token, tokens, TEMPLATES.hashes(columns))
