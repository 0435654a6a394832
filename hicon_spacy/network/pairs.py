"""Pairs of a verb and a phrase that may belong to it, found in the parse with array operations."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from spacy.strings import get_string_id
from spacy.tokens import Doc

from .block import Array
from .encoder import mixed

COLUMNS = ["HEAD", "DEP", "TAG", "LEMMA", "NORM", "IS_SPACE"]
VERB_TAGS = ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")
NOT_PREDICATES = ("aux", "auxpass", "amod", "compound", "nmod", "prep", "case", "punct")
SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
NOUN_CLAUSES = ("relcl", "acl", "amod")
# What a verb can borrow from the words above it, as "Ann" in "Ann came and tried to help".
BORROWED = (*SUBJECTS, "dobj", "dative", "attr", "aux", "auxpass", "neg", "advmod", "npadvmod")
BORROWED_MODIFIERS = ("prep", "advcl", "poss")
FRAME = (*SUBJECTS, "auxpass", "dobj", "dative", "ccomp", "xcomp", "attr", "acomp", "oprd", "agent")
COMPLEMENTS = ("nsubj", "nsubjpass", "dobj")
# These two bound the pairs of one verb, which keeps time linear in any sentence.
MAX_CLIMB = 6
MAX_SIBLINGS = 8


@dataclass
class Pairs:
    """Token numbers count through the batch. Rows are sorted by verb, then by word."""

    verb: Array
    word: Array  # heads the phrase; each verb is also paired with itself
    inner: Array  # the word's object if it is a preposition, its marker if a clause
    features: Array
    is_complement: Array  # the word is the verb's own subject or object
    offsets: Array  # where each Doc starts, and where the last ends

    def by_doc(self) -> list[tuple[int, slice]]:
        """Each Doc's first token number, and its rows."""
        bounds = np.searchsorted(self.verb, self.offsets).tolist()
        starts = self.offsets.tolist()
        return [(starts[i], slice(bounds[i], bounds[i + 1])) for i in range(len(starts) - 1)]


class Forest:
    """The parses of a batch, as arrays."""

    def __init__(self, docs: Sequence[Doc]) -> None:
        table = np.concatenate([doc.to_array(COLUMNS) for doc in docs])  # type: ignore[arg-type]
        head, self.dep, self.tag, self.lemma, self.norm, is_space = table.T
        self.is_word = is_space == 0
        self.index = np.arange(len(table))
        self.head = self.index + head.astype(np.int64)
        self.offsets = np.cumsum([0, *map(len, docs)])
        self._mend_contracted_perfects()
        self.has_subject = self.child(*SUBJECTS) != self.index

    def _mend_contracted_perfects(self) -> None:
        """As `grammar.is_contracted_perfect`: "he's sold it" is active."""
        auxiliary = self.child("auxpass")
        is_perfect = _among(self.norm[auxiliary], ["'s"]) & (self.child("dobj") != self.index)
        for passive, active in (("auxpass", "aux"), ("nsubjpass", "nsubj")):
            self.dep[is_perfect[self.head] & self.has_dep(passive)] = get_string_id(active)

    def has_dep(self, *labels: str) -> Array:
        return _among(self.dep, labels)

    def child(self, *labels: str) -> Array:
        """Each token's last child with one of the labels, or else the token itself."""
        found = self.index.copy()
        children = np.flatnonzero(self.has_dep(*labels))
        found[self.head[children]] = children
        return found

    def children(self, parents: Array, allowed: Array, near: Array | None) -> tuple[Array, Array]:
        """Rows of `parents` and their allowed children; only the closest to `near`, if given."""
        size = len(self.index)
        keys = np.sort(
            (self.head * size + self.index)[allowed & self.is_word & (self.head != self.index)]
        )
        low, high = (np.searchsorted(keys, (parents + step) * size) for step in (0, 1))
        if near is not None:
            middle = np.searchsorted(keys, parents * size + near)
            low, high = (
                np.maximum(low, middle - MAX_SIBLINGS),
                np.minimum(high, middle + MAX_SIBLINGS),
            )
        counts = high - low
        rows = np.repeat(np.arange(len(parents)), counts)
        positions = np.arange(len(rows)) + np.repeat(low - np.cumsum(counts) + counts, counts)
        return rows, keys[positions] % max(size, 1)


def _among(values: Array, labels: Sequence[str]) -> Array:
    ids = np.array([get_string_id(label) for label in labels], np.uint64)
    return (values[:, None] == ids).any(axis=1)


