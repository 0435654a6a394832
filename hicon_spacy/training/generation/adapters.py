"""Training BART's adapters, on all the references of an input at once."""

import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from ...generation.bart import Bart, Rows
from ...storage.files import written_whole
from .steps import step

SAVE_EVERY = 50


class Target(NamedTuple):
    expert: int
    ids: Sequence[int]  # with the tokens that open and end a sentence


class Lesson(NamedTuple):
    source: Sequence[int]
    targets: Sequence[Target]


@dataclass
class Effort:
    steps: int = 0
    examples: int = 0
    seconds: float = 0.0  # of the processor


def batches(lessons: Sequence[Lesson], size: int, seed: int) -> Iterator[list[Lesson]]:
    """Endless batches of `size` references or a few more, whatever the sources hold."""
    shuffler, batch = random.Random(seed), []
    while True:
        for lesson in shuffler.sample(lessons, len(lessons)):
            batch.append(lesson)
            if sum(len(own.targets) for own in batch) >= size:
                yield batch
                batch = []


def loss_of(bart: Bart, batch: Sequence[Lesson], rivals: Tensor) -> Tensor:
    """The mean cross-entropy. Only `rivals` and the batch's own tokens compete, for speed."""
    start = bart.config.decoder_start_token_id
    # For each token: its id, the next one's, its position, its expert and its sentence.
    table = [
        [(start, start, 0, 0, -1)]
        + [
            (ids[n], ids[n + 1], n + 1, expert, sentence)
            for sentence, (expert, ids) in enumerate(lesson.targets)
            for n in range(len(ids) - 1)
        ]
        for lesson in batch
    ]
    rows = Rows.of([len(row) for row in table], bart.device)
    columns = torch.tensor([token for row in table for token in row], device=bart.device).T
    ids, wanted, positions, experts, sentences = columns
    sentence = rows.padded(sentences)
    visible = ((sentence[:, :, None] == sentence[:, None]) | (sentence[:, None] < 0)).tril()
    source = bart.encode([lesson.source for lesson in batch])
    vectors = bart.decode(ids, positions, experts, rows, visible, source)[positions > 0]
    copies = torch.tensor([token for own in batch for token in own.source], device=bart.device)
    words = torch.cat([rivals, wanted, copies]).unique()
    logits = functional.linear(vectors, bart.words.weight[words], bart.logits.bias[words])
    return functional.cross_entropy(logits, torch.searchsorted(words, wanted[positions > 0]))


def train_adapters(
    bart: Bart,
    lessons: Sequence[Lesson],
    checkpoint: Path,
    *,
    steps: int,
    batch_size: int,
    rate: float,
    seed: int = 0,
) -> Effort:
    """Train in place, going on from the checkpoint if there is one."""
    adapters, effort = bart.adapters(), Effort()
    optimizer = torch.optim.AdamW(adapters.values(), betas=(0.9, 0.98), fused=True)
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=bart.device, weights_only=True)
        bart.load_state_dict(saved["adapters"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        effort = Effort(**saved["effort"])
    counts = Counter(token for own in lessons for target in own.targets for token in target.ids)
    rivals = torch.tensor([token for token, n in counts.items() if n > 1], device=bart.device)
    remaining = islice(batches(lessons, batch_size, seed), effort.steps, steps)
    bar = tqdm(remaining, checkpoint.stem, steps, initial=effort.steps, mininterval=10)
    for batch in bar:
        began = time.process_time()
        loss = loss_of(bart, batch, rivals)
        step(optimizer, loss, rate, (effort.steps + 0.5) / steps)
        bar.set_postfix(loss=f"{loss.item():.2f}", refresh=False)
        effort.steps += 1
        effort.examples += sum(len(lesson.targets) for lesson in batch)
        effort.seconds += time.process_time() - began
        if effort.steps % SAVE_EVERY == 0 or effort.steps == steps:
            state = {"adapters": adapters, "optimizer": optimizer.state_dict()}
            with written_whole(checkpoint) as scratch:
                torch.save({**state, "effort": vars(effort)}, scratch)
    return effort
