"""MED: whether a sentence follows from one that differs by a more general or specific phrase."""

from collections import defaultdict
from pathlib import Path
from statistics import fmean

from .judging import Judge, judged

TAGS = {"upward_monotone": "upward", "downward_monotone": "downward", "non_monotone": "neither"}


def med_scores(judge: Judge, path: Path) -> dict[str, float]:
    """The accuracy of "entailment" against any other label: in all, and by monotonicity."""
    outcomes = defaultdict(list)
    for row, label in judged(judge, path, "sentence1", "sentence2"):
        is_right = (label == "entailment") == (row["gold_label"] == "entailment")
        for group in ("accuracy", *(TAGS[tag] for tag in TAGS if tag in row["genre"])):
            outcomes[group].append(is_right)
    return {group: fmean(own) for group, own in outcomes.items()}
