"""A row of results, and the table of them."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import Any

from wasabi import table as aligned

Row = dict[str, Any]
HEADER = ("", "ours", "peer", "unit", "ratio", "its range", "rounds", "the peer")
ALIGNS: Any = tuple("lrrlrrrl")


def row(
    name: str, unit: str, ours: Sequence[float], theirs: Sequence[float] = (), peer: str = ""
) -> Row:
    """From a figure for each round. A ratio above 1 is in our favour, for rates and costs alike."""
    found: Row = {"name": name, "unit": unit, "ours": median(ours), "rounds": len(ours)}
    if theirs:
        power = 1 if unit.endswith("/s") else -1
        ratios = [(own / other) ** power for own, other in zip(ours, theirs, strict=True)]
        found |= {
            "peer": peer,
            "theirs": median(theirs),
            "ratio": (median(ours) / median(theirs)) ** power,
            "ratio_range": [min(ratios), max(ratios)],
        }
    return found


def table(rows: Iterable[Row]) -> str:
    cells = list(map(_cells, rows))
    return aligned(cells, header=HEADER, divider=True, aligns=ALIGNS, max_col=70)


def _cells(own: Row) -> list[str]:
    name, ours, unit, rounds = own["name"], _number(own["ours"]), own["unit"], str(own["rounds"])
    if "peer" not in own:
        return [name, ours, "", unit, "", "", rounds, ""]
    theirs, ratio = _number(own["theirs"]), _number(own["ratio"])
    spread = "-".join(map(_number, own["ratio_range"]))
    return [name, ours, theirs, unit, f"{ratio}x", spread, rounds, own["peer"]]


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.2f}"
