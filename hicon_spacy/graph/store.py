"""The stored graph: typed edges between frames, and the word forms that hypotheses need."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ..concepts.concept import ROOT
from ..tables import Tables

# How a hypothesis relates to its premise.
KIND_OF, RESULT, ACCOMPANIES = "kind of", "result", "accompanies"
OTHER_WORDS = ""


class Template(NamedTuple):
    """A verb, and the premise's role that fills each of its functions, in sentence order."""

    lemma: str
    slots: tuple[tuple[str, str], ...]  # function, role

    @classmethod
    def parse(cls, text: str) -> "Template":
        lemma, *slots = text.split("/")
        return cls(
            lemma, tuple((slot[: slot.rindex("=")], slot[slot.rindex("=") + 1 :]) for slot in slots)
        )

    def __str__(self) -> str:
        return "/".join([self.lemma, *(f"{function}={role}" for function, role in self.slots)])


class Edge(NamedTuple):
    template: str
    relation: str
    score: float
    source: str
    reason: str


@dataclass
class WordForms:
    verbs: dict[str, dict[str, str]] = field(default_factory=dict)  # by lemma, then by tag
    stative: list[str] = field(default_factory=list)  # verbs that shun the progressive
    plurals: dict[str, str] = field(default_factory=dict)
    mass: list[str] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Graph(Tables):
    """A node is a frame together with a concept for its typed role."""

    # By frame: its own template, its typed role, and the edges of each concept.
    frames: dict[str, tuple[str, str, dict[str, list[Any]]]]
    idioms: list[str]  # "take place": a verb with an object that is not literal
    forms: dict[str, Any]  # the fields of `WordForms`
    steps: dict[str, dict[str, float]]  # by concept and term: that the step between them holds

    @cached_property
    def surest_step(self) -> float:
        """The score of a step that is true in itself. The sentence may still be misread."""
        return max((max(scores.values()) for scores in self.steps.values()), default=1.0)

    def step_score(self, concept: str, term: str) -> float:
        scores = self.steps.get(concept, {})
        return scores.get(term, scores.get(OTHER_WORDS, 0.0))

    def edges(self, frame: str, path: Iterable[str]) -> tuple[str, list[Edge]]:
        """The most specific concept on the path that has a node, and that node's edges."""
        nodes = self.frames[frame][2]
        concept = next((concept for concept in path if concept in nodes), ROOT)
        return concept, [Edge(*edge) for edge in nodes.get(concept, ())]
