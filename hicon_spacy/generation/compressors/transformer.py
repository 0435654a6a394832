"""A graph transformer: every node attends to all, guided by relations and Laplacian positions."""

import torch
from torch import Tensor, nn

from ..positions import DIMENSIONS
from .base import Compressor, Scored, concept_loss, gathered
from .batch import DIRECTED_RELATIONS, Batch

# An edge starts with this bonus, or a few neighbours would drown among hundreds of nodes.
EDGE_BONUS = 3.0


class RelationAwareLayer(nn.Module):
    """An edge's relation shifts its attention score, and adds a vector to what is passed on."""

    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads, self.norm = heads, nn.LayerNorm(width)
        self.projection, self.output = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.bonuses = nn.Parameter(EDGE_BONUS + torch.randn(DIRECTED_RELATIONS, heads) / 2)
        self.values = nn.Parameter(torch.randn(DIRECTED_RELATIONS, heads, width // heads))
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, nodes: Tensor, batch: Batch) -> Tensor:
        size = nodes.shape[1]
        parts = self.projection(self.norm(nodes)).unflatten(-1, (3, self.heads, -1))
        queries, keys, values = parts.permute(2, 3, 0, 1, 4)  # head, graph, node, dimension
        scores = (queries / keys.shape[-1] ** 0.5) @ keys.mT
        cells = batch.receivers * size + batch.senders % size
        scores.view(self.heads, -1).index_add_(1, cells, self.bonuses[batch.relations].T)
        weights = scores.add_(torch.where(batch.real, 0, -torch.inf)[:, None]).softmax(-1)
        on_edges = weights.flatten(1).index_select(1, cells).T[..., None]
        relations = gathered(on_edges * self.values.index_select(0, batch.relations), batch)
        mixed = (weights @ values).permute(1, 2, 0, 3) + relations
        nodes = nodes + self.output(mixed.flatten(2))
        fed: Tensor = nodes + self.feed_forward(nodes)
        return fed


class GraphTransformer(Compressor):
    def __init__(self, dimensions: int, width: int, layers: int, heads: int) -> None:
        super().__init__(dimensions, width)
        self.placing = nn.Linear(DIMENSIONS, width, bias=False)
        self.layers = nn.ModuleList(RelationAwareLayer(width, heads) for _ in range(layers))
        self.head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 1))

    def forward(self, batch: Batch, wanted: Tensor | None = None) -> Scored:
        positions = batch.positions
        if self.training:  # an eigenvector's sign means nothing
            positions = positions * (torch.randint(2, (len(positions), 1, DIMENSIONS)) * 2 - 1)
        nodes = self.start(batch) + self.placing(positions.tanh() / 4)
        for layer in self.layers:
            nodes = layer(nodes, batch)
        scores = self.head(nodes)[..., 0]
        if wanted is None:
            return Scored(scores)
        return Scored(scores, concept_loss(scores, wanted, batch.real & ~batch.seeds))
