"""What every compressor is."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .batch import MEASURES, ROLES, Batch

# Few nodes are wanted: about one in a hundred.
WANTED_WEIGHT = 8.0


class Scored(NamedTuple):
    scores: Tensor  # by graph and node; higher is kept first
    loss: Tensor | None = None


class Compressor(nn.Module):
    """Subclasses score the nodes. Given the `wanted` ones, they also return their loss."""

    def __init__(self, dimensions: int, width: int) -> None:
        super().__init__()
        self.reading = nn.Linear(2 * dimensions + MEASURES, width)
        self.roles = nn.Embedding(ROLES, width)
        nn.init.normal_(self.roles.weight, std=0.1)

    def start(self, batch: Batch) -> Tensor:
        """Each node's first vector: its words, how they fit the input's, and its place."""
        seeds = batch.seeds[..., None]
        topic = (batch.vectors * seeds).sum(1, keepdim=True) / seeds.sum(1, keepdim=True).sqrt()
        features = torch.cat([batch.vectors, batch.vectors * topic / 2, batch.measures], -1)
        vectors: Tensor = self.reading(features) + self.roles(batch.roles)
        return vectors

    def forward(self, batch: Batch, wanted: Tensor | None = None) -> Scored:
        raise NotImplementedError


def concept_loss(logits: Tensor, wanted: Tensor, counted: Tensor) -> Tensor:
    weight = torch.tensor(WANTED_WEIGHT)
    losses = functional.binary_cross_entropy_with_logits(
        logits, wanted.float(), pos_weight=weight, reduction="none"
    )
    return (losses * counted).sum() / counted.sum().clamp_min(1)


def gathered(messages: Tensor, batch: Batch) -> Tensor:
    """For each node, the sum over the edges that reach it."""
    sums = messages.new_zeros(batch.real.numel(), *messages.shape[1:])
    return sums.index_add_(0, batch.receivers, messages).unflatten(0, batch.real.shape)


def sent(vectors: Tensor, batch: Batch) -> Tensor:
    """For each edge, its sender's vector."""
    return vectors.flatten(0, 1).index_select(0, batch.senders)
