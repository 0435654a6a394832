"""Subgraphs as tensors, padded to one size."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ..knowledge import Knowledge
from ..relations import RELATIONS
from ..subgraph import HOP_SIZES, Subgraph
from ..tasks import Task

# A seed of the first or second text, or a node of either hop; for each task.
ROLES_OF_TASK = 2 + len(HOP_SIZES)
ROLES, MEASURES = len(Task) * ROLES_OF_TASK, 4
DIRECTED_RELATIONS = 2 * len(RELATIONS)  # each edge is also there backwards


class Batch(NamedTuple):
    vectors: Tensor  # graph, node, dimension
    measures: Tensor
    roles: Tensor
    positions: Tensor
    real: Tensor  # false for padding
    seeds: Tensor
    # By edge. Nodes are numbered through the whole batch, padding included.
    senders: Tensor
    relations: Tensor
    receivers: Tensor


def batch_of(graphs: Sequence[tuple[Task, Subgraph]], knowledge: Knowledge) -> Batch:
    size = max(len(graph) for _, graph in graphs)
    columns = zip(*(_nodes(task, graph, knowledge) for task, graph in graphs), strict=True)
    nodes = [pad_sequence([*map(torch.from_numpy, own)], batch_first=True) for own in columns]
    heads, relations, tails = np.hstack(
        [graph.edges + [[n * size], [0], [n * size]] for n, (_, graph) in enumerate(graphs)]
    )
    edges = np.hstack([[heads, relations, tails], [tails, relations + len(RELATIONS), heads]])
    return Batch(*nodes, *torch.from_numpy(edges))


def _nodes(task: Task, graph: Subgraph, knowledge: Knowledge) -> tuple[NDArray, ...]:
    column, seeds = list(Task).index(task), graph.hops == 0
    roles = np.append(graph.sides, graph.hops[graph.seeds :] + 1) + column * ROLES_OF_TASK
    vectors = knowledge.concept_vectors[graph.concepts]
    measures = [
        knowledge.familiarity[graph.concepts, column],
        np.log1p(knowledge.degrees[graph.concepts]) / 2,
        np.log1p(np.bincount(graph.edges[::2].ravel(), minlength=len(graph))),
        (vectors @ vectors[seeds].T).max(1) * 4 / vectors.shape[1],
    ]
    table = np.array(measures, np.float32).T.copy()
    return vectors, table, roles, graph.positions, np.ones(len(graph), bool), seeds
