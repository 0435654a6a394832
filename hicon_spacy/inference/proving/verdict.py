"""A proof, and the verdict that users get."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Label = Literal["entailment", "contradiction", "unknown"]
# A proof that is less likely than this is not pursued.
LEAST_CHANCE = 0.2


class Proof(NamedTuple):
    score: float
    steps: tuple[str, ...] = ()

    def then(self, other: "Proof") -> "Proof":
        return Proof(self.score * other.score, self.steps + other.steps)

    def times(self, chance: float) -> "Proof":
        return Proof(self.score * chance, self.steps)


CERTAIN, FAILED = Proof(1.0), Proof(0.0)


def step(chance: float, reason: str) -> Proof:
    return Proof(chance, (reason,)) if chance >= LEAST_CHANCE else FAILED


def best(*proofs: Proof) -> Proof:
    found = proofs[0] if proofs else FAILED
    for proof in proofs:  # faster than `max` with a key
        if proof.score > found.score:
            found = proof
    return found


@dataclass(frozen=True, repr=False)
class Verdict:
    label: Label
    score: float  # the chance of entailment
    steps: list[str]

    def to_dict(self) -> dict[str, Any]:
        return {"label": self.label, "score": self.score, "steps": self.steps}

    def __hash__(self) -> int:
        return hash((self.label, self.score))

    def __repr__(self) -> str:
        return f"Verdict({self.label!r}, score={self.score:.2f})"
