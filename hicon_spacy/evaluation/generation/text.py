"""The six figures of MoKGE (Yu et al., 2022). Words are split at spaces and keep their case."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

ORDERS, TINY, SMALL, RECALL_WEIGHT = 4, 1e-15, 1e-9, 1.2
RESAMPLES = 1000
Counts = NDArray[np.float64]


def grams(words: Sequence[str], order: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[n : n + order]) for n in range(len(words) - order + 1))


def bleu_counts(output: str, references: Sequence[str]) -> Counts:
    """Matches by order, totals by order, the length, and the closest reference's length."""
    words, others = output.split(), [reference.split() for reference in references]
    matches = []
    for order in range(1, ORDERS + 1):
        allowed: Counter[tuple[str, ...]] = Counter()
        for other in others:
            allowed |= grams(other, order)
        matches.append((grams(words, order) & allowed).total())
    totals = [max(0, len(words) - n) for n in range(ORDERS)]
    closest = min(map(len, others), key=lambda length: (abs(length - len(words)), length))
    return np.array([*matches, *totals, len(words), closest], float)


def bleu(counts: Counts, order: int = ORDERS) -> float:
    """From the counts of one output, or their sum over a corpus."""
    precisions = (counts[:order] + TINY) / (counts[ORDERS : ORDERS + order] + SMALL)
    ratio = (counts[-2] + TINY) / (counts[-1] + SMALL)
    return float(100 * precisions.prod() ** (1 / order) * np.exp(min(0, 1 - 1 / ratio)))


def rouge_l(output: str, references: Sequence[str]) -> float:
    words, others = output.strip().split(" "), [text.strip().split(" ") for text in references]
    common = [_common_length(words, other) for other in others]
    precision = max(common) / len(words)
    recall = max(length / len(other) for length, other in zip(common, others, strict=True))
    if not precision:
        return 0.0
    weight = RECALL_WEIGHT**2
    return 100 * (1 + weight) * precision * recall / (recall + weight * precision)


def _common_length(first: list[str], second: list[str]) -> int:
    """Of the longest common subsequence."""
    above = [0] * (len(second) + 1)
    for word in first:
        row = [0]
        for n, other in enumerate(second):
            row.append(above[n] + 1 if word == other else max(above[n + 1], row[n]))
        above = row
    return above[-1]


class Scores:
    """Keeps each input's counts, so that the set can be resampled."""

    def __init__(self, outputs: Sequence[Sequence[str]], references: Sequence[Sequence[str]]):
        best, rouge, siblings = [], [], []
        for own, wanted in zip(outputs, references, strict=True):
            counts = {output: bleu_counts(output, wanted) for output in own}
            kept = max(counts, key=lambda output: bleu(counts[output]))
            best.append(counts[kept])
            rouge.append(rouge_l(kept, wanted))
            siblings.append(
                sum(bleu_counts(o, [*own[:n], *own[n + 1 :]]) for n, o in enumerate(own))
            )
        self.best, self.rouge, self.siblings = map(np.array, (best, rouge, siblings))
        self.sentences = [output.split() for own in outputs for output in own]

    def figures(self) -> dict[str, float]:
        pairs, fours = self._pooled(2), self._pooled(4)
        shares = fours / fours.sum()
        return {
            **self._of(np.arange(len(self.rouge))),
            "Distinct-2": float(100 * len(pairs) / pairs.sum()),
            "Entropy-4": float(-shares @ np.log(shares)),
        }

    def intervals(self, baseline: "Scores | None" = None) -> dict[str, list[float]]:
        """95% bootstrap intervals of the figures, or of their gain over a baseline's.

        Distinct-2 and Entropy-4 have none: an input drawn twice would lower them.
        """
        size = len(self.rouge)
        draws = np.random.default_rng(0).integers(size, size=(RESAMPLES, size))
        values = np.array([list(self._of(draw).values()) for draw in draws])
        if baseline:
            values -= [list(baseline._of(draw).values()) for draw in draws]
        bounds = np.percentile(values, [2.5, 97.5], axis=0).T.tolist()
        return dict(zip(self._of(draws[0]), bounds, strict=True))

    def _of(self, inputs: NDArray[np.int64]) -> dict[str, float]:
        siblings = self.siblings[inputs].sum(0)
        return {
            "BLEU-4": bleu(self.best[inputs].sum(0)),
            "ROUGE-L": float(self.rouge[inputs].mean()),
            "Self-BLEU-3": bleu(siblings, 3),
            "Self-BLEU-4": bleu(siblings),
        }

    def _pooled(self, order: int) -> Counts:
        pool: Counter[tuple[str, ...]] = Counter()
        for words in self.sentences:
            pool.update(grams(words, order))
        return np.array(list(pool.values()), float)
