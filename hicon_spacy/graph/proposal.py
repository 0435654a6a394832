"""Candidate edges with their evidence, as they are stored before scoring."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from ..reading.fillers import Phrase
from ..storage.tables import Tables
from .nodes import Example, Frame, Node
from .store import EXCLUDES, read_template

SOURCES = WORDNET, VERBNET, FRAMENET, CONCEPTNET, ATOMIC, DATIVE, MODEL, INCLUSION, CHAIN = (
    "wordnet",
    "verbnet",
    "framenet",
    "conceptnet",
    "atomic",
    "dative",
    "model",
    "inclusion",
    "chain",
)


@dataclass(slots=True)
class Candidate:
    frame: str
    concept: str
    template: str
    relation: str
    reason: str
    sources: list[str]
    target: str = ""  # the corpus's frame for the hypothesis, if it has one
    support: float = 0.0
    clarity: float = 0.0
    types: Mapping[str, str] = field(default_factory=dict)
    chain: float = 0.0  # the strength of the best path of two edges with the same ends
    of_words: Sequence[float] = ()  # the measures of inclusion
    of_classes: Sequence[float] = ()
    margin: float | None = None  # if the hypothesis is among the premise's nearest neighbours
    is_specific: bool = False  # a source says it of this kind of filler, and not of any

    @property
    def claim(self) -> str:
        return claim(self.template, self.relation)

    @property
    def key(self) -> str:
        return edge_key(self.frame, self.concept, self.claim)

    @property
    def untyped_key(self) -> str:
        return f"{self.frame} > {self.claim}"


def claim(template: str, relation: str) -> str:
    return f"not {template}" if relation == EXCLUDES else template


def edge_key(frame: str, concept: str, claim: str) -> str:
    return f"{frame} > {concept} > {claim}"


@dataclass(eq=False, repr=False)
class Proposal(Tables):
    """A graph before its edges are scored."""

    stored_frames: list[Any]
    stored_candidates: list[Any]  # of the commonest nodes first
    steps: list[tuple[str, str, str]]  # from words to concepts
    idioms: list[str]
    forms: dict[str, Any]

    @classmethod
    def of(cls, frames: Iterable[Frame], candidates: Iterable[Candidate], *rest: Any) -> Self:
        def stored(node: Node) -> list[Any]:
            examples = [[{r: [*p] for r, p in own.items()}, *more] for own, *more in node.examples]
            return [node.path, node.count, examples]

        return cls(
            [[f.name, f.count, str(f.template), [*map(stored, f.nodes.values())]] for f in frames],
            [[getattr(c, name) for name in Candidate.__slots__] for c in candidates],
            *rest,
        )

    @cached_property
    def frames(self) -> dict[str, Frame]:
        def node(path: list[str], count: int, examples: list[Any]) -> Node:
            read = [
                Example({r: Phrase(*p) for r, p in own.items()}, *more) for own, *more in examples
            ]
            return Node(path, count, read)

        return {
            name: Frame(name, count, read_template(template), {n[0][0]: node(*n) for n in nodes})
            for name, count, template, nodes in self.stored_frames
        }

    @cached_property
    def candidates(self) -> list[Candidate]:
        return [Candidate(*fields) for fields in self.stored_candidates]
