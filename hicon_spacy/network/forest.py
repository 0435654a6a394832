"""The parses of a batch, as arrays."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from spacy.glossary import GLOSSARY
from spacy.strings import get_string_id
from spacy.tokens import Doc

from .block import Array
from .encoder import offsets_of

COLUMNS = [
    "HEAD", "DEP", "TAG", "LEMMA", "NORM", "ORTH", "POS", "ENT_TYPE", "ENT_IOB", "SENT_START",
    "IDX", "SPACY", "IS_SPACE", "IS_PUNCT",
]  # fmt: skip
SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
# With these tags, "%" and the possessive "'" are words.
WORD_TAGS = ("POS", "NN", "NNS", "NNP", "CD", "$")
# Every tag and dependency that spaCy knows. Numbering them makes a test for any set one look-up.
LABELS = np.array(sorted(map(get_string_id, GLOSSARY)), np.uint64)


def token_table(doc: Doc) -> Array:
    """All that the heads and the rules read of a Doc: a row of `COLUMNS` for each token."""
    return doc.to_array(COLUMNS)  # type: ignore[arg-type]


class Forest:
    """Token numbers count through the batch."""

    def __init__(self, tables: Sequence[Array]) -> None:
        columns = dict(zip(COLUMNS, np.concatenate(tables).T.copy(), strict=True))
        self.dep, self.tag, self.lemma, self.norm = (columns[name] for name in COLUMNS[1:5])
        self._deps, self._tags = _numbered(self.dep), _numbered(self.tag)
        self._children: dict[tuple[str, ...], Array] = {}
        self.is_word = columns["IS_SPACE"] == 0
        self.is_solid = self.is_word & ((columns["IS_PUNCT"] == 0) | self.has_tag(*WORD_TAGS))
        self.index = np.arange(len(self.dep))
        self.head = self.index + columns["HEAD"].astype(np.int64)
        self.offsets = np.array(offsets_of(tables))
        self._find_edges()
        opens = columns["SENT_START"] == 1
        opens[self.offsets[self.offsets < len(opens)]] = True
        self.sentence_first = self.previous(opens)
        self.sentence_last = self.following(np.concatenate([opens[1:], opens[:1]]))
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
        if np.count_nonzero(is_perfect):
            for passive, active in (("auxpass", "aux"), ("nsubjpass", "nsubj")):
                self.dep[is_perfect[self.head] & self.has_dep(passive)] = get_string_id(active)
            self._deps, self._children = _numbered(self.dep), {}

    def has_dep(self, *labels: str) -> Array:
        return _marks(labels).take(self._deps)

    def has_tag(self, *labels: str) -> Array:
        return _marks(labels).take(self._tags)

    def dep_bits(self, *labels: str) -> Array:
        """Each token's bit is that of its dependency's place among the labels."""
        return _bits(labels).take(self._deps)

    def marked(self, tokens: ArrayLike) -> Array:
        marks = np.zeros(len(self.index), bool)
        marks[np.asarray(tokens, np.intp)] = True
        return marks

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
        if (found := self._children.get(labels)) is None:
            found = self._children[labels] = self.index.copy()
            (children,) = self.has_dep(*labels).nonzero()
            found[self.head[children]] = children
        return found

    def family(self, allowed: Array) -> "Family":
        return Family(self, allowed & self.is_word & (self.head != self.index))


class Family:
    """Finds the children that a mask allows."""

    def __init__(self, forest: Forest, allowed: Array) -> None:
        self.size = len(allowed)
        self.keys = (forest.head * self.size + forest.index)[allowed]
        self.keys.sort()

    def children(self, parents: Array, near: Array, most: int) -> tuple[Array, Array]:
        """Rows of `parents` and their children: at most `most` on each side of `near`."""
        first = parents * self.size
        low, middle, high = map(self.keys.searchsorted, (first, first + near, first + self.size))
        rows, positions = ranges(np.maximum(low, middle - most), np.minimum(high, middle + most))
        return rows, self.keys[positions] % self.size


def ranges(starts: Array, ends: Array) -> tuple[Array, Array]:
    """Every number of every range, after the row of its range."""
    counts = ends - starts
    rows = np.arange(len(starts)).repeat(counts)
    return rows, np.arange(len(rows)) + (ends - counts.cumsum())[rows]


def distinct(rows: Array) -> Array:
    """Like `np.unique`, but several times faster on row numbers."""
    return np.bincount(rows).nonzero()[0]


def among(values: Array, *labels: str) -> Array:
    return np.logical_or.reduce(values == _ids(labels))


@cache
def _ids(labels: tuple[str, ...]) -> Array:
    return np.array([[get_string_id(label)] for label in labels], np.uint64)


def _numbered(hashes: Array) -> Array:
    """Their places in `LABELS`; the place after the last for any other."""
    places = LABELS.searchsorted(hashes)
    places[LABELS.take(places, mode="clip") != hashes] = len(LABELS)
    return places


@cache
def _bits(labels: tuple[str, ...]) -> Array:
    bits = np.zeros(len(LABELS) + 1, np.int64)
    for bit, label in enumerate(labels):
        bits[LABELS.tolist().index(get_string_id(label))] = 1 << bit
    return bits


@cache
def _marks(labels: tuple[str, ...]) -> Array:
    return _bits(labels).astype(bool)


def _followed(pointers: Array) -> Array:
    """Where each chain of pointers ends."""
    while np.count_nonzero((further := pointers[pointers]) != pointers):
        pointers = further
    return pointers
