"""A parsed Doc as plain Python objects, on which rules run several times faster than on Tokens."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from spacy.tokens import Doc, Token
from spacy.vocab import Vocab

from ..network.block import Array
from ..network.forest import token_table

MEMORY_SIZE = 40_000
IOB = ("", "I", "O", "B")


class Word:
    """The part of `Token` that rules read, under the same names."""

    __slots__ = (
        "children", "dep_", "doc", "ent_iob_", "ent_type_", "head", "i", "idx", "is_punct",
        "is_quote", "is_sent_start", "is_space", "is_title", "left_edge", "lefts", "lemma_",
        "like_num", "lower_", "norm_", "pos_", "right_edge", "rights", "tag_", "text",
        "whitespace_",
    )  # fmt: skip
    doc: "Tree"
    i: int
    idx: int
    text: str
    lower_: str
    norm_: str
    lemma_: str
    whitespace_: str
    tag_: str
    pos_: str
    dep_: str
    ent_type_: str
    ent_iob_: str
    is_punct: bool
    is_quote: bool
    is_space: bool
    is_title: bool
    like_num: bool
    is_sent_start: bool
    head: "Word"
    left_edge: "Word"
    right_edge: "Word"
    lefts: "tuple[Word, ...]"
    rights: "tuple[Word, ...]"
    children: "tuple[Word, ...]"

    def nbor(self, step: int = 1) -> "Word":
        return self.doc[self.i + step]

    @property
    def subtree(self) -> "Iterator[Word]":
        """In no fixed order."""
        waiting = [self]
        while waiting:
            yield (word := waiting.pop())
            waiting += word.children

    def __lt__(self, other: "Word") -> bool:
        return self.i < other.i

    def __repr__(self) -> str:
        return self.text


AnyToken = Token | Word
Node = TypeVar("Node", Token, Word)


class Sentence(NamedTuple):
    words: list[Word]
    text: str

    @property
    def root(self) -> Word:
        word = self.words[0]
        while word.head is not word:
            word = word.head
        return word


class Tree(list[Word]):
    """The words of one Doc. It holds no part of the Doc or its vocabulary."""

    @classmethod
    def from_doc(cls, doc: Doc) -> "Tree":
        return cls.from_table(token_table(doc), doc.vocab)

    @classmethod
    def from_table(cls, table: Array, vocab: Vocab) -> "Tree":
        tree = cls(Word() for _ in range(len(table)))
        if len(_strings) + len(_spellings) > MEMORY_SIZE:
            _strings.clear()
            _spellings.clear()
        for i, (word, row) in enumerate(zip(tree, table.tolist(), strict=True)):
            _, dep, tag, lemma, norm, orth, pos, label, iob, opens, word.idx, spaced, _, _ = row
            try:
                word.text, word.lower_, flags = _spellings[orth]
                word.norm_, word.lemma_ = _strings[norm], _strings[lemma]
                word.tag_, word.pos_, word.dep_ = _strings[tag], _strings[pos], _strings[dep]
                word.ent_type_ = _strings[label]
            except KeyError:
                word.text, word.lower_, flags = _spellings[orth] = _spelling(vocab, orth)
                keys = (norm, lemma, tag, pos, dep, label)
                names = [vocab.strings[key] for key in keys]
                word.norm_, word.lemma_, word.tag_, word.pos_, word.dep_, word.ent_type_ = names
                _strings.update(zip(keys, names, strict=True))
            word.is_punct, word.is_quote, word.is_space, word.is_title, word.like_num = flags
            word.doc, word.i, word.ent_iob_ = tree, i, IOB[iob]
            word.is_sent_start, word.whitespace_ = opens == 1 or not i, " " if spaced else ""
            word.children = word.lefts = word.rights = ()
            word.left_edge = word.right_edge = word
        tree._link(table[:, 0].astype("int64").tolist())
        return tree

    def _link(self, steps: list[int]) -> None:
        families: dict[Word, list[Word]] = {}
        for word, step in zip(self, steps, strict=True):
            if word in families:  # those so far are on its left
                word.lefts = tuple(families[word])
                word.left_edge = word.lefts[0].left_edge
            word.head = self[word.i + step]
            if step:
                families.setdefault(word.head, []).append(word)
        for word in reversed(self):
            if word in families:
                word.children = tuple(families[word])
                if rights := word.children[len(word.lefts) :]:
                    word.rights, word.right_edge = rights, rights[-1].right_edge

    def release(self) -> None:
        """Undo the links upward, so that the words are freed without the garbage collector."""
        for word in self:
            del word.doc, word.head, word.left_edge, word.right_edge

    @cached_property
    def text(self) -> str:
        return "".join([word.text + word.whitespace_ for word in self])

    @cached_property
    def sents(self) -> list[Sentence]:
        starts = [word.i for word in self if word.is_sent_start]
        parts = (self[start:end] for start, end in pairwise([*starts, len(self)]))
        return [Sentence(own, self.text[own[0].idx : end_char(own[-1])]) for own in parts]


def end_char(word: AnyToken) -> int:
    return word.idx + len(word.text)


# By hash. A hash means the same string in every vocabulary, so one cache serves all.
_strings: dict[int, str] = {}
_spellings: dict[int, tuple[str, str, tuple[bool, ...]]] = {}


def _spelling(vocab: Vocab, orth: int) -> tuple[str, str, tuple[bool, ...]]:
    word: Any = vocab[orth]
    flags = (word.is_punct, word.is_quote, word.is_space, word.is_title, word.like_num)
    return word.text, word.lower_, flags
