"""The model-labelled tables under assets/. docs/training.md describes their columns."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..labels import read_rows
from .store import ACCOMPANIES, KIND_OF, RESULT, Template, read_template
from .wordnet_edges import Suggestion

Verdicts = Mapping[str, tuple[int, int]]  # by edge: examples, and those on which it held
REASONS = {KIND_OF: "is a way to", RESULT: "has the result", ACCOMPANIES: "usually goes with"}


class Label(NamedTuple):
    edge: str
    confidence: float  # of a concept step, before scaling
    holds: bool


def read_verdicts(path: Path) -> Verdicts:
    return dict(
        read_rows(path, lambda row: (row["edge"], (int(row["examples"]), int(row["held"]))))
    )


def read_labels(path: Path) -> list[Label]:
    truth = {"0": False, "1": True}
    return read_rows(
        path, lambda r: Label(r["edge"], float(r["confidence"] or 0), truth[r["holds"]])
    )


def read_suggestions(path: Path) -> dict[str, list[Suggestion]]:
    """By frame."""

    def read(row: dict[str, str]) -> tuple[str, Suggestion]:
        frame, relation, (lemma, slots) = (
            row["frame"],
            row["relation"],
            read_template(row["hypothesis"]),
        )
        reason = f"model-labelled: '{frame.partition('/')[0]}' {REASONS[relation]} '{lemma}'"
        return frame, Suggestion(lemma, dict(slots), relation, 1.0, 1.0, reason)

    suggestions = defaultdict(list)
    for frame, suggestion in read_rows(path, read):
        suggestions[frame].append(suggestion)
    return suggestions
