"""The part of the knowledge graph within two hops of an input."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from .grounding import Grounding
from .knowledge import UNKNOWN, Knowledge, Numbers
from .positions import laplacian_positions
from .relations import RELATIONS

HOP_SIZES = 120, 80
MOST_EDGES = 5  # from a node to the nodes before it
# How a neighbour ranks: by its edges to the last hop, then by being a common word.
EDGE_WEIGHTS = np.array([1.0 if relation.is_vague else 1.5 for relation in RELATIONS])
FAMILIARITY_WEIGHTS = 0.5, 0.7


@dataclass(eq=False)
class Subgraph:
    """Nodes are in order of their hop, and then of their rank in it. Seeds have hop 0."""

    names: list[str]
    concepts: Numbers  # in the knowledge graph, or `UNKNOWN`
    hops: Numbers
    sides: Numbers  # for each seed, the text that it is from
    parts: list[str]  # for each seed of one word, its part of speech there
    edges: Numbers  # heads, relations and tails; one edge for a pair of nodes

    def __len__(self) -> int:
        return len(self.names)

    @property
    def seeds(self) -> int:
        return len(self.sides)

    def part_of_speech(self, node: int) -> str:
        return self.parts[node] if node < self.seeds else ""

    @cached_property
    def positions(self) -> NDArray[np.float32]:
        return laplacian_positions(len(self), self.edges[0], self.edges[2])


def expand(grounding: Grounding, knowledge: Knowledge) -> Subgraph:
    keys = list(dict.fromkeys([*grounding.concepts, *(link.tail for link in grounding.links)]))
    concepts = np.array([knowledge.numbers.get(key, UNKNOWN) for key in keys], np.int64)
    seeds = len(grounding.concepts)
    hops = (np.arange(len(keys)) >= seeds).astype(np.int64)
    for hop, size in enumerate(HOP_SIZES):
        frontier = concepts[hops == hop]
        new = _neighbours(knowledge, frontier, concepts, FAMILIARITY_WEIGHTS[hop])[:size]
        concepts, hops = np.append(concepts, new), np.append(hops, np.full(len(new), hop + 1))
    names = [*keys, *[""] * (len(concepts) - len(keys))]
    names = [
        name if n == UNKNOWN else knowledge.names[n]
        for name, n in zip(names, concepts, strict=True)
    ]
    links = [(keys.index(head), kind, keys.index(tail)) for head, kind, tail in grounding.links]
    own = np.array(links, np.int64).reshape(-1, 3).T
    edges = np.hstack([own, _edges_among(knowledge, concepts, hops)])
    sides = np.array([*grounding.concepts.values()], np.int64)
    parts = [grounding.parts_of_speech.get(key, "") for key in grounding.concepts]
    return Subgraph(names, concepts, hops, sides, parts, _thinned(edges, len(concepts)))


def _incident(knowledge: Knowledge, concepts: Numbers) -> tuple[Numbers, Numbers]:
    known = concepts[concepts != UNKNOWN]
    return knowledge.incident.weighted(known, np.ones_like(known))


def _neighbours(knowledge: Knowledge, frontier: Numbers, seen: Numbers, weight: float) -> Numbers:
    """The unseen ones, best first."""
    others, edges = _incident(knowledge, frontier)
    found, places = np.unique(others, return_inverse=True)
    touches = np.bincount(places, EDGE_WEIGHTS[knowledge.triples[1, edges]])
    ranks = np.log2(touches) + weight * knowledge.familiarity[found].mean(1)
    ranked: Numbers = found[np.argsort(-ranks, kind="stable")]
    return ranked[~np.isin(ranked, seen)]


def _edges_among(knowledge: Knowledge, concepts: Numbers, hops: Numbers) -> Numbers:
    nodes = np.full(len(knowledge.names) + 1, UNKNOWN)
    nodes[concepts] = np.arange(len(concepts))
    others, edges = _incident(knowledge, concepts[hops < len(HOP_SIZES)])
    heads, relations, tails = knowledge.triples[:, edges[nodes[others] != UNKNOWN]]
    return np.array([nodes[heads], relations, nodes[tails]])


def _thinned(edges: Numbers, size: int) -> Numbers:
    """The first relation for each pair, and for each node its edges to the earliest nodes."""
    edges = edges[:, np.argsort(edges[1], kind="stable")]
    pairs = edges[::2].max(0) * size + edges[::2].min(0)
    pairs, firsts = np.unique(pairs, return_index=True)
    later = pairs // max(size, 1)
    return edges[:, firsts[np.arange(len(later)) - later.searchsorted(later) < MOST_EDGES]]
