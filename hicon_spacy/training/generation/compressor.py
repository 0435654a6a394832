"""Training a compressor to keep the concepts that the references use."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from ...generation.compressors.base import Compressor
from ...generation.compressors.batch import batch_of
from ...generation.knowledge import Knowledge
from ...generation.subgraph import Subgraph
from ...generation.tasks import Task
from .steps import step


class Labelled(NamedTuple):
    task: Task
    graph: Subgraph
    wanted: set[int]  # concepts of the references that the input lacks, in the subgraph or not

    @property
    def marks(self) -> np.ndarray:
        return np.isin(self.graph.concepts, list(self.wanted)) & (self.graph.hops > 0)


def train_compressor(
    compressor: Compressor,
    examples: Sequence[Labelled],
    knowledge: Knowledge,
    *,
    epochs: int,
    batch_size: int,
    rate: float,
) -> None:
    useful, shuffler = [own for own in examples if own.marks.any()], random.Random(0)
    stream = [own for _ in range(epochs) for own in shuffler.sample(useful, len(useful))]
    starts = range(0, len(stream), batch_size)
    optimizer = torch.optim.AdamW(compressor.parameters(), rate, fused=True)
    compressor.train()
    for start in tqdm(starts, type(compressor).__name__, mininterval=10):
        chosen = stream[start : start + batch_size]
        batch = batch_of([(own.task, own.graph) for own in chosen], knowledge)
        wanted = pad_sequence([torch.from_numpy(own.marks) for own in chosen], batch_first=True)
        step(optimizer, compressor(batch, wanted).loss, rate, (start + 1) / len(stream))
    compressor.eval()
