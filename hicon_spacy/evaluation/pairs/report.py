"""The pair benchmarks, for `entails_many`, for inclusion alone and for an NLI cross-encoder."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from spacy.language import Language

from ...building.selecting import selector_of
from ...graph.inclusion import Inclusion
from ...graph.shards import WHOLE_CORPUS_MEMORY, open_shards
from ...inference.proving.verdict import Label, Verdict
from ...training.nli import ENTAILMENT, Pair, Teacher
from .inclusion_alone import InclusionJudge
from .judging import Judge
from .med import med_scores
from .predicates import evaluate_predicates
from .sick import sick_scores

MED, SICK = "med.tsv", "sick.tsv"
NLI_LABELS: tuple[Label, ...] = ("entailment", "unknown", "contradiction")


def pair_scores(judge: Judge, assets: Path) -> dict[str, Any]:
    return {
        **evaluate_predicates(assets, lambda pairs: [own.score for own in judge(list(pairs))]),
        "med": med_scores(judge, assets / MED),
        "sick": sick_scores(judge, assets / SICK),
    }


def peer_figures(
    nlp: Language, assets: Path, shards: Sequence[Path], nli: str | None, cache: Path
) -> dict[str, Any]:
    figures = {"inclusion": inclusion_scores(nlp, assets, shards)}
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
