"""The figures of the four variants, and of the model that ships."""

import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

from spacy.language import Language
from tqdm import tqdm

from ...generation.grounding import ground
from ...generation.knowledge import Knowledge
from ...generation.reasoner import Reasoner
from ...generation.sentences import tidied
from ...generation.subgraph import expand
from ...generation.tasks import Task
from ...training.generation.cases import Case, Split, read_cases
from ...training.generation.compressing import NO_GRAPH, UNCOMPRESSED
from ...training.generation.variants import Trainer
from .text import Scores

TIMED_INPUTS = 50


def compare_variants(trainer: Trainer, task: Task) -> dict[str, Any]:
    figures, baseline = {}, None
    for variant in (NO_GRAPH, UNCOMPRESSED, *trainer.budget.compressors):
        scores = _scores(trainer, task, variant, "test")
        figures[variant] = {
            **vars(trainer.trial(task, variant, "test")[1]),
            "figures": scores.figures(),
            "intervals": scores.intervals(),
            "gain over no graph": baseline and scores.intervals(baseline),
        }
        baseline = baseline or scores
    return figures


def validation_merit(trainer: Trainer, variant: str) -> float:
    """The mean of BLEU-4 and ROUGE-L on both tasks, by which a compressor is picked."""
    figures = [_scores(trainer, task, variant, "val").figures() for task in Task]
    return sum(own["BLEU-4"] + own["ROUGE-L"] for own in figures) / len(figures) / 2


def _scores(trainer: Trainer, task: Task, variant: str, split: Split) -> Scores:
    references = [case.references for case in trainer.compared(task, split).values()]
    return Scores(trainer.trial(task, variant, split)[0], references)


def measure_reasoner(reasoner: Reasoner, assets: Path, task: Task) -> dict[str, Any]:
    """On the whole test set, through the interface that users call."""
    cases = read_cases(assets, task, "test")
    inputs = [case.texts for case in cases]
    outputs = [own.outputs for own in reasoner.answers(task, tqdm(inputs, task, mininterval=10))]
    scores = Scores(outputs, [case.references for case in cases])
    return {"figures": scores.figures(), "intervals": scores.intervals()}


def time_reasoner(
    reasoner: Reasoner, nlp: Language, knowledge: Knowledge, task: Task, cases: Sequence[Case]
) -> dict[str, dict[str, float]]:
    """Seconds for one input at a time, once loaded."""
    answering, expanding = [], []
    for texts, _ in cases[: TIMED_INPUTS + 1]:
        docs = [nlp(tidied(text)) for text in texts]
        start = time.perf_counter()
        expand(ground(docs, knowledge.numbers), knowledge)
        middle = time.perf_counter()
        next(reasoner.answers(task, [texts]))
        expanding.append(middle - start)
        answering.append(time.perf_counter() - middle)
    times = {"subgraph": expanding[1:] or expanding, "answer": answering[1:] or answering}
    return {name: {"median": median(own), "most": max(own)} for name, own in times.items()}
