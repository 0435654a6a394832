"""Joining an edge's evidence into the chance that it holds.

Two sets of labels teach this. Verdicts say on how many of its node's examples an edge holds;
they also teach a model for edges without one. Labels judge whole inferences
from unseen text, parser's errors included, and set the scale of the scores.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from math import log1p
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from ..concepts.concept import PERSON
from ..errors import HiconError
from .doubts import DOUBTS
from .inclusion import SHARED, WEEDS
from .labels import Label, Verdict, Verdicts
from .nodes import Frame
from .proposal import MODEL, SOURCES, Candidate, edge_key
from .regression import Array, fit
from .store import ACCOMPANIES, EXCLUDES, RELATIONS

# The model's estimate for a judged edge weighs as much as this many examples.
PRIOR_EXAMPLES = 2
FOLDS = 5
BANDS = [0.5, 0.7, 0.8, 0.9]
NO_VERDICT = Verdict(0, 0)
# By untyped edge, an NLI model's entailment and contradiction, then its entailment backward.
Checks = Mapping[str, Sequence[float]]


class Scale(NamedTuple):
    """What the labels make of the estimates."""

    scores: Array
    doubt_weights: list[float]
    held_out: list[dict[str, float]]


def _odds(chances: Array) -> Array:
    return np.asarray(logit(np.clip(chances, 0.01, 0.99)))


def _numbered(groups: Sequence[Hashable]) -> Array:
    numbers: dict[Hashable, int] = defaultdict(lambda: len(numbers))
    return np.array([numbers[own] for own in groups])


def _as_double_object(c: Candidate) -> str:
    """Giving a thing to someone is giving them the thing, so the two edges share their verdicts."""
    for role in (role for role, concept in c.types.items() if concept == PERSON):
        if c.frame.endswith(f"/{role}:to") and c.frame.count("/") == 3:
            return edge_key(c.frame.removesuffix(":to"), c.concept, c.claim)
    return c.key


def _pooled(groups: Sequence[Hashable], trials: Array, successes: Array) -> list[Array]:
    """How the other edges of each one's group fared, and how surely."""
    group = _numbered(groups)
    tried, held = (np.bincount(group, own)[group] - own for own in (trials, successes))
    return [logit((held + 1) / (tried + 2)), tried > 0]


def corpus_evidence(candidates: Sequence[Candidate]) -> Array:
    """What a corpus of any size and subject shows of an edge, with no lexicon and no label."""
    own = [(1, c.of_words[WEEDS], c.margin or 0, log1p(c.of_words[SHARED])) for c in candidates]
    return _by_arity(candidates, np.array(own).reshape(-1, 4))


def _by_arity(candidates: Sequence[Candidate], evidence: Array) -> Array:
    """One filler is shared by chance far sooner than a pair is."""
    is_pair = np.array([c.template.count("=") > 1 for c in candidates], bool)[:, None]
    return np.column_stack([evidence * is_pair, evidence * ~is_pair])


def corpus_weights(candidates: Sequence[Candidate], verdicts: Verdicts) -> list[float]:
    """They score `corpus_evidence`."""
    return list(fit(corpus_evidence(candidates), *_counts(candidates, verdicts)).round(4).tolist())


def _counts(candidates: Sequence[Candidate], verdicts: Verdicts) -> Array:
    return (
        np.array([verdicts.get(c.key, NO_VERDICT)[:2] for c in candidates], float).reshape(-1, 2).T
    )


def estimates(
    frames: Mapping[str, Frame], candidates: Sequence[Candidate], verdicts: Verdicts, checks: Checks
) -> Array:
    """The share of its node's events on which each edge holds."""
    trials, successes = _counts(candidates, verdicts)
    if not 0 < successes.sum() < trials.sum():
        raise HiconError("The verdicts must judge good and bad candidates: see docs/training.md.")
    own = [
        [
            c.support,
            c.clarity,
            c.chain,
            c.is_specific,
            np.log10(frames[c.target].count) if c.target else 0,
        ]
        + [bool(c.target), np.log10(frames[c.frame].count), len(frames[c.frame].nodes) > 1]
        + [c.relation == relation for relation in RELATIONS]
        + [source in c.sources for source in SOURCES]
        for c in candidates
    ]
    checked = np.array([checks.get(c.untyped_key, (-1, 0, 0)) for c in candidates])
    excludes = np.array([c.relation == EXCLUDES for c in candidates])
    checked[excludes, :2] = checked[excludes, 1::-1]
    is_checked = checked.min(axis=1, keepdims=True) >= 0
    verbs = [(c.frame.partition("/")[0], c.claim.partition("/")[0]) for c in candidates]
    # Edges are shared along the pyramid: a node learns from those under the same node.
    above = [
        frames[c.frame].node_above(frames[c.frame].nodes[c.concept].path[1:]) for c in candidates
    ]
    groupings: list[Sequence[Hashable]] = [
        [c.untyped_key for c in candidates],
        [(c.untyped_key, node.path[0]) for c, node in zip(candidates, above, strict=True)],
        verbs,
        [(c.concept, c.claim) for c in candidates],
        [(c.frame, c.concept, MODEL in c.sources) for c in candidates],
        [(c.sources[0], target) for c, (_, target) in zip(candidates, verbs, strict=True)],
    ]
    pooled = (column for groups in groupings for column in _pooled(groups, trials, successes))
    measures = np.log1p([[*c.of_words, *c.of_classes] for c in candidates])
    evidence: tuple[Array, ...] = corpus_evidence(candidates), _by_arity(candidates, measures)
    evidence += is_checked, _odds(checked) * is_checked
    X = np.column_stack([np.array(own, float), *evidence, *pooled])
    prior = expit(X @ fit(X, trials, successes))
    twins = _numbered([_as_double_object(c) for c in candidates])
    trials, successes = (np.bincount(twins, own)[twins] for own in (trials, successes))
    return np.asarray((successes + PRIOR_EXAMPLES * prior) / (trials + PRIOR_EXAMPLES))


def scale(
    candidates: Sequence[Candidate], shares: Array, verdicts: Verdicts, labels: Sequence[Label]
) -> Scale:
    """Scores for an event with no doubt about it, and what each doubt takes from their odds."""
    rows = {candidate.key: row for row, candidate in enumerate(candidates)}
    known = [label for label in labels if label.edge in rows]
    if not known:
        raise HiconError("No label is of an edge of this graph: see docs/training.md.")
    # A frame with many nodes has many senses, and "have" has the most.
    nodes = Counter(frame for frame, _ in {(c.frame, c.concept) for c in candidates})
    kinds = [
        (1, c.relation == ACCOMPANIES, c.key not in verdicts)
        + (log1p(nodes[c.frame] - 1), c.frame.startswith("have/"))
        for c in candidates
    ]
    edges = np.column_stack([np.array(kinds, float), _odds(shares)])
    labelled, holds = np.array([(rows[label.edge], label.holds) for label in known]).T
    doubts = [[name in label.doubts.split() for name in DOUBTS] for label in known]
    X = np.column_stack([edges[labelled], doubts])
    weights, size = fit(X, np.ones(len(holds)), holds), edges.shape[1]
    held_out = _held_out(X, holds, labelled % FOLDS)
    return Scale(expit(edges @ weights[:size]), weights[size:].round(3).tolist(), held_out)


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
