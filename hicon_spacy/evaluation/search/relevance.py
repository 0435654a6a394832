"""Each system's top ten for each query, scored by the labels of their pool."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...searching.index import Index
from ...storage.tsv import read_rows
from .reuters import Sentence

DEPTH, DRAWS = 10, 2000
Ranking = dict[str, list[str]]  # by query, the keys of sentences
Labels = Mapping[tuple[str, str], bool]  # by query and key


def read_labels(path: Path) -> Labels:
    return dict(read_rows(path, lambda r: ((r["query"], r["sentence"]), bool(int(r["relevant"])))))


def searched(index: Index, queries: Sequence[str], *, reported: bool = False) -> Ranking:
    found = (index.search(query, reported=reported, limit=DEPTH) for query in queries)
    return {own.query: [f"{hit.id}:{hit.start}" for hit in own] for own in found}


def ranked(scores: NDArray, queries: Sequence[str], sentences: Sequence[Sentence]) -> Ranking:
    best = np.argsort(-scores, axis=1, kind="stable")[:, :DEPTH]
    return {
        query: [sentences[i].key for i in row] for query, row in zip(queries, best, strict=True)
    }


def unlabelled(rankings: Mapping[str, Ranking], labels: Labels) -> list[tuple[str, str]]:
    """In an order that does not show which system found a sentence."""
    pool = {
        (query, key) for own in rankings.values() for query, keys in own.items() for key in keys
    }
    return sorted(pool - labels.keys())


def scored(ranking: Ranking, labels: Labels) -> dict[str, Any]:
    """A hit without a label counts as wrong, and so does an empty place for `precision_at_10`."""
    right = np.array(
        [sum(labels.get((q, key), False) for key in own) for q, own in ranking.items()]
    )
    hits = np.array([*map(len, ranking.values())])
    pooled = np.array([sum(v for (q, _), v in labels.items() if q == query) for query in ranking])
    draws = np.random.default_rng(0).integers(len(hits), size=(DRAWS, len(hits)))
    return {
        "hits": int(hits.sum()),
        "wrong_hits": int((hits - right).sum()),
        "precision": float(right.sum() / max(hits.sum(), 1)),
        "precision_at_10": float(right.mean() / DEPTH),
        "precision_at_10_interval": np.quantile(
            right[draws].mean(1) / DEPTH, [0.025, 0.975]
        ).tolist(),
        "pooled_recall": float(
            (right[pooled > 0] / pooled[pooled > 0]).sum() / max(pooled.astype(bool).sum(), 1)
        ),
        "queries_without_hits": int((hits == 0).sum()),
    }
