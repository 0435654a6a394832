"""Levy/Holt and SherLIiC: does one predicate entail another, said of the same participants?"""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...errors import HiconError
from ...storage.files import decode
from ...words import one_line
from ..metrics import pr_area, roc_area

Score = Callable[[Sequence[tuple[str, str]]], Iterable[float]]  # of (premise, hypothesis) pairs
TEST_FILES = {
    "levy_holt": "levy-holt-test.tsv",
    "levy_holt_directional": "levy-holt-directional-test.tsv",
    "sherliic": "sherliic-test.tsv",
}
TRUTH = {"True": True, "False": False}


class Item(NamedTuple):
    premise: str
    hypothesis: str
    holds: bool


def read_items(path: Path) -> list[Item]:
    """A row has the hypothesis first, then the premise and the label."""
    items = []
    for number, line in enumerate(decode(path.read_bytes(), str(path)).splitlines(), 1):
        cells = line.split("\t")
        if len(cells) >= 3 and cells[2] in TRUTH:
            items.append(Item(_sentence(cells[1]), _sentence(cells[0]), TRUTH[cells[2]]))
        elif line.strip():
            raise HiconError(f"{path}, line {number}: not a hypothesis, a premise and True/False.")
    return items


def _sentence(triple: str) -> str:
    return one_line(triple.replace(",", " ")).removesuffix(".") + "."


def areas(items: Sequence[Item], score: Score) -> dict[str, float]:
    scores = list(score([(item.premise, item.hypothesis) for item in items]))
    gold = [item.holds for item in items]
    return {"pr_area": pr_area(gold, scores), "roc_area": roc_area(gold, scores)}


def evaluate_predicates(assets: Path, score: Score) -> dict[str, dict[str, float]]:
    """On the three test sets."""
    return {name: areas(read_items(assets / file), score) for name, file in TEST_FILES.items()}
