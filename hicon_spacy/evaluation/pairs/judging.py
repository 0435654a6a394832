"""Running any judge of sentence pairs over a benchmark's table."""

import csv
from collections.abc import Callable, Iterable
from pathlib import Path

from ...inference.proving.verdict import Label, Verdict

# Such as `partial(entails_many, nlp)`.
Judge = Callable[[list[tuple[str, str]]], Iterable[Verdict]]


def judged(
    judge: Judge, path: Path, premise: str, hypothesis: str
) -> list[tuple[dict[str, str], Label]]:
    """Each row of a TSV file, with the label for the two named columns."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    verdicts = judge([(row[premise], row[hypothesis]) for row in rows])
    return [(row, verdict.label) for row, verdict in zip(rows, verdicts, strict=True)]
