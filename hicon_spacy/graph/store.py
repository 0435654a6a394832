"""The stored graph: typed edges between frames, and the word forms that hypotheses need."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, partial
from typing import Any, Literal, NamedTuple

from srsly.msgpack import Packer, unpackb

from ..memo import Memo
from ..storage.folders import FolderKind
from ..storage.tables import Tables

# How a hypothesis relates to its premise. The first three cannot fail where the premise holds;
# the fourth usually holds, and the last cannot hold with it.
RELATIONS = SAME, KIND_OF, RESULT, ACCOMPANIES, EXCLUDES = (
    "same",
    "kind of",
    "result",
    "accompanies",
    "excludes",
)
STRICT_RELATIONS = (SAME, KIND_OF, RESULT)
# Below this score, a strict relation counts as only likely.
STRICT_SCORE = 0.88
OTHER_WORDS = ""
# Unpacked, a common frame takes some 20 KB.
KEPT_FRAMES = 2_500


def kind_of(relation: str, score: float) -> Literal["strict", "likely"]:
    return "strict" if relation in STRICT_RELATIONS and score >= STRICT_SCORE else "likely"


class Template(NamedTuple):
    """A verb, and the premise's role that fills each of its functions, in sentence order."""

    lemma: str  # with any fixed words after the verb: "give up", "be full", "spend money"
    slots: tuple[tuple[str, str], ...]  # function, role

    def __str__(self) -> str:
        return "/".join([self.lemma, *(f"{function}={role}" for function, role in self.slots)])


@lru_cache(maxsize=50_000)
def read_template(text: str) -> Template:
    lemma, *slots = text.split("/")
    pairs = (slot.rpartition("=") for slot in slots)
    return Template(lemma, tuple((function, role) for function, _, role in pairs))


class Edge(NamedTuple):
    template: str
    relation: str
    score: float
    source: str
    reason: str
    types: Mapping[str, str]  # by role, a concept that its filler must fall under
    example: tuple[str, str]  # a premise and its hypothesis, on fillers from the corpus


class Node(NamedTuple):
    events: int  # in the corpus
    edges: list[Edge]  # best first


class Frame(NamedTuple):
    template: str
    typed_role: str
    nodes: Mapping[str, Node]  # by the concept of the typed role

    def packed(self) -> bytes:
        pack = Packer(use_bin_type=True).pack
        nodes = {c: pack([n.events, [*map(list, n.edges)]]) for c, n in self.nodes.items()}
        events = sum(node.events for node in self.nodes.values())
        return zlib.compress(pack([self.template, self.typed_role, nodes, events]), 9)


class _PackedNodes(Mapping[str, Node]):
    """A text needs few of a frame's nodes, so each is unpacked when it is read."""

    def __init__(self, nodes: dict[str, bytes | Node]) -> None:
        self._nodes = nodes

    def __getitem__(self, concept: str) -> Node:
        if isinstance(node := self._nodes[concept], bytes):
            events, edges = _loads(node)
            node = self._nodes[concept] = Node(events, list(map(Edge._make, edges)))
        return node

    def __contains__(self, concept: object) -> bool:
        return concept in self._nodes

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)


# `srsly.msgpack_loads` looks for plugins on every call, which takes longer than the reading.
_loads = partial(unpackb, raw=False, use_list=False, object_pairs_hook=dict)


def _unpacked(data: bytes) -> Frame:
    template, typed_role, nodes, _ = _loads(zlib.decompress(data))
    return Frame(template, typed_role, _PackedNodes(nodes))


@dataclass
class WordForms:
    verbs: dict[str, dict[str, str]] = field(default_factory=dict)  # by lemma, then by tag
    stative: list[str] = field(default_factory=list)  # verbs that shun the progressive
    plurals: dict[str, str] = field(default_factory=dict)
    mass: list[str] = field(default_factory=list)


@dataclass(eq=False, repr=False)
class Graph(Tables):
    """A node is a frame together with a concept for its typed role."""

    PACKED = ("packed_frames",)

    packed_frames: dict[str, bytes]  # few are ever read, so each is unpacked when it is
    idioms: list[str]  # "take place": a verb with an object that is not literal
    forms: dict[str, Any]  # the fields of `WordForms`
    steps: dict[str, dict[str, float]]  # by concept and term: that the step between them holds
    weights: dict[str, list[float]]  # of the regressions that score edges outside the workflow

    @cached_property
    def frames(self) -> Mapping[str, Frame | None]:
        """By name; None for a frame that the graph lacks."""
        packed = self.packed_frames
        return Memo(lambda name: _unpacked(packed[name]) if name in packed else None, KEPT_FRAMES)

    def frame_size(self, name: str) -> int:
        """Its events in the corpus."""
        return self._sizes[name]

    @cached_property
    def _sizes(self) -> Mapping[str, int]:
        packed = self.packed_frames
        return Memo(lambda name: _loads(zlib.decompress(packed[name]))[-1] if name in packed else 0)

    def all_frames(self) -> Iterator[tuple[str, Frame]]:
        return ((name, _unpacked(data)) for name, data in self.packed_frames.items())

    @cached_property
    def surest_step(self) -> float:
        """The score of a step that is true in itself. The sentence may still be misread."""
        return max((max(scores.values()) for scores in self.steps.values()), default=1.0)

    def step_score(self, concept: str, term: str) -> float:
        scores = self.steps.get(concept, {})
        return scores.get(term, scores.get(OTHER_WORDS, 0.0))


GRAPH_FOLDER = FolderKind("graph", "graph", "hicon graph build", Graph, format=1)
