"""Noun phrases, found by their tags, and whether one stands for another."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from spacy.tokens import Token

from ...concepts.annotation import get_concepts
from ...reading.fillers import SUBJECT_CASE
from ...reading.status.polarity import UP
from ...reading.status.quantifiers import WORDS as QUANTIFIERS
from ...words import word_set
from ..proving.narrowing import NOT_SO

ARTICLES = word_set("a an the this that these those some")
HEAD_TAGS = word_set("NN NNS NNP NNPS PRP CD FW")
OPENING_TAGS = word_set("DT PDT PRP$ PRP")
INNER_DEPS = word_set("amod compound nummod poss case quantmod nmod")
# What is left of a chance if the hypothesis's phrase says less, or has another number.
EXACT, WIDER, DOUBTFUL = 1.0, 0.9, 0.55
Name = str | tuple[str, ...]  # a head, or the keys of a whole phrase


def key(token: Token) -> str:
    """The same for a singular and its plural, even where the tagger has erred."""
    word = token.lemma_ if token.tag_ == "NNS" else SUBJECT_CASE.get(token.lower_, token.text)
    return re.sub("(?<=..)[es]+$", "", re.sub("ies$", "y", word.lower()))


class Phrase:
    def __init__(self, tokens: Sequence[Token], head: Token) -> None:
        self.tokens, self.head = tokens, head
        self.start, self.end = tokens[0].i, tokens[-1].i + 1
        said = [t for t in tokens if t == head or not (t.is_punct or t.lower_ in ARTICLES)]
        self.keys, self.head_key = tuple(map(key, said)), key(head)
        self.before = {own for own, t in zip(self.keys, said, strict=True) if t.i < head.i}
        self.after = self.keys[sum(t.i <= head.i for t in said) :]
        self.is_plural, self._is_singular = head.tag_ == "NNS", head.tag_ == "NN"
        self._lemma = head.lemma_.lower()
        # Only a phrase that `answers_to` one of these can fit it.
        self.names: tuple[Name, ...] = self.keys, self.head_key, self._lemma

    @cached_property
    def text(self) -> str:
        return self.head.doc[self.start : self.end].text

    @cached_property
    def is_particular(self) -> bool:
        """It names or counts, so it cannot be a mere part of a predicate."""
        words = (token for token in self.tokens if token.lower_ != "one")  # "is one of"
        return any(token.tag_ in ("NNP", "NNPS", "PRP", "CD") for token in words)

    @cached_property
    def _can_widen(self) -> bool:
        """A red car is a car, but neither "every red car" nor "a toy car" can lose its word."""
        words = [token.lower_ for token in self.tokens]
        quantifiers = (QUANTIFIERS[word] for word in words if word in QUANTIFIERS)
        is_ranked = any(token.tag_ in ("JJS", "RBS") for token in self.tokens)
        return NOT_SO.isdisjoint(words) and not is_ranked and all(q[0] == UP for q in quantifiers)

    @cached_property
    def _kinds(self) -> set[str]:
        paths = get_concepts(self.head)
        return {concept.name for concept in paths[0]} if paths else set()

    @property
    def answers_to(self) -> set[Name]:
        return {self.keys, self.head_key, *self._kinds}

    def fit(self, wanted: "Phrase", *, exactly: bool) -> float:
        """Whether what holds of this phrase holds of the wanted one; 0 if not."""
        number = DOUBTFUL if wanted.is_plural and self._is_singular else EXACT
        if self.keys == wanted.keys:
            return number
        if exactly or not wanted.before <= self.before or wanted.after not in ((), self.after):
            return 0.0
        is_kind = self.head_key == wanted.head_key or wanted._lemma in self._kinds
        return WIDER * number if is_kind and self._can_widen else 0.0


def find_phrases(tokens: Sequence[Token]) -> Iterator[Phrase]:
    run: list[Token] = []
    for token in tokens:
        is_inner = _is_head(token) or token.tag_ in OPENING_TAGS or _is_modifier(token, run)
        if run and (not is_inner or _opens(token, run[-1])):
            yield from _closed(run)
            run = []
        if is_inner:
            run.append(token)
    yield from _closed(run)


def _is_head(token: Token) -> bool:
    return token.tag_ in HEAD_TAGS or token.text[0].isupper() and token.lower_ not in ARTICLES


def _is_modifier(token: Token, run: list[Token]) -> bool:
    if token.tag_ in ("HYPH", "POS") or token.dep_ == "cc" and token.head.pos_ != "VERB":
        return bool(run)
    return token.dep_ in INNER_DEPS and token.tag_ != "IN" or token.head.dep_ == "amod"


def _opens(token: Token, before: Token) -> bool:
    if before.tag_ in ("CC", "PDT", "HYPH") or token.tag_ in ("POS", "CC"):
        return False
    return token.tag_ in OPENING_TAGS or before.tag_ == "PRP" or before.dep_ == "dative"


def _closed(run: list[Token]) -> Iterator[Phrase]:
    while run and not _is_head(run[-1]):
        run = run[:-1]
    if run:
        yield Phrase(run, run[-1])
