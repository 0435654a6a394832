"""The phrases that may belong to a predicate, found in the parse with array operations."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .block import Array
from .encoder import mixed
from .forest import SUBJECTS, Forest, among

VERB_TAGS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ"})
NOT_PREDICATES = ("aux", "auxpass", "compound", "nmod", "case", "punct")
NOUN_CLAUSES = ("relcl", "acl", "amod", "appos")
# What a verb can borrow from the words above it, as "Ann" in "Ann came and tried to help".
BORROWED = (*SUBJECTS, "dobj", "dative", "attr", "aux", "auxpass", "neg", "advmod", "npadvmod")
BORROWED_MODIFIERS = ("prep", "advcl", "poss")
# What a parser often hangs too low: "ate the soup with a spoon".
LOOSE = ("prep", "advcl", "advmod", "npadvmod", "acl", "relcl", "xcomp", "ccomp", "dep", "appos")
# These bound the pairs of one predicate, which keeps time linear in any sentence.
MAX_CLIMB, MAX_DESCENT, MAX_CHILDREN, MAX_SIBLINGS = 6, 4, 20, 8


class Candidates(NamedTuple):
    predicate: Array
    word: Array  # heads the phrase
    governor: Array  # the predicate, or its ancestor that the phrase hangs from
    branch: Array  # where the word is an ancestor, its child that leads to the predicate
    path: Array  # a hash of the way from the predicate to the word

    def only(self, rows: Array) -> "Candidates":
        return Candidates(*[column[rows] for column in self])


def find_verbs(forest: Forest) -> Array:
    is_verb = forest.has_tag(*VERB_TAGS) & ~among(forest.norm, "according")
    return np.flatnonzero(is_verb & ~forest.has_dep(*NOT_PREDICATES))


def find_candidates(forest: Forest, predicates: Array, *, wide: bool) -> Candidates:
    """Sorted by predicate, then by word. Each predicate is a candidate of its own.

    `wide` adds the phrases that would be the predicate's if the parser has erred.
    """
    family = forest.family(~forest.has_dep("punct", "det"))
    rows, children = family.children(predicates, predicates, MAX_CHILDREN)
    own = _direct(predicates[rows], children, mixed(forest.dep[children]))
    found = [_direct(predicates, predicates, np.zeros(len(predicates), np.uint64)), own]
    found += _above(forest, predicates)
    if wide:
        found += [*_below(forest, own), *_beside(forest, predicates)]
    joined = Candidates(*map(np.concatenate, zip(*found, strict=True)))
    _, first = np.unique(joined.predicate * len(forest.index) + joined.word, return_index=True)
    return joined.only(first)


def _direct(predicates: Array, words: Array, path: Array) -> Candidates:
    return Candidates(predicates, words, predicates, predicates, path)


def _above(forest: Forest, predicates: Array) -> Iterator[Candidates]:
    family = forest.family(forest.has_dep(*BORROWED, *BORROWED_MODIFIERS))
    on_noun, is_verb = forest.has_dep(*NOUN_CLAUSES), forest.has_tag(*VERB_TAGS)
    looks_up = ~forest.has_subject | on_noun | forest.has_dep("parataxis")
    looks_up &= forest.head != forest.index
    # A noun borrows only from a light verb: "made a decision".
    predicates = predicates[(is_verb | on_noun | forest.has_dep("dobj", "nsubjpass"))[predicates]]
    below, path = predicates, np.ones(len(predicates), np.uint64)
    first_steps = mixed(np.ones(len(forest.dep), np.uint64), forest.dep)
    for _ in range(MAX_CLIMB):
        going = looks_up[below]
        predicates, below, path = predicates[going], below[going], path[going]
        if not len(predicates):
            break
        # A longer chain of conjuncts is no new kind of path.
        repeated = (below != predicates) & (path == first_steps[below])
        path = np.where(repeated, path, mixed(path, forest.dep[below]))
        above = forest.head[below]
        fits = ~is_verb[above] | ~is_verb[predicates] | forest.has_dep("parataxis")[below]
        yield Candidates(predicates[fits], above[fits], above[fits], below[fits], path[fits])
        going = ~on_noun[below]
        predicates, below, above, path = predicates[going], below[going], above[going], path[going]
        rows, words = family.children(above, below, MAX_SIBLINGS)
        is_sibling = words != below[rows]
        rows, words = rows[is_sibling], words[is_sibling]
        paths = mixed(path[rows], forest.dep[words], words < above[rows])
        yield Candidates(predicates[rows], words, above[rows], predicates[rows], paths)
        below = above


def _below(forest: Forest, children: Candidates) -> Iterator[Candidates]:
    """The phrases that end those after the predicate."""
    last = forest.index.copy()
    np.maximum.at(last, forest.head[forest.is_solid], forest.index[forest.is_solid])
    is_loose, is_clause = forest.has_dep(*LOOSE) & ~among(forest.norm, "of"), forest.has_subject
    going = children.word > children.predicate
    predicates, above, top = children.predicate[going], children.word[going], children.path[going]
    for depth in range(MAX_DESCENT):
        going = (last[above] != above) & ~(is_clause[above] & (depth > 0))
        predicates, above, top = predicates[going], last[above[going]], top[going]
        if not len(predicates):
            break
        if len(fits := is_loose[above].nonzero()[0]):
            path = mixed(top[fits], np.array(depth), forest.dep[above[fits]])
            yield _direct(predicates[fits], above[fits], path)


def _beside(forest: Forest, predicates: Array) -> Iterator[Candidates]:
    """The phrases just outside the predicate's own."""
    is_content = forest.is_solid & ~forest.has_dep("cc", "mark", "det", "conj", "ROOT")
    sides = [
        (forest.right[predicates] + 1, forest.following(forest.is_solid), forest.left),
        (forest.left[predicates] - 1, forest.previous(forest.is_solid), forest.right),
    ]
    for side, (outside, solid, edges) in enumerate(sides):
        token = solid.take(outside, mode="clip")
        words = forest.widest(edges)[token]
        fits = (forest.sentence_first[words] == forest.sentence_first[predicates]) & (
            is_content[words] & (edges[words] == token)
        )
        words, own = words[fits], predicates[fits]
        yield _direct(
            own, words, mixed(np.full(len(own), side), forest.dep[own], forest.dep[words])
        )
