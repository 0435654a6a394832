"""The pair benchmarks, for `entails_many`, for inclusion alone and for an NLI cross-encoder."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from spacy.language import Language
from threadpoolctl import threadpool_limits

from ..building.selecting import selector_of
from ..entailing import entails_many
from ..graph.inclusion import Inclusion
from ..graph.shards import WHOLE_CORPUS_MEMORY, open_shards
from ..inference.proving.verdict import Label, Verdict
from ..labels import read_rows
from ..training.nli import ENTAILMENT, Pair, Teacher
from .inclusion_alone import InclusionJudge
from .med import med_scores
from .pairs import Judge
from .predicates import evaluate_predicates
from .sick import sick_scores

MED, SICK = "med.tsv", "sick.tsv"
NLI_LABELS: tuple[Label, ...] = ("entailment", "unknown", "contradiction")
# Premises and hypotheses that are crossed, and pairs that the cross-encoder is timed on.
SIDE, CROSS_ENCODED = 200, 256


def pair_scores(judge: Judge, assets: Path) -> dict[str, Any]:
    return {
        **evaluate_predicates(assets, lambda pairs: [own.score for own in judge(list(pairs))]),
        "med": med_scores(judge, assets / MED),
        "sick": sick_scores(judge, assets / SICK),
    }


def peer_figures(
    nlp: Language, assets: Path, shards: Sequence[Path], nli: str | None, cache: Path
) -> dict[str, Any]:
    figures = {
        "pairs_a_second": pairs_a_second(nlp, assets, nli),
        "inclusion": inclusion_scores(nlp, assets, shards),
    }
    if nli:
        figures["teacher"] = pair_scores(partial(teacher_verdicts, Teacher(nli, cache)), assets)
    return figures


def inclusion_scores(nlp: Language, assets: Path, shards: Sequence[Path]) -> dict[str, Any]:
    database = open_shards(*shards, memory=WHOLE_CORPUS_MEMORY)
    frames = [name for (name,) in database.sql("SELECT DISTINCT frame FROM arguments").fetchall()]
    judge = InclusionJudge(nlp, Inclusion(database, frames, selector_of(nlp)))
    return {
        "with_both": pair_scores(judge, assets),
        "without_pyramid": pair_scores(replace(judge, pyramid=False), assets),
        "without_splitter": pair_scores(replace(judge, splitter=False), assets),
        "without_either": pair_scores(replace(judge, pyramid=False, splitter=False), assets),
    }


def teacher_verdicts(teacher: Teacher, pairs: Sequence[Pair]) -> Iterator[Verdict]:
    for chances in teacher(pairs):
        yield Verdict(NLI_LABELS[int(chances.argmax())], float(chances[ENTAILMENT]), [])


def pairs_a_second(nlp: Language, assets: Path, nli: str | None) -> dict[str, float]:
    """On one thread, from plain text: SICK's own pairs, and its premises against its hypotheses."""
    pairs = read_rows(assets / SICK, lambda row: (row["sentence_A"], row["sentence_B"]))
    premises, hypotheses = (list(dict.fromkeys(side)) for side in zip(*pairs, strict=True))
    crossed = list(product(*(own[:: len(own) // SIDE + 1] for own in (premises, hypotheses))))
    runs: dict[str, tuple[Judge, list[Pair]]] = {
        "own_pairs": (partial(entails_many, nlp), pairs),
        "crossed": (partial(entails_many, nlp), crossed),
    }
    if nli:
        sample = crossed[:: len(crossed) // CROSS_ENCODED + 1]
        runs["cross_encoder"] = partial(teacher_verdicts, Teacher(nli)), sample
    rates = {}
    for name, (judge, own) in runs.items():
        list(judge([("It rained.", "It was wet.")]))  # loading is not timed
        with threadpool_limits(1):
            started = time.perf_counter()
            rates[name] = len(list(judge(own))) / (time.perf_counter() - started)
    return rates
