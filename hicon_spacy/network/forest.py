"""The parses of a batch, as arrays."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from spacy.strings import get_string_id
from spacy.tokens import Doc

from .block import Array

COLUMNS = [
    "HEAD", "DEP", "TAG", "LEMMA", "NORM", "ORTH", "POS", "ENT_TYPE", "ENT_IOB", "SENT_START",
    "IDX", "SPACY", "IS_SPACE", "IS_PUNCT",
]  # fmt: skip
SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
# With these tags, "%" and the possessive "'" are words.
WORD_TAGS = ("POS", "NN", "NNS", "NNP", "CD", "$")


def token_table(doc: Doc) -> Array:
    """All that the heads and the rules read of a Doc: a row of `COLUMNS` for each token."""
    return doc.to_array(COLUMNS)  # type: ignore[arg-type]


class Forest:
    """Token numbers count through the batch."""

    def __init__(self, tables: Sequence[Array]) -> None:
        columns = dict(zip(COLUMNS, np.concatenate(tables).T.copy(), strict=True))
        self.dep, self.tag, self.lemma, self.norm = (columns[name] for name in COLUMNS[1:5])
        self.is_word = columns["IS_SPACE"] == 0
        self.is_solid = self.is_word & ((columns["IS_PUNCT"] == 0) | self.has_tag(*WORD_TAGS))
        self.index = np.arange(len(self.dep))
        self.head = self.index + columns["HEAD"].astype(np.int64)
        self.offsets = np.cumsum([0, *map(len, tables)])
        self._find_edges()
        opens = columns["SENT_START"] == 1
        opens[self.offsets[self.offsets < len(opens)]] = True
        self.sentence_first = self.previous(opens)
        self.sentence_last = self.following(np.roll(opens, -1))
        self._mend_contracted_perfects()
        self.has_subject = self.child(*SUBJECTS) != self.index

    def _find_edges(self) -> None:
        """`left` and `right` bound each token's subtree."""
        left, right = self.index.copy(), self.index.copy()
        np.minimum.at(left, self.head, self.index)
        np.maximum.at(right, self.head, self.index)
        self.left, self.right = _followed(left), _followed(right)

    def _mend_contracted_perfects(self) -> None:
        """As `grammar.is_contracted_perfect`: "he's sold it" is active."""
        auxiliary = self.child("auxpass")
        is_perfect = among(self.norm[auxiliary], "'s") & (self.child("dobj") != self.index)
        for passive, active in (("auxpass", "aux"), ("nsubjpass", "nsubj")):
            self.dep[is_perfect[self.head] & self.has_dep(passive)] = get_string_id(active)

    def has_dep(self, *labels: str) -> Array:
        return among(self.dep, *labels)

    def has_tag(self, *labels: str) -> Array:
        return among(self.tag, *labels)

    def previous(self, marked: Array) -> Array:
        """The nearest marked token at or before each."""
        return np.maximum.accumulate(self.index * marked)

    def following(self, marked: Array) -> Array:
        return np.minimum.accumulate(np.where(marked, self.index, len(marked) - 1)[::-1])[::-1]

    def widest(self, edges: Array) -> Array:
        """For each token, the highest one whose subtree has it as that edge; or else itself."""
        found = self.index.copy()
        is_top = (edges[self.head] != edges) | (self.head == self.index)
        found[edges[is_top]] = self.index[is_top]
        return found

    def child(self, *labels: str) -> Array:
        """Each token's last child with one of the labels, or else the token itself."""
        found = self.index.copy()
        children = np.flatnonzero(self.has_dep(*labels))
        found[self.head[children]] = children
        return found

    def family(self, allowed: Array) -> "Family":
        return Family(self, allowed & self.is_word & (self.head != self.index))


class Family:
    """Finds the children that a mask allows."""

    def __init__(self, forest: Forest, allowed: Array) -> None:
        self.size = len(allowed)
        self.keys = np.sort((forest.head * self.size + forest.index)[allowed])

    def children(self, parents: Array, near: Array, most: int) -> tuple[Array, Array]:
        """Rows of `parents` and their children: at most `most` on each side of `near`."""
        low, middle, high = (
            np.searchsorted(self.keys, parents * self.size + step) for step in (0, near, self.size)
        )
        rows, positions = ranges(np.maximum(low, middle - most), np.minimum(high, middle + most))
        return rows, self.keys[positions] % self.size


def ranges(starts: Array, ends: Array) -> tuple[Array, Array]:
    """Every number of every range, after the row of its range."""
    counts = ends - starts
    rows = np.repeat(np.arange(len(starts)), counts)
    return rows, np.arange(len(rows)) + (ends - np.cumsum(counts))[rows]


def among(values: Array, *labels: str) -> Array:
    return (values == _ids(labels)).any(axis=0)


@cache
def _ids(labels: tuple[str, ...]) -> Array:
    return np.array([[get_string_id(label)] for label in labels], np.uint64)


def _followed(pointers: Array) -> Array:
    """Where each chain of pointers ends."""
    while not np.array_equal(further := pointers[pointers], pointers):
        pointers = further
    return pointers
