"""Examples rewritten as users' text often is: recased, wrapped, or cut down to headlines."""

import random
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc, Span, Token
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from spacy.util import registry

from ..reading.gold import NOUN, VERB, gold_roles, set_gold_roles
from ..reading.grammar import is_plural
from ..reading.phrases import child
from ..words import with_s
from .docs import bare
from .spellings import capitals, curly, lower, title

CURLY_SHARE, WRAPPED_SHARE, HEADLINE_SHARE = 0.08, 0.2, 0.3
HEADLINE_SPELLINGS: list[Callable[[str], str]] = [str, title, title, capitals]
OTHER_SPELLINGS = [lower, lower, capitals, title, title]
LONGEST_HEADLINE = 22
LINE_WIDTHS = (30, 90)


@registry.batchers("hicon.varied_batches.v1")
def make_batcher(size: int, share: float) -> Callable[[Iterable[Example]], Iterator[list[Example]]]:
    return partial(varied_batches, size=size, share=share)


def varied_batches(examples: Iterable[Example], size: int, share: float) -> Iterator[list[Example]]:
    """Each epoch, another `share` of the examples is rewritten."""
    examples = list(examples)
    known = {label for example in examples for label in _labels(example)}
    varied = (
        variant
        for example in examples
        for variant in (variants(example.reference) if random.random() < share else [example])
        if variant is example or known >= _labels(variant)
    )
    yield from minibatch_by_words(varied, size)


def _labels(example: Example) -> set[int]:
    return set(map(int, np.unique(example.reference.to_array(["TAG", "DEP"]))))


def variants(reference: Doc) -> list[Example]:
    kind = random.random() if reference.has_annotation("DEP") else 1
    if kind < CURLY_SHARE:  # spaCy aligns only texts that differ in case and white space
        words = _respelled_words(reference, curly)
        changes = {token.i: (words[token.i], token.tag_) for token in reference}
        return [respelled(_rebuilt(reference, list(reference), changes), str)]
    kind -= CURLY_SHARE
    if kind < WRAPPED_SHARE:
        return [respelled(wrapped(reference, random.randint(*LINE_WIDTHS)), str)]
    if kind < WRAPPED_SHARE + HEADLINE_SHARE:
        short = filter(_could_be_headline, reference.sents)
        return [respelled(headline(s), random.choice(HEADLINE_SPELLINGS)) for s in short]
    return [respelled(reference, random.choice(OTHER_SPELLINGS))]


def _could_be_headline(sentence: Span) -> bool:
    has_subject = child(sentence.root, "nsubj", "nsubjpass") is not None
    return has_subject and len(sentence) <= LONGEST_HEADLINE


def respelled(reference: Doc, spell: Callable[[str], str]) -> Example:
    return Example(bare(reference, reference.vocab, _respelled_words(reference, spell)), reference)


def _respelled_words(doc: Doc, spell: Callable[[str], str]) -> list[str]:
    text = spell(doc.text)
    return [text[token.idx : token.idx + len(token)] for token in doc]


def wrapped(reference: Doc, width: int) -> Doc:
    tokens: list[Token | None] = []
    line_start = 0
    for token in reference:
        is_full = token.idx + len(token) - line_start > width and not token.is_space
        if is_full and tokens and token.nbor(-1).whitespace_:
            tokens.append(None)
        if token.is_space or (tokens and tokens[-1] is None):
            line_start = token.idx
        tokens.append(token)
    return _rebuilt(reference, tokens, {})


def headline(sentence: Span) -> Doc:
    """With no articles, auxiliary "be" or full stop, and in the present tense."""
    root = sentence.root
    kept = [token for token in sentence if not _is_dropped(token, root)]
    changes = {}
    if root.tag_ == "VBD" and root.lemma_ not in ("be", "have") and (who := child(root, "nsubj")):
        is_bare = is_plural(who) or who.lower_ == "i"
        changes[root.i] = (root.lemma_, "VBP") if is_bare else (with_s(root.lemma_), "VBZ")
    return _rebuilt(sentence.doc, list(kept), changes)


def _is_dropped(token: Token, root: Token) -> bool:
    is_helper = token.head == root and token.dep_ in ("aux", "auxpass") and token.lemma_ == "be"
    is_slight = token.lower_ in ("a", "an", "the", ".") or token.is_space or is_helper
    return is_slight and token != root and not token.n_lefts + token.n_rights


def _rebuilt(source: Doc, tokens: list[Token | None], changes: dict[int, tuple[str, str]]) -> Doc:
    """A Doc of these tokens, where None is a line break, with some words and tags changed."""
    places = {token.i: n for n, token in enumerate(tokens) if token is not None}
    rows = []
    for n, (token, following) in enumerate(pairwise([*tokens, None])):
        if token is None:
            rows.append(("\n", False, "_SP", "SPACE", "\n", "dep", n - 1))
            continue
        word, tag = changes.get(token.i, (token.text, token.tag_))
        spaced = following is not None and following.idx > token.idx + len(token)
        rows.append((word, spaced, tag, token.pos_, token.lemma_, token.dep_, places[token.head.i]))
    words, spaces, tags, pos, lemmas, deps, heads = map(list, zip(*rows, strict=True))
    doc = Doc(
        source.vocab, words, spaces, tags=tags, pos=pos, lemmas=lemmas, deps=deps, heads=heads
    )
    for i, n in places.items():
        if doc[n].tag == source[i].tag:
            doc[n].norm_ = source[i].norm_
    old = list(places)

    def moved(spans: Iterable[Span]) -> list[Span]:
        bounds = ((bisect_left(old, s.start), bisect_left(old, s.end), s.label) for s in spans)
        return [
            Span(doc, places[old[a]], places[old[b - 1]] + 1, own) for a, b, own in bounds if a < b
        ]

    doc.set_ents(moved(source.ents))
    set_gold_roles(
        doc,
        (
            [
                Span(
                    doc, places[i], places[i] + 1, NOUN if own.is_noun else VERB, kb_id=own.roleset
                ),
                *moved(own.args),
            ]
            for i, own in gold_roles(source).items()
            if i in places
        ),
    )
    return doc
