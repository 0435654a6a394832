"""The same fine-tuning with and without a first stage on the graph's data."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import srsly

from ...errors import HiconError
from ...evaluation.metrics import roc_area
from ...storage.files import written_whole
from .encoder import Encoder
from .examples import Example, Task

FORMAT = 1  # raise it when training changes, so that saved runs are redone
METRICS = ("accuracy", "roc_area")

Scores = dict[str, float]


@dataclass
class Experiment:
    """A run is saved under a checksum of all that it depends on, and is never done twice."""

    encoder: Encoder
    folder: Path
    seeds: int
    epochs: int
    rate: float
    log: Callable[[str], None]

    def compare(self, task: Task, graph: Sequence[Example]) -> dict[str, Any]:
        if not graph:
            raise HiconError(f"{task.name}: the pipeline gives no training pairs for it.")
        without = [self._run(task, (), seed) for seed in range(self.seeds)]
        with_graph = [self._run(task, graph, seed) for seed in range(self.seeds)]
        gains = [
            {name: new[name] - old[name] for name in METRICS}
            for old, new in zip(without, with_graph, strict=True)
        ]
        true_share = fmean(example.holds for example in task.test)
        return {
            "pairs": {"train": len(task.train), "test": len(task.test), "graph": len(graph)},
            "majority_accuracy": max(true_share, 1 - true_share),
            "without": _summary(without),
            "with": _summary(with_graph),
            "gain": _summary(gains),
        }

    def _run(self, task: Task, graph: Sequence[Example], seed: int) -> Scores:
        name = f"{task.name}-{'with' if graph else 'without'}-{seed}"
        path = self._path(name, task.train, task.test, self.epochs, graph).with_suffix(".json")
        if not path.exists():
            network = self.encoder.load(seed, self._graph_stage(task, graph) if graph else None)
            self.encoder.train(network, task.train, epochs=self.epochs, rate=self.rate, seed=seed)
            chances, gold = self.encoder.chances(network, task.test), [e.holds for e in task.test]
            figures = float(((chances > 0.5) == gold).mean()), roc_area(gold, chances)
            with written_whole(path) as scratch:
                srsly.write_json(
                    scratch, {"format": FORMAT, **dict(zip(METRICS, figures, strict=True))}
                )
        scores: Scores = srsly.read_json(path)
        self.log(f"{name}: accuracy {scores['accuracy']:.3f}, ROC area {scores['roc_area']:.3f}")
        return scores

    def _graph_stage(self, task: Task, graph: Sequence[Example]) -> Path:
        """One pass over the graph's pairs, which all the seeds start from."""
        path = self._path(f"{task.name}-graph", graph)
        if not path.exists():
            self.log(f"{task.name}: training on {len(graph):,} pairs from the graph")
            network = self.encoder.load(0)
            self.encoder.train(network, graph, epochs=1, rate=self.rate, seed=0)
            self.encoder.save(network, path)
        return path

    def _path(self, name: str, *inputs: object) -> Path:
        key = json.dumps([FORMAT, self.encoder.checksum, self.rate, inputs])
        return self.folder / f"{name}-{hashlib.sha256(key.encode()).hexdigest()[:12]}"


def _summary(runs: Sequence[Scores]) -> dict[str, Any]:
    """The spread is the standard deviation over seeds."""
    by_metric = {name: [run[name] for run in runs] for name in METRICS}
    return {
        name: {"mean": fmean(own), "spread": stdev(own) if own[1:] else 0.0, "seeds": own}
        for name, own in by_metric.items()
    }
