"""Training FDS on a folder of shards, a few at a time, so that a stopped run can go on."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from pathlib import Path
from time import monotonic
from zipfile import BadZipFile

import numpy as np
import torch

from ..storage.files import written_whole
from .counts import Counts
from .fds import Learner
from .graphs import Array, Graphs
from .numbered import NumberedShard
from .settings import Settings, Universal
from .vocabulary import Vocabulary

SHARDS_AT_ONCE, SAVED_EVERY = 40, 20  # the second in seconds
# A small corpus gets smaller batches, and then more passes.
BATCH_SIZES, LEAST_STEPS = (128, 2048), 600


def fit_functions(
    shards: Sequence[Path],
    vocabulary: Vocabulary,
    counts: Counts,
    settings: Settings,
    checkpoint: Path,
    report: Callable[[float], None],
) -> Array:
    """Each noun's semantic function. `report` is told the share of the work that is done."""
    size = int(np.clip(counts.sentences // LEAST_STEPS, *BATCH_SIZES))
    epochs = ceil(LEAST_STEPS * size / counts.sentences - 0.01)
    chance, groups = np.random.default_rng(settings.seed), ceil(len(shards) / SHARDS_AT_ONCE)
    stages = [
        tuple(sorted(group.tolist()))
        for _ in range(epochs)
        for group in np.array_split(chance.permutation(len(shards)), groups)
    ]

    @lru_cache(1)
    def read(group: tuple[int, ...]) -> Graphs:
        graphs = Graphs.joined([NumberedShard(shards[i], vocabulary).graphs for i in group])
        is_universal = graphs.is_universal | (settings.universal == Universal.every)
        return graphs._replace(is_universal=is_universal)

    task = repr([settings, [path.name for path in shards], vocabulary.nouns])
    key, saved = hashlib.sha256(task.encode()).hexdigest(), monotonic()
    with repeatable():
        learner = Learner(counts.inventory, settings)
        for stage in range(_resumed(learner, checkpoint, key), len(stages)):
            random = np.random.default_rng([settings.seed, stage])
            batches = read(stages[stage]).batches(size, random)
            for number, batch in enumerate(batches):
                report(done := (stage + number / len(batches)) / len(stages))
                learner.step(batch, random, done)
            if monotonic() - saved >= SAVED_EVERY:
                with written_whole(checkpoint) as scratch, scratch.open("wb") as file:
                    np.savez(file, key=key, stages=stage + 1, **learner.state())  # type: ignore[arg-type]
                saved = monotonic()
    return learner.model.noun_functions()


def _resumed(learner: Learner, checkpoint: Path, key: str) -> int:
    """The number of stages that are done. Another task's checkpoint, or a torn one, has none."""
    try:
        with np.load(checkpoint) as file:
            state = dict(file)
    except (BadZipFile, EOFError, OSError, ValueError):
        return 0
    if state["key"] != key:
        return 0
    learner.restore(state)
    return int(state["stages"])


@contextmanager
def repeatable() -> Iterator[None]:
    """On one thread, sums come out the same however many cores there are."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # the momentum of a rare word dwindles into slow numbers
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        torch.set_num_threads(threads)
