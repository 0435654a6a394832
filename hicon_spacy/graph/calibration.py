"""Joining an edge's evidence into the chance that it holds.

Two sets of labels teach this. Verdicts say on how many of its node's examples an edge holds;
they also teach a model for edges without one. Labels judge whole inferences
from unseen text, parser's errors included, and set the scale of the scores.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, logit

from ..errors import HiconError
from .concept_steps import step_scores
from .labels import Label, Verdicts
from .proposal import INCLUSION, SOURCES, Candidate, Proposal
from .store import KIND_OF, Edge, Graph

# The `edge` of a label that judges the step from a word to its concept.
CONCEPT_STEP = "concept"
L2 = 1.0
# The model's estimate for a judged edge weighs as much as this many examples.
PRIOR_EXAMPLES = 2
LEAST_SCORE = 0.4
COMMON_BONUS = 0.04
FOLDS = 5
BANDS = [0.5, 0.7, 0.8, 0.9]
Array = NDArray[Any]


def fit(X: Array, trials: Array, successes: Array) -> Array:
    """The weights of a logistic regression."""

    def loss(w: Array) -> tuple[float, Array]:
        z = X @ w
        value = trials @ np.logaddexp(0, z) - successes @ z + L2 * w @ w / 2
        return value, X.T @ (trials * expit(z) - successes) + L2 * w

    return np.asarray(minimize(loss, np.zeros(X.shape[1]), jac=True).x)


def _pooled(groups: Sequence[Hashable], trials: Array, successes: Array) -> list[Array]:
    """How the other edges of each one's group fared, and how surely."""
    numbers: dict[Hashable, int] = defaultdict(lambda: len(numbers))
    group = np.array([numbers[own] for own in groups])
    tried, held = (np.bincount(group, own)[group] - own for own in (trials, successes))
    return [logit((held + 1) / (tried + 2)), tried > 0]


def estimates(candidates: Sequence[Candidate], verdicts: Verdicts) -> Array:
    """The share of its node's events on which each edge holds."""
    trials, successes = np.array([verdicts.get(c.key, (0, 0)) for c in candidates], float).T
    if not 0 < successes.sum() < trials.sum():
        raise HiconError("The verdicts must judge good and bad candidates: see docs/training.md.")
    own = [
        [1, c.support, c.clarity, c.weeds, c.binc, np.log10(c.target_count), c.relation == KIND_OF]
        + [source in c.sources for source in SOURCES]
        for c in candidates
    ]
    verbs = [(c.frame.partition("/")[0], c.template.partition("/")[0]) for c in candidates]
    groupings: list[Sequence[Hashable]] = [
        [(c.frame, c.template) for c in candidates],
        verbs,
        [(c.sources[0], target) for c, (_, target) in zip(candidates, verbs, strict=True)],
    ]
    pooled = (column for groups in groupings for column in _pooled(groups, trials, successes))
    X = np.column_stack([np.array(own, float), *pooled])
    prior = expit(X @ fit(X, trials, successes))
    return np.asarray((successes + PRIOR_EXAMPLES * prior) / (trials + PRIOR_EXAMPLES))


def scored_graph(proposal: Proposal, scores: Array, steps: dict[str, dict[str, float]]) -> Graph:
    """Takes a score for each candidate. A node without edges stays, to stop the search upward."""
    frames: dict[str, Any] = {
        name: (*own, {concept: [] for concept in proposal.examples[name]})
        for name, own in proposal.frames.items()
    }
    # Of edges that are about as sure, the one with the commoner verb reads better.
    counts = np.array([fields["target_count"] for fields in proposal.candidates])
    order = np.argsort(-(scores + COMMON_BONUS * np.log10(counts)), kind="stable")
    for row in order[scores[order] >= LEAST_SCORE]:
        c = Candidate(**proposal.candidates[row])
        score = round(float(scores[row]), 3)
        edge = Edge(c.template, c.relation, score, "+".join(c.sources), c.reason)
        frames[c.frame][2][c.concept].append(list(edge))
    return Graph(frames, proposal.idioms, proposal.forms, steps)


def build_graph(
    proposal: Proposal, verdicts: Verdicts, labels: Sequence[Label]
) -> tuple[Graph, dict[str, Any]]:
    """The graph, and a report on how well its scores hold on labels left out of the fit."""
    candidates = [Candidate(**fields) for fields in proposal.candidates]
    rows = {candidate.key: row for row, candidate in enumerate(candidates)}
    known = [(rows[label.edge], label.holds) for label in labels if label.edge in rows]
    if not known:
        raise HiconError("No label is of an edge of this graph: see docs/training.md.")
    labelled, holds = np.array(known).T
    X = np.column_stack(
        [np.ones(len(rows)), logit(estimates(candidates, verdicts).clip(0.01, 0.99))]
    )
    scores = expit(X @ fit(X[labelled], np.ones(len(holds)), holds))
    steps = [label for label in labels if label.edge == CONCEPT_STEP]
    scale = min((sum(s.holds for s in steps) + 1) / (sum(s.confidence for s in steps) + 1.25), 1.0)
    graph = scored_graph(proposal, scores, step_scores(verdicts, scale))
    kept = [c for c, score in zip(candidates, scores, strict=True) if score >= LEAST_SCORE]
    return graph, {
        "frames": len(graph.frames),
        "nodes": sum(len(own[2]) for own in graph.frames.values()),
        "candidates": len(candidates),
        "judged": len(rows.keys() & verdicts.keys()),
        "edges": len(kept),
        "by_source": {source: sum(source in c.sources for c in kept) for source in SOURCES},
        "only_inclusion": sum(c.sources == [INCLUSION] for c in kept),
        "concept_steps": {"labels": len(steps), "scale": round(scale, 3)},
        "held_out": _held_out(X[labelled], holds, labelled % FOLDS),
    }


def _held_out(X: Array, holds: Array, folds: Array) -> list[dict[str, float]]:
    scores = np.zeros(len(holds))
    for own in (folds == fold for fold in np.unique(folds)):
        scores[own] = expit(X[own] @ fit(X[~own], np.ones((~own).sum()), holds[~own]))
    bands = np.digitize(scores, BANDS)
    return [
        {
            "labels": int(own.sum()),
            "score": round(scores[own].mean(), 2),
            "true": round(holds[own].mean(), 2),
        }
        for own in (bands == band for band in np.unique(bands))
    ]
