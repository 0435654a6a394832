"""Candidate edges with their evidence, as they are stored before scoring."""

from dataclasses import dataclass
from typing import Any

from ..concepts.concept import ROOT
from ..tables import Tables

SOURCES = WORDNET, VERBNET, DATIVE, MODEL, INCLUSION = (
    "wordnet",
    "verbnet",
    "dative",
    "model",
    "inclusion",
)


@dataclass
class Candidate:
    frame: str
    template: str
    relation: str
    reason: str
    sources: list[str]
    target_count: int
    support: float = 0.0
    clarity: float = 0.0
    concept: str = ROOT
    weeds: float = 0.0
    binc: float = 0.0

    @property
    def key(self) -> str:
        return edge_key(self.frame, self.concept, self.template)


def edge_key(frame: str, concept: str, template: str) -> str:
    return f"{frame} > {concept} > {template}"


@dataclass(eq=False, repr=False)
class Proposal(Tables):
    """A graph before its edges are scored."""

    frames: dict[str, tuple[str, str]]  # each frame's own template, and its typed role
    examples: dict[str, dict[str, list[Any]]]  # by frame, then by concept
    candidates: list[dict[str, Any]]  # of the commonest nodes first
    steps: list[tuple[str, str, str]]  # from words to concepts
    idioms: list[str]
    forms: dict[str, Any]
