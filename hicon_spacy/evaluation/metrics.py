"""Metrics that several benchmarks share."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike
from spacy.scorer import PRFScore

Pairs = Sequence[tuple[Hashable, Hashable]]
LEAST_PRECISION, TIE_DRAWS = 0.5, 50


def label_score(pairs: Pairs, label: Hashable) -> PRFScore:
    """Precision, recall and F1 of one label, from (gold, predicted) pairs."""
    counts = Counter((gold == label, predicted == label) for gold, predicted in pairs)
    return PRFScore(tp=counts[True, True], fp=counts[False, True], fn=counts[True, False])


def macro_f1(pairs: Pairs, labels: Iterable[Hashable]) -> float:
    scores = [label_score(pairs, label).fscore for label in labels]
    return sum(scores) / len(scores)


def pr_area(gold: ArrayLike, scores: ArrayLike) -> float:
    """The area under the precision-recall curve where precision is at least 0.5.

    Ties are broken at random, and the area is the mean over a fixed set of draws.
    """
    truth, areas = np.asarray(gold, bool), []
    for seed in range(TIE_DRAWS):
        ties = np.random.default_rng(seed).random(len(truth))
        found = truth[np.lexsort((ties, -np.asarray(scores, float)))].cumsum()
        precision, recall = found / np.arange(1, len(truth) + 1), found / max(truth.sum(), 1)
        kept = precision >= LEAST_PRECISION
        heights = (precision[kept][1:] + precision[kept][:-1]) / 2
        areas.append(np.diff(recall[kept]) @ heights)
    return float(np.mean(areas))


def roc_area(gold: ArrayLike, scores: ArrayLike) -> float:
    """The chance that a true pair outscores a false one. A tie counts half."""
    truth, values = np.asarray(gold, bool), np.asarray(scores, float)
    false, true = np.sort(values[~truth]), values[truth]
    if not len(false) or not len(true):
        return 0.5
    beaten = false.searchsorted(true, "left") + false.searchsorted(true, "right")
    return float(beaten.mean() / (2 * len(false)))
