"""SP-10K: how plausible a noun is as a verb's object or subject."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from ...concepts.fits import slot_name
from ...concepts.taxonomy import fold
from ...graph.counts import Count, TermSelector

ROLES = {"object": "ARG1", "subject": "ARG0"}


def preference_scores(
    selector: TermSelector, counts: Sequence[Count], files: Mapping[str, Path]
) -> dict[str, dict[str, float]]:
    """Spearman's rho of P(noun | slot), from the concepts' counts and from the words' alone."""
    pairs, slots, terms = Counter[tuple[str, str]](), Counter[str](), Counter[str]()
    for slot, term, count in counts:
        pairs[slot, term] += count
        slots[slot] += count
        terms[term] += count
    scores = {}
    for relation, path in files.items():
        rows = [line.split("\t") for line in path.read_text(encoding="utf8").splitlines()]
        items = [(slot_name(verb, ROLES[relation]), fold(noun)) for verb, noun, _ in rows]
        fillers = [selector.filler(slot, term) for slot, term in items]
        fits = selector.selector.preferences(fillers, classes_only=False)
        estimates = {
            "concepts": fits * np.array([terms[term] + 1 for _, term in items]),
            "words": [pairs[slot, term] / (slots[slot] or 1) for slot, term in items],
        }
        ratings = [float(rating) for _, _, rating in rows]
        scores[relation] = {k: float(spearmanr(v, ratings)[0]) for k, v in estimates.items()}
    return scores
