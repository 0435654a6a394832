"""An R-GCN with self-attention pooling and an optimal-transport loss (Hwang et al., 2023)."""

import torch
from torch import Tensor, nn

from .base import Compressor, Scored, concept_loss, gathered, sent
from .batch import DIRECTED_RELATIONS, Batch
from .transport import sinkhorn_divergence

# The transport loss costs more than all the rest, so it is taken on a few graphs of each batch.
TRANSPORT_WEIGHT, TRANSPORTED = 0.3, 2
LEAST_POOLED = 40
BELOW_POOLED = 100.0


class RelationalConvolution(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.own, self.others, self.relations = (
            nn.Linear(width, width, bias=False) for _ in range(3)
        )

    def forward(
        self, nodes: Tensor, relations: Tensor, batch: Batch, degrees: Tensor
    ) -> tuple[Tensor, Tensor]:
        messages = sent(nodes, batch) - relations.index_select(0, batch.relations)
        means = gathered(messages, batch) / degrees.clamp_min(1)
        return (self.own(nodes) + self.others(means)).relu(), self.relations(relations)


class PooledRGCN(Compressor):
    def __init__(self, dimensions: int, width: int, layers: int, pooled_share: float) -> None:
        super().__init__(dimensions, width)
        self.pooled_share = pooled_share
        self.relations = nn.Parameter(torch.randn(DIRECTED_RELATIONS, width))
        self.layers = nn.ModuleList(RelationalConvolution(width) for _ in range(layers))
        self.joining = nn.Linear((layers + 1) * width, width)
        self.attention = nn.Linear(width, 2)  # a node's word for itself, and for its neighbours
        self.head = nn.Sequential(nn.Linear(width, width), nn.Tanh(), nn.Linear(width, 1))

    def forward(self, batch: Batch, wanted: Tensor | None = None) -> Scored:
        degrees = gathered(torch.ones(len(batch.senders), 1), batch)
        stages, relations = [self.start(batch)], self.relations
        for layer in self.layers:
            nodes, relations = layer(stages[-1], relations, batch, degrees)
            stages.append(nodes)
        nodes = self.joining(torch.cat(stages, -1))
        own, passed = self.attention(nodes).chunk(2, -1)
        scales = (degrees + 1).rsqrt()
        attention = (own + gathered(sent(passed * scales, batch), batch) * scales)[..., 0]
        candidates = batch.real & ~batch.seeds
        is_pooled = self._pooled(attention, candidates)
        # The paper's gate is tanh; one that keeps its sign lets the scores be trained as logits.
        pooled = nodes * attention.sigmoid()[..., None] * 2
        logits = attention + self.head(pooled)[..., 0]
        scores = torch.where(is_pooled, logits, attention - BELOW_POOLED)
        if wanted is None:
            return Scored(scores)
        loss = concept_loss(attention, wanted, candidates) + concept_loss(logits, wanted, is_pooled)
        for row in is_pooled.any(1).nonzero()[:TRANSPORTED, 0]:
            clouds = pooled[row, is_pooled[row]], stages[0][row, batch.real[row]].detach()
            divergence = sinkhorn_divergence(*(x / x.shape[1] ** 0.5 for x in clouds))
            loss = loss + TRANSPORT_WEIGHT / TRANSPORTED * divergence
        return Scored(scores, loss)

    def _pooled(self, attention: Tensor, candidates: Tensor) -> Tensor:
        order = attention.masked_fill(~candidates, -torch.inf).argsort(descending=True, stable=True)
        most = (candidates.sum(1, keepdim=True) * self.pooled_share).clamp_min(LEAST_POOLED)
        return candidates & (order.argsort() < most)
