"""Events and their arguments, from the labels that the role head gives to phrases."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from spacy.tokens import Span, Token

from ..records import Anchor, Item
from ..words import word_set
from .phrases import child, phrase, trimmed

Status = Literal["asserted", "negated", "uncertain"]
CORE_ROLES = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4", "ARG5")
# In "a lot of rice" and "two of the dogs", the word after "of" carries the concept.
QUANTITY_TAGS = ("CD", "DT", "JJ", "JJR", "JJS")
QUANTITY_NOUNS = word_set(
    """amount billion bit bunch couple dozen half handful hundred kind lot majority million
    number piece plenty portion rest series sort thousand type variety"""
)


def span_dict(span: Span) -> dict[str, Any]:
    return {"text": span.text, "start": span.start_char, "end": span.end_char}


def token_dict(token: Token) -> dict[str, Any]:
    return {"text": token.text, "start": token.idx, "end": token.idx + len(token)}


@dataclass(frozen=True, repr=False)
class Argument:
    role: str
    span: Span
    head: Token
    root: Token  # heads the span in the parse: "to" in "to her children"

    @property
    def conjuncts(self) -> list[Span]:
        """The parts of a coordinated argument; empty for any other."""
        words = sorted(word for word in (self.head, *self.head.conjuncts) if word in self.span)
        if len(words) < 2:
            return []
        doc, parts = self.span.doc, []
        for word in words:
            start = max(word.left_edge.i, self.span.start)
            joints = [w.left_edge.i for w in word.rights if w.dep_ in ("cc", "conj")]
            end = min(word.right_edge.i + 1, self.span.end, *joints)
            parts.append(doc[slice(*trimmed(doc, start + (doc[start].dep_ == "preconj"), end))])
        return parts

    def to_dict(self) -> dict[str, Any]:
        concept = self.head._.concept
        return {
            "role": self.role,
            **span_dict(self.span),
            "head": token_dict(self.head),
            "concept": concept.to_dict() if concept else None,
        }

    def __repr__(self) -> str:
        return f"Argument({self.role}: {self.span.text!r})"


@dataclass(frozen=True, repr=False)
class Event:
    predicate: Token
    lemma: str
    args: list[Argument]
    status: Status

    def with_head(self, argument: Argument, head: Token) -> "Event":
        args = [replace(arg, head=head) if arg is argument else arg for arg in self.args]
        return replace(self, args=args)

    def to_dict(self) -> dict[str, Any]:
        return {
            "predicate": token_dict(self.predicate),
            "lemma": self.lemma,
            "status": self.status,
            "args": [argument.to_dict() for argument in self.args],
        }

    def to_item(self, anchor: Anchor) -> Item:
        args = [
            [arg.role, *anchor.bounds(arg.span), anchor.offset(arg.head), anchor.offset(arg.root)]
            for arg in self.args
        ]
        return [anchor.offset(self.predicate), self.lemma, self.status, args]

    @classmethod
    def from_item(cls, anchor: Anchor, item: Item) -> "Event":
        verb, lemma, status, args = item
        arguments = [
            Argument(role, anchor.span(start, end), anchor.token(head), anchor.token(root))
            for role, start, end, head, root in args
        ]
        return cls(anchor.token(verb), lemma, arguments, status)

    def __hash__(self) -> int:
        return hash((self.predicate, self.lemma))

    def __repr__(self) -> str:
        args = "".join(f", {arg.role}={arg.span.text!r}" for arg in self.args)
        return f"Event({self.lemma!r}{args}, status={self.status!r})"


def event_lemma(verb: Token) -> str:
    particle = child(verb, "prt")
    lemma = verb.lemma_.lower()
    return f"{lemma} {particle.lower_}" if particle else lemma


def arguments(verb: Token, labelled: Iterable[tuple[int, str, float]]) -> list[Argument]:
    """Take labels likeliest first, so that no spans overlap and no numbered role repeats."""
    doc = verb.doc
    found: list[Argument] = []
    roles: set[str] = set()
    taken = {verb.i}
    if verb.dep_ == "relcl" and any(word.left_edge.tag_ == "WP$" for word in verb.lefts):
        taken.add(verb.head.i)  # in "a man whose dog died", the man did not
    for index, role, _ in labelled:
        if index in taken or (role in roles and role in CORE_ROLES):
            continue
        root = doc[index]
        start, end = phrase(root, verb)
        if not start <= index < end or any(
            a.span.start < end and start < a.span.end for a in found
        ):
            continue
        span = doc[start:end]
        found.append(Argument(role, span, _concept_head(root, span), root))
        roles.add(role)
        taken.add(index)
    return sorted(found, key=lambda argument: argument.span.start)


def of_object(noun: Token) -> Token | None:
    """ "soup", given "bowl" in "a bowl of soup"."""
    following = next(noun.rights, None)
    return child(following, "pobj") if following is not None and following.lower_ == "of" else None


def _concept_head(root: Token, span: Span) -> Token:
    head = root
    while head.pos_ == "ADP" and (inner := child(head, "pobj", "prep")) and inner.i < span.end:
        head = inner
    while head.tag_ in QUANTITY_TAGS or head.lemma_ in QUANTITY_NOUNS:
        inner = of_object(head)
        if inner is None or inner.i >= span.end:
            break
        head = inner
    return head
