"""SICK: entailment, contradiction or neither, between two captions."""

from pathlib import Path
from statistics import fmean

from ..metrics import label_score
from .judging import Judge, judged

LABELS = {"ENTAILMENT": "entailment", "CONTRADICTION": "contradiction", "NEUTRAL": "unknown"}


def sick_scores(judge: Judge, path: Path) -> dict[str, float]:
    """Three-way accuracy, and the precision and recall of the two labels that say something."""
    rows = judged(judge, path, "sentence_A", "sentence_B")
    pairs = [(LABELS[row["entailment_judgment"]], label) for row, label in rows]
    scores = {"accuracy": fmean(gold == label for gold, label in pairs)}
    for label in ("entailment", "contradiction"):
        score = label_score(pairs, label)
        scores |= {f"{label}_precision": score.precision, f"{label}_recall": score.recall}
    return scores
