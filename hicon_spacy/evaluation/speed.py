"""Throughput, load time and memory, on one thread. Each run has a new process and cold caches."""

import multiprocessing
import re
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

import spacy
from threadpoolctl import threadpool_limits

ROUNDS = 3
# A pipeline's name or folder, and the components to leave out.
Model = tuple[str, Sequence[str]]


def compare_speed(models: Mapping[str, Model], texts: list[str]) -> dict[str, dict[str, float]]:
    """The medians of runs that alternate between the models."""
    runs: dict[str, list[dict[str, float]]] = {model: [] for model in models}
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        for model in [*models] * ROUNDS:
            runs[model].append(pool.submit(_run, *models[model], texts).result())
    return {
        model: {key: median(run[key] for run in own) for key in own[0]}
        for model, own in runs.items()
    }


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
