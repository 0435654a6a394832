"""The model-labelled tables under assets/. docs/training.md describes their columns."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..storage.tsv import read_rows
from .sources.suggestion import Suggestion
from .store import ACCOMPANIES, EXCLUDES, KIND_OF, RESULT, SAME, read_template

REASONS = {
    SAME: "can mean",
    KIND_OF: "is a way to",
    RESULT: "implies",
    ACCOMPANIES: "usually goes with",
    EXCLUDES: "rules out",
}
TRUTH = {"0": False, "1": True}


class Verdict(NamedTuple):
    examples: int
    held: int
    relation: str = ""
    needs_person: bool = False  # as the subject of the hypothesis


class Label(NamedTuple):
    edge: str
    confidence: float  # of a concept step, before scaling
    holds: bool
    doubts: str  # the names of those that applied, joined by spaces


Verdicts = Mapping[str, Verdict]  # by edge


def read_verdicts(path: Path) -> Verdicts:
    def read(row: dict[str, str]) -> tuple[str, Verdict]:
        if relation := row["relation"]:
            REASONS[relation]  # an unknown one fails here, with its line
        counts = int(row["examples"]), int(row["held"])
        return row["edge"], Verdict(*counts, relation, TRUTH[row["person"] or "0"])

    return dict(read_rows(path, read))


def read_labels(path: Path) -> list[Label]:
    return read_rows(
        path,
        lambda r: Label(r["edge"], float(r["confidence"] or 0), TRUTH[r["holds"]], r["doubts"]),
    )


def model_reason(frame: str, relation: str, template: str) -> str:
    verb, lemma = frame.partition("/")[0], template.partition("/")[0]
    return f"model-labelled: '{verb}' {REASONS[relation]} '{lemma}'"


def read_suggestions(path: Path) -> dict[str, list[Suggestion]]:
    """By frame."""

    def read(row: dict[str, str]) -> tuple[str, Suggestion]:
        frame, relation, hypothesis = row["frame"], row["relation"], row["hypothesis"]
        lemma, slots = read_template(hypothesis)
        role, _, concept = row["type"].partition("=")
        reason, types = model_reason(frame, relation, hypothesis), {role: concept} if role else {}
        return frame, Suggestion(lemma, dict(slots), relation, 1.0, 1.0, reason, types)

    suggestions = defaultdict(list)
    for frame, suggestion in read_rows(path, read):
        suggestions[frame].append(suggestion)
    return suggestions
