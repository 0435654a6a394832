"""The benchmarks of word pairs: Kotlerman2010, LEDS, WBLESS and EVALution."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...graph.inclusion import MEASURES, compare
from ...hypernymy.counts import Counts
from ...hypernymy.graphs import Array
from ...hypernymy.scorer import Hypernyms
from ...storage.tsv import read_rows
from ...training.hypernyms.wordnet_pairs import Nouns
from ..metrics import roc_area

SCORED = ("kotlerman2010", "leds", "wbless", "evalution")
DEVELOPMENT = "val"

Scorer = Callable[[Array, Array], Array]  # of nouns by number


class Pair(NamedTuple):
    low: str
    high: str
    holds: bool
    fold: str = ""


def read_pairs(assets: Path, name: str) -> list[Pair]:
    return read_rows(
        assets / f"{name}.tsv",
        lambda row: Pair(row["word1"], row["word2"], row["label"] == "True", row.get("fold", "")),
    )


def benchmark_words(assets: Path) -> set[str]:
    pairs = (pair for name in (*SCORED, "bless") for pair in read_pairs(assets, name))
    return {word.lower().replace("_", " ") for pair in pairs for word in (pair.low, pair.high)}


def one_by_one(score: Callable[[int, Array], Array]) -> Scorer:
    return lambda lows, highs: np.array(
        [score(low, highs[i : i + 1])[0] for i, low in enumerate(lows.tolist())]
    )


def baselines(counts: Counts) -> dict[str, Scorer]:
    ppmi = counts.ppmi()

    def measure(name: str) -> Scorer:
        return lambda lows, highs: compare(ppmi, [*lows], [*highs])[:, MEASURES.index(name)]

    return {
        "frequency": lambda lows, highs: counts.uses[highs] / counts.uses[lows],
        "Weeds precision": measure("weeds"),
        "invCL": measure("invcl"),
    }


def score_pairs(
    model: Hypernyms, scorers: dict[str, Scorer], assets: Path, wordnet: Nouns
) -> dict[str, Any]:
    """ROC areas on the test folds: of the known pairs, and with unknown pairs ranked last."""
    sets = {
        name: [pair for pair in read_pairs(assets, name) if pair.fold != DEVELOPMENT]
        for name in SCORED
    }
    true = [pair for pair in sets["wbless"] if pair.holds]
    sisters = [p for p in sets["wbless"] if not p.holds and wordnet.are_sisters(p.low, p.high)]
    sets["against hyponyms"] = [*true, *(Pair(pair.high, pair.low, False) for pair in true)]
    sets["against co-hyponyms"] = [*true, *sisters]
    report: dict[str, Any] = {name: _areas(model, scorers, own) for name, own in sets.items()}
    report["mean"] = {
        name: np.mean([report[own][name] for own in SCORED], axis=0).round(3).tolist()
        for name in scorers
    }
    return report


def _areas(model: Hypernyms, scorers: dict[str, Scorer], pairs: Sequence[Pair]) -> dict[str, Any]:
    numbers = np.array([(model.number(p.low), model.number(p.high)) for p in pairs], float)
    is_known, gold = ~np.isnan(numbers).any(axis=1), np.array([pair.holds for pair in pairs])
    found: dict[str, Any] = {"pairs": len(pairs), "coverage": round(is_known.mean(), 3)}
    for name, scorer in scorers.items():
        scores = np.full(len(pairs), -np.inf)
        if is_known.any():
            scores[is_known] = scorer(*numbers[is_known].astype(int).T)
        areas = roc_area(gold[is_known], scores[is_known]), roc_area(gold, scores)
        found[name] = [round(area, 3) for area in areas]
    return found
