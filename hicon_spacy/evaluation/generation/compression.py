"""How many of the references' concepts a compressor keeps, beside choices that learn nothing."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from ...generation.knowledge import Knowledge
from ...generation.subgraph import Subgraph
from ...generation.tasks import Task
from ...training.generation.compressor import Labelled

SIZES, RESTART = (10, 20, 40), 0.5
Ranker = Callable[[Task, Subgraph], NDArray]


def baselines(knowledge: Knowledge) -> dict[str, Ranker]:
    chance = np.random.default_rng(0)
    return {
        "random": lambda _, graph: chance.random(len(graph)),
        "degree": lambda _, graph: _adjacency(graph).sum(0),
        "degree in the whole graph": lambda _, graph: knowledge.degrees[graph.concepts],
        "personalised PageRank": lambda _, graph: _page_rank(graph),
        "commonest in training": lambda task, graph: knowledge.familiarity[
            graph.concepts, list(Task).index(task)
        ],
    }


def kept_shares(examples: Sequence[Labelled], rankers: Mapping[str, Ranker]) -> dict[str, object]:
    """Percentages of the reference concepts that the subgraphs hold. Seeds are not counted."""
    useful = [own for own in examples if own.marks.any()]
    held = sum(int(own.marks.sum()) for own in useful)
    figures: dict[str, object] = {
        "nodes": float(np.mean([len(own.graph) for own in examples])),
        "in the subgraph": 100 * held / max(sum(len(own.wanted) for own in examples), 1),
    }
    for name, ranker in rankers.items():
        kept = np.zeros(len(SIZES))
        for own in useful:
            scores = ranker(own.task, own.graph)[own.graph.seeds :]
            ranked = own.marks[own.graph.seeds :][np.argsort(-scores, kind="stable")]
            kept += [ranked[:size].sum() for size in SIZES]
        figures[name] = dict(zip(SIZES, (100 * kept / max(held, 1)).tolist(), strict=True))
    return figures


def _adjacency(graph: Subgraph) -> NDArray:
    adjacent = np.zeros((len(graph), len(graph)))
    adjacent[graph.edges[0], graph.edges[2]] = adjacent[graph.edges[2], graph.edges[0]] = 1
    return adjacent


def _page_rank(graph: Subgraph) -> NDArray:
    adjacent = _adjacency(graph)
    walk = (1 - RESTART) * adjacent / adjacent.sum(0).clip(1)
    return np.linalg.solve(np.eye(len(graph)) - walk, (graph.hops == 0).astype(float))