def find_pairs(docs: Sequence[Doc], verbs: Sequence[Sequence[int]] | None = None) -> Pairs:
    """Pair the Docs' verbs, or the given tokens of each Doc, with their candidates."""
    forest = Forest(docs)
    if verbs is None:
        chosen = np.flatnonzero(_among(forest.tag, VERB_TAGS) & ~forest.has_dep(*NOT_PREDICATES))
    else:
        starts = forest.offsets.tolist()
        chosen = np.array([starts[n] + i for n, own in enumerate(verbs) for i in own], np.int64)
    verb, word, governor, path = _candidates(forest, chosen)
    order = np.lexsort((word, verb))
    verb, word, governor, path = verb[order], word[order], governor[order], path[order]
    inner = forest.child("pobj", "pcomp", "mark")[word]
    features = _features(forest, verb, word, inner, governor, path)
    is_complement = (
        (forest.head[word] == verb) & forest.has_dep(*COMPLEMENTS)[word] & (word != verb)
    )
    return Pairs(verb, word, inner, features, is_complement, forest.offsets)


def _candidates(forest: Forest, verbs: Array) -> list[Array]:
    """Each candidate's verb, word, the ancestor of the verb that it hangs from, and path."""
    rows, children = forest.children(verbs, ~forest.has_dep("punct"), None)
    found = [
        (verbs, verbs, verbs, np.zeros(len(verbs), np.uint64)),
        (verbs[rows], children, verbs[rows], mixed(forest.dep[children])),
    ]
    borrowed = forest.has_dep(*BORROWED, *BORROWED_MODIFIERS)
    on_noun = forest.has_dep(*NOUN_CLAUSES)
    looks_up = (~forest.has_subject | on_noun | forest.has_dep("parataxis")) & (
        forest.head != forest.index
    )
    below, path = verbs, np.ones(len(verbs), np.uint64)
    for _ in range(MAX_CLIMB):
        going = looks_up[below]
        verbs, below, path = verbs[going], below[going], path[going]
        if not len(verbs):
            break
        # A longer chain of conjuncts is no new kind of path.
        repeated = (below != verbs) & (path == mixed(np.ones(len(path)), forest.dep[below]))
        path = np.where(repeated, path, mixed(path, forest.dep[below]))
        above = forest.head[below]
        found.append((verbs, above, above, path))
        going = ~on_noun[below]
        verbs, below, above, path = verbs[going], below[going], above[going], path[going]
        rows, words = forest.children(above, borrowed, below)
        rows, words = rows[words != below[rows]], words[words != below[rows]]
        side = words < above[rows]
        found.append((verbs[rows], words, above[rows], mixed(path[rows], forest.dep[words], side)))
        below = above
    return [np.concatenate(column) for column in zip(*found, strict=True)]


def _features(
    forest: Forest, verb: Array, word: Array, inner: Array, governor: Array, path: Array
) -> Array:
    frame = np.zeros(len(forest.index), np.int64)
    for bit, label in enumerate(FRAME):
        frame[forest.head[forest.dep == get_string_id(label)]] |= 1 << bit
    particle = forest.child("prt")[verb]
    lemma = mixed(forest.lemma[verb], forest.norm[particle] * (particle != verb))
    tag, dep = forest.tag[verb], forest.dep[word]
    before = word < verb
    passive = (forest.child("auxpass")[verb] != verb) | (
        _among(tag, ["VBN"]) & (forest.child("aux")[verb] == verb)
    )
    has_object = forest.child("dobj", "ccomp")[verb] != verb
    preposition = forest.norm[word] * forest.has_dep("prep", "dative", "agent")[word]
    distance = np.log2(np.abs(word - verb) + 1).astype(np.int64).clip(0, 5)
    templates = [
        (path, before),
        (path, before, passive, tag),
        (path, frame[verb], passive),
        (path, frame[governor], forest.has_subject[verb]),
        (path, forest.lemma[governor] * (governor != verb)),
        (path, forest.tag[word], forest.dep[verb]),
        (distance, before, dep),
        (lemma,),
        (lemma, dep, passive, preposition),
        (lemma, passive, has_object, before),
        (dep, forest.lemma[word]),
        (dep, forest.lemma[inner] * (inner != word)),
    ]
    hashes = [mixed(np.full(len(verb), n), *columns) for n, columns in enumerate(templates)]
    return np.stack(hashes, axis=1) >> np.uint64(32)
