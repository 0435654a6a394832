"""What follows from an event."""

from dataclasses import dataclass
from typing import Any, Literal

from ..reading.events import Event, token_dict
from ..records import Item

Kind = Literal["strict", "likely"]


@dataclass(frozen=True)
class Hypothesis:
    """The event that follows, with concepts and variables in place of the text's words."""

    lemma: str
    pattern: str
    negated: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {"lemma": self.lemma, "pattern": self.pattern, "negated": self.negated}

    def __str__(self) -> str:
        return self.pattern


@dataclass(frozen=True, repr=False)
class Entailment:
    premise: Event
    hypothesis: Hypothesis
    text: str
    kind: Kind
    score: float
    source: str
    steps: list[str]
    relation: str  # of the hypothesis to the premise: "same", "kind of", "result", "accompanies"

    def to_dict(self) -> dict[str, Any]:
        return {
            "premise": token_dict(self.premise.predicate),
            "hypothesis": str(self.hypothesis),
            "text": self.text,
            "kind": self.kind,
            "relation": self.relation,
            "score": self.score,
            "source": self.source,
            "steps": self.steps,
        }

    def to_item(self) -> Item:
        hypothesis = [self.hypothesis.lemma, self.hypothesis.pattern, self.hypothesis.negated]
        values = [self.text, self.kind, self.score, self.source, self.relation]
        return [self.premise.to_item(), hypothesis, values, self.steps]

    @classmethod
    def from_item(cls, premise: Event, item: Item) -> "Entailment":
        _, stored, (text, kind, score, source, relation), steps = item
        return cls(premise, Hypothesis(*stored), text, kind, score, source, list(steps), relation)

    def __hash__(self) -> int:
        return hash((self.premise, self.text))

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Entailment({self.text!r}, kind={self.kind!r}, score={self.score:.2f})"
