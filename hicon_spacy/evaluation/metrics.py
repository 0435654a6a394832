"""Metrics that several benchmarks share."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from spacy.scorer import PRFScore

Pairs = Sequence[tuple[Hashable, Hashable]]


def label_score(pairs: Pairs, label: Hashable) -> PRFScore:
    """Precision, recall and F1 of one label, from (gold, predicted) pairs."""
    counts = Counter((gold == label, predicted == label) for gold, predicted in pairs)
    return PRFScore(tp=counts[True, True], fp=counts[False, True], fn=counts[True, False])


def macro_f1(pairs: Pairs, labels: Iterable[Hashable]) -> float:
    scores = [label_score(pairs, label).fscore for label in labels]
    return sum(scores) / len(scores)
