"""Joining an edge's evidence into the chance that it holds, fitted to labelled output."""

import csv
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from ..errors import HiconError
from .candidates import DATIVE, INCLUSION, VERBNET, WORDNET, Candidate, Proposal
from .store import KIND_OF, Edge, Graph

# The `edge` of a label that judges the step from a word to its concept.
CONCEPT_STEP = "concept"
L2 = 0.3
LEAST_SCORE = 0.4
FOLDS = 5
CHECKER_COLUMN = 1  # of `features`: the checker's mean verdict
Array = NDArray[Any]
# The checker's chance of entailment on each example of an edge, by the edge's key.
Verdicts = Mapping[str, Sequence[float]]


class Label(NamedTuple):
    edge: str
    confidence: float  # of a concept step
    holds: bool


def read_labels(path: Path) -> list[Label]:
    with path.open(encoding="utf8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    if any(row["holds"] not in ("0", "1") for row in rows):
        raise HiconError(f"{path}: each row needs 0 or 1 under 'holds'.")
    return [Label(row["edge"], float(row["confidence"] or 0), row["holds"] == "1") for row in rows]


def features(candidates: Sequence[Candidate], verdicts: Verdicts) -> Array:
    pooled: dict[tuple[str, str], list[float]] = defaultdict(list)
    for candidate in candidates:
        pooled[candidate.frame, candidate.template] += verdicts.get(candidate.key, [])
    rows = []
    for c in candidates:
        own, of_frame = verdicts.get(c.key, []), pooled[c.frame, c.template]
        frame_mean = (sum(of_frame) + 0.5) / (len(of_frame) + 1)
        rows.append(
            [
                1.0,
                (sum(own) + frame_mean) / (len(own) + 1),
                min(own, default=0.0),
                frame_mean,
                c.support,
                c.clarity,
                c.weeds,
                c.binc,
                np.log10(c.target_count) / 4,
                WORDNET in c.sources,
                VERBNET in c.sources,
                DATIVE in c.sources,
                INCLUSION in c.sources,
                c.relation == KIND_OF,
            ]
        )
    return np.array(rows, float)


def fit(X: Array, y: Array) -> Array:
    """Logistic regression. The first column is the intercept, which is barely penalised."""
    penalty = np.r_[0.01, np.full(X.shape[1] - 1, L2)]

    def loss(w: Array) -> tuple[float, Array]:
        z = X @ w
        value = np.logaddexp(0, z).sum() - y @ z + penalty @ w**2 / 2
        return value, X.T @ (expit(z) - y) + penalty * w

    return np.asarray(minimize(loss, np.zeros(X.shape[1]), jac=True).x)


def scored_graph(proposal: Proposal, scores: Array, concept_reliability: float) -> Graph:
    """Takes a score for each candidate. A node without edges stays, to stop the search upward."""
    frames: dict[str, Any] = {
        name: (*own, {concept: [] for concept in proposal.examples[name]})
        for name, own in proposal.frames.items()
    }
    for row in np.argsort(-scores, kind="stable")[: (scores >= LEAST_SCORE).sum()]:
        c = Candidate(**proposal.candidates[row])
        edge = Edge(
            c.template, c.relation, round(float(scores[row]), 3), "+".join(c.sources), c.reason
        )
        frames[c.frame][2][c.concept].append(list(edge))
    return Graph(frames, proposal.idioms, proposal.forms, concept_reliability)


def build_graph(
    proposal: Proposal, verdicts: Verdicts, labels: Sequence[Label]
) -> tuple[Graph, dict[str, Any]]:
    """The graph, and a report on how well its scores hold on labels left out of the fit."""
    candidates = [Candidate(**fields) for fields in proposal.candidates]
    rows = {candidate.key: row for row, candidate in enumerate(candidates)}
    known = [label for label in labels if label.edge in rows]
    if len({label.holds for label in known}) < 2:
        raise HiconError(
            "The labels must include true and false edges of this graph: see docs/training.md."
        )
    X = features(candidates, verdicts)
    labelled, y = (
        X[[rows[label.edge] for label in known]],
        np.array([label.holds for label in known], float),
    )
    scores = expit(X @ fit(labelled, y))
    steps = [label for label in labels if label.edge == CONCEPT_STEP]
    reliability = (sum(s.holds for s in steps) + 1) / (sum(s.confidence for s in steps) + 1.25)
    graph = scored_graph(proposal, scores, min(reliability, 1.0))
    report = {
        "frames": len(graph.frames),
        "nodes": sum(len(own[2]) for own in graph.frames.values()),
        "candidates": len(candidates),
        "edges": int((scores >= LEAST_SCORE).sum()),
        "labels": len(known),
        "concept_reliability": round(graph.concept_reliability, 3),
        "held_out": _held_out(labelled, y, np.array([rows[label.edge] for label in known]) % FOLDS),
    }
    return graph, report


def _held_out(X: Array, y: Array, folds: Array) -> list[dict[str, float]]:
    scores = np.zeros(len(y))
    for fold in set(folds.tolist()):
        scores[folds == fold] = expit(X[folds == fold] @ fit(X[folds != fold], y[folds != fold]))
    bands = np.digitize(scores, [0.5, 0.7, 0.8, 0.9])
    return [
        {
            "labels": int(own.sum()),
            "score": round(scores[own].mean(), 2),
            "true": round(y[own].mean(), 2),
        }
        for own in (bands == band for band in np.unique(bands))
    ]
