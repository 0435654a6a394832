"""Simple sentences, copied from the source by the marks that the clause head gives."""

from dataclasses import dataclass
from typing import Any

from spacy.tokens import Token

from ...records import Anchor, Item
from ..events import token_dict
from ..status.reader import StatusReader
from ..tree import Sentence, Tree
from .inflection import Inflect, uninflected
from .parts import Marks
from .splitter import Draft, Splitter, unsplit
from .teacher import can_be_split, taught_marks


@dataclass(frozen=True, repr=False)
class Clause:
    text: str
    tokens: list[Token]
    verb: Token

    def to_dict(self) -> dict[str, Any]:
        tokens = [token_dict(token) for token in self.tokens]
        return {"text": self.text, "verb": token_dict(self.verb), "tokens": tokens}

    @classmethod
    def from_item(cls, anchor: Anchor, item: Item) -> "Clause":
        verb, text, offsets = item
        return cls(text, list(dict.fromkeys(map(anchor.token, offsets))), anchor.token(verb))

    def __hash__(self) -> int:
        return hash((self.verb, self.text))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Clause({self.text!r})"


def split(
    tree: Tree, marks: dict[int, Marks], statuses: StatusReader, inflect: Inflect
) -> list[tuple[Sentence, list[Draft]]]:
    """The clauses of each sentence, given the marks of each predicate."""
    splitter, waiting, found = Splitter(statuses, inflect), sorted(marks, reverse=True), []
    for sentence in tree.sents:
        own, last = {}, sentence.words[-1].i
        while waiting and waiting[-1] <= last:
            i = waiting.pop()
            own[i] = marks[i]
        is_complex = own and can_be_split(sentence)
        drafts = splitter.clauses(sentence, own) if is_complex else unsplit(sentence)
        found.append((sentence, drafts))
    return found


def taught_clauses(
    tree: Tree, statuses: StatusReader, inflect: Inflect = uninflected
) -> list[Draft]:
    """The clauses that the rules read off the parse, with no network."""
    sentences = split(tree, taught_marks(tree), statuses, inflect)
    return [draft for _, drafts in sentences for draft in drafts]
