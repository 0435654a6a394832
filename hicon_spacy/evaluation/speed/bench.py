"""The settings of a run, and the starting of its processes."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import srsly

from ...errors import HiconError
from . import probes
from .probes import Figures

THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS")
# Each command's words before the file that it reads, and the name of what it writes.
COMMANDS = {
    "annotate": ("annotate", "out.jsonl"),
    "annotate to csv": ("annotate", "out.csv"),
    "index": ("index", "index"),
    "graph build": ("graph build", "graph"),
}


@dataclass(frozen=True)
class Bench:
    assets: Path
    model: str
    peer: str
    nli: str | None
    speeches: str  # an NLTK corpus, by name or path
    python: str  # it runs all but the cross-encoder
    rounds: int
    scale: float
    new_words: float

    def scaled(self, size: int) -> int:
        return max(round(size * self.scale), 1)

    def alternate(self, *runs: Callable[[], Figures]) -> list[list[Figures]]:
        """The figures of each run, one for each round."""
        rounds = [[run() for run in runs] for _ in range(self.rounds)]
        return [list(own) for own in zip(*rounds, strict=True)]

    def probe(self, probe: Callable[..., Figures], **arguments: Any) -> Figures:
        python = sys.executable if probe is probes.cross_encoder else self.python
        given, launched = json.dumps(arguments), time.time()
        done = subprocess.run(
            [python, "-P", probes.__file__, probe.__name__],
            input=given,
            env=os.environ | dict.fromkeys(THREADS, "1"),
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise HiconError(f"A measurement failed in {python}:\n{done.stderr.strip()}")
        figures: Figures = json.loads(done.stdout.splitlines()[-1])
        if "ready_at" in figures:
            figures["start_up"] = figures.pop("ready_at") - launched
        return figures

    def bare(self, texts: list[str]) -> Figures:
        return self.probe(probes.pipe, model=self.model, is_ours=True, texts=texts)

    def command(self, name: str, texts: Iterable[str], *options: str) -> Figures:
        """`working_seconds` ends with the command, or with the last shard of a graph."""
        words, output = COMMANDS[name]
        with TemporaryDirectory() as scratch:
            source, target = Path(scratch, "texts.jsonl"), Path(scratch, output)
            srsly.write_jsonl(source, ({"text": text} for text in texts))
            arguments = [*words.split(), str(source), "-o", str(target), "--model", self.model]
            figures = self.probe(probes.command, arguments=[*arguments, *options])
            started = figures.pop("started_at")
            shards = [own.stat().st_mtime - started for own in target.glob("events/*.parquet")]
        # A library that starts threads of its own gains nothing by them.
        threads = max(figures["processor_seconds"] / figures["seconds"], 1)
        return figures | {"working_seconds": threads * max(shards, default=figures["seconds"])}
