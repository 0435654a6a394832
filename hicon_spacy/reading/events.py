"""Events and their arguments, as users read them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from spacy.tokens import Span, Token

from ..records import Anchor, Item
from .phrases import trimmed

# The name of the factory whose records these are.
EVENTS = "srl_args"
Status = Literal["asserted", "negated", "uncertain"]
CORE_ROLES = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4", "ARG5")
# Places in a stored event, and in each of its arguments.
STATUS, ARGS, MENTION = 2, 3, 4


def verb_of(lemma: str) -> str:
    """An event's lemma, less the adjective of "be full"."""
    return "be" if lemma.startswith("be ") else lemma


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
    mention: Token  # the head, or the pronoun in the span that stands for it
    polarity: Literal["upward", "downward", "neither"]

    @property
    def conjuncts(self) -> list[Span]:
        """The parts of a coordinated argument; empty for any other."""
        words = sorted(
            word for word in (self.mention, *self.mention.conjuncts) if word in self.span
        )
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
            "polarity": self.polarity,
        }

    @classmethod
    def from_item(cls, anchor: Anchor, item: Item) -> "Argument":
        role, start, end, root, offset, referent, polarity = item
        mention, antecedent = anchor.token(offset), anchor.far_span(referent)
        head = antecedent[-1] if antecedent else mention
        top = mention if root == offset else anchor.token(root)
        is_one_word = (start, end) == (offset, offset + len(mention))
        span = anchor.doc[mention.i : mention.i + 1] if is_one_word else anchor.span(start, end)
        return cls(role, span, head, top, mention, polarity)

    def __repr__(self) -> str:
        return f"Argument({self.role}: {self.span.text!r})"


@dataclass(frozen=True, repr=False)
class Event:
    predicate: Token
    lemma: str
    args: list[Argument]
    status: Status
    roleset: str | None
    claimant: Span | None
    claimed: Status | None  # the status in the eyes of whoever reports or believes the event
    item: Item = field(compare=False)  # as it is stored

    @property
    def verb(self) -> str:
        return verb_of(self.lemma)

    def to_dict(self) -> dict[str, Any]:
        return {
            "predicate": token_dict(self.predicate),
            "lemma": self.lemma,
            "roleset": self.roleset,
            "status": self.status,
            "claimant": span_dict(self.claimant) if self.claimant else None,
            "claimed": self.claimed,
            "args": [argument.to_dict() for argument in self.args],
        }

    def to_item(self) -> Item:
        return self.item

    @classmethod
    def from_item(cls, anchor: Anchor, item: Item) -> "Event":
        offset, lemma, status, args, roleset, source, claimed = item
        arguments = [Argument.from_item(anchor, stored) for stored in args]
        predicate, claimant = anchor.token(offset), anchor.far_span(source)
        return cls(predicate, lemma, arguments, status, roleset, claimant, claimed, item)

    def __hash__(self) -> int:
        return hash((self.predicate, self.lemma))

    def __repr__(self) -> str:
        args = "".join(f", {arg.role}={arg.span.text!r}" for arg in self.args)
        return f"Event({self.lemma!r}{args}, status={self.status!r})"
