"""Throughput, load time and memory, on one thread. Each run has a new process and cold caches."""

import multiprocessing
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

import spacy
from spacy.util import minibatch
from threadpoolctl import threadpool_limits

ROUNDS, TEXTS_AT_ONCE = 3, 20
# A pipeline's name or folder, and the components to leave out.
Model = tuple[str, Sequence[str]]
Figures = dict[str, float]


def compare_speed(models: Mapping[str, Model], texts: list[str]) -> dict[str, dict[str, float]]:
    """The medians of runs that alternate between the models."""
    runs = _in_new_processes(_run, [(*model, texts) for model in models.values()] * ROUNDS)
    return {name: _medians(runs[i :: len(models)]) for i, name in enumerate(models)}


def component_shares(model: str, texts: list[str]) -> dict[str, float]:
    """Each component's share of the pipeline's time."""
    return _medians(_in_new_processes(_run_by_component, [(model, texts)] * ROUNDS))


def _in_new_processes(run: Callable[..., Figures], calls: Iterable[Any]) -> list[Figures]:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        return [pool.submit(run, *arguments).result() for arguments in calls]


def _medians(runs: Sequence[Figures]) -> Figures:
    return {key: median(run[key] for run in runs) for key in runs[0]}


def _run_by_component(model: str, texts: list[str]) -> Figures:
    threadpool_limits(1)
    nlp, seconds = spacy.load(model), defaultdict[str, float](float)
    steps: list[tuple[str, Any]] = [("tokenizer", nlp.tokenizer), *nlp.pipeline]
    for batch in minibatch(texts, TEXTS_AT_ONCE):
        for name, step in steps:
            started = time.perf_counter()
            batch = list(step.pipe(batch) if hasattr(step, "pipe") else map(step, batch))
            seconds[name] += time.perf_counter() - started
    return {name: own / sum(seconds.values()) for name, own in seconds.items()}


def _run(model: str, excluded: Sequence[str], texts: list[str]) -> dict[str, float]:
    threadpool_limits(1)
    started = time.perf_counter()
    nlp = spacy.load(model, exclude=excluded)
    loaded, tokens = time.perf_counter(), 0
    for doc in nlp.pipe(texts):
        tokens += len(doc)
        # Work that is put off until it is read counts too.
        if nlp.has_pipe("entailment_linker"):
            "".join(entailment.text for entailment in doc._.entailments)
    figures = {
        "tokens_per_second": tokens / (time.perf_counter() - loaded),
        "load_seconds": loaded - started,
    }
    status = Path("/proc/self/status")  # Linux only; `getrusage` would count the parent too
    if status.exists() and (peak := re.search(r"VmHWM:\s*(\d+)", status.read_text())):
        figures["peak_mb"] = int(peak[1]) / 1024
    return figures
