"""Pairs of a predicate and a phrase that may belong to it, with their features."""

from dataclasses import dataclass

import numpy as np

from .block import Array
from .candidates import Candidates, find_candidates
from .encoder import mixed
from .features import Templates, bucket
from .forest import SUBJECTS, Forest

FRAME = (*SUBJECTS, "auxpass", "dobj", "dative", "ccomp", "xcomp", "attr", "acomp", "oprd", "agent")
TEMPLATES = Templates(
    "path before",
    "path before passive tag",
    "path frame passive",
    "path governor_frame has_subject",
    "path governor_lemma",
    "path word_tag dep",
    "distance before word_dep length",
    "lemma",
    "lemma word_dep passive preposition",
    "lemma passive has_object before",
    "word_dep word_lemma is_child",
    "word_dep inner_lemma",
    "is_child word_dep preposition parent_lemma",
)


@dataclass
class Pairs:
    """Rows are sorted by predicate, then by word. Each predicate is also paired with itself."""

    forest: Forest
    predicate: Array
    word: Array  # heads the phrase
    inner: Array  # the word's object if it is a preposition, its marker if a clause
    first: Array  # the phrase's first token and its last, by the parse
    last: Array
    features: Array

    def keys(self) -> Array:
        return self.predicate * len(self.forest.index) + self.word

    def add_features(self, templates: Templates, **columns: Array) -> None:
        self.features = np.concatenate([self.features, templates.hashes(columns)], axis=1)


def find_pairs(forest: Forest, predicates: Array, *, wide: bool = False) -> Pairs:
    return paired(forest, find_candidates(forest, predicates, wide=wide))


def paired(forest: Forest, found: Candidates) -> Pairs:
    inner = forest.child("pobj", "pcomp", "mark")[found.word]
    first, last = _extents(forest, found)
    features = TEMPLATES.hashes(_columns(forest, found, inner, first, last))
    return Pairs(forest, found.predicate, found.word, inner, first, last, features)


def _extents(forest: Forest, found: Candidates) -> tuple[Array, Array]:
    """Each phrase less the branch that holds the predicate, and less marks at its ends."""
    word, predicate = found.word, found.predicate
    first, last = forest.left[word], forest.right[word]
    last = np.where((word < predicate) & (predicate <= last), forest.left[found.branch] - 1, last)
    first = np.where(
        (first <= predicate) & (predicate < word), forest.right[found.branch] + 1, first
    )
    first = forest.following(forest.is_solid)[np.minimum(first, word)]
    last = forest.previous(forest.is_solid)[np.maximum(last, word)]
    return np.minimum(first, word), np.maximum(last, word)


def _columns(
    forest: Forest, found: Candidates, inner: Array, first: Array, last: Array
) -> dict[str, Array]:
    verb, word, governor = found.predicate, found.word, found.governor
    frame = np.zeros(len(forest.index), np.int64)
    np.bitwise_or.at(frame, forest.head, forest.dep_bits(*FRAME))
    particle, parent = forest.child("prt"), forest.head[word]
    is_bare_participle = forest.has_tag("VBN") & (forest.child("aux") == forest.index)
    return {
        "path": found.path,
        "before": word < verb,
        "passive": ((forest.child("auxpass") != forest.index) | is_bare_participle)[verb],
        "tag": forest.tag[verb],
        "dep": forest.dep[verb],
        "lemma": mixed(forest.lemma, forest.norm[particle] * (particle != forest.index))[verb],
        "frame": frame[verb],
        "has_subject": forest.has_subject[verb],
        "has_object": forest.child("dobj", "ccomp")[verb] != verb,
        "governor_frame": frame[governor],
        "governor_lemma": forest.lemma[governor] * (governor != verb),
        "is_child": parent == verb,
        "parent_lemma": forest.lemma[parent] * (parent != verb) * (governor == verb),
        "word_tag": forest.tag[word],
        "word_dep": forest.dep[word],
        "word_lemma": forest.lemma[word],
        "inner_lemma": forest.lemma[inner] * (inner != word),
        "preposition": (forest.norm * forest.has_dep("prep", "dative", "agent"))[word],
        "distance": bucket(np.maximum(first - verb, verb - last)),
        "length": np.minimum(last - first, 2),
    }
