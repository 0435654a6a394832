"""The model-labelled table of common two-place predicates, and the pairs that it implies.

A cell lists predicates, parted by ";". One that starts with "~" has its participants swapped.
"""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...graph.rules.verbs import Verbs
from ...graph.scoring.known import PERCENT
from ...graph.scoring.predicate import OPERATORS, analyse
from ...graph.scoring.spelling import Pair, X, Y, plain
from ...storage.tsv import read_rows

# By column: the chance that the row's predicate entails one in the cell, and that of the converse.
COLUMNS = {
    "same": (0.97, 0.85),
    "entails": (0.97, 0.15),
    "likely": (0.6, None),
    "not": (0.03, None),
}
# What the table leaves unsaid seldom holds, whether of any predicate or with the roles swapped.
UNLISTED, STRANGERS, TURNED_SHARE = 0.03, 5, 0.3
SWAP = "~"


class Entry(NamedTuple):
    premise: str
    hypothesis: str
    column: str


def read_table(path: Path) -> list[Entry]:
    def read(row: dict[str, str]) -> list[Entry]:
        premise = _spelled(row["predicate"])
        cells = ((column, row[column].split(";")) for column in COLUMNS)
        return [Entry(premise, _spelled(own), c) for c, cell in cells for own in filter(None, cell)]

    return [entry for row in read_rows(path, read) for entry in row]


def _spelled(item: str) -> str:
    first, second = (Y, X) if item.startswith(SWAP) else (X, Y)
    return plain(f"{first} {item.removeprefix(SWAP)} {second}")


def turned(predicate: str) -> str:
    return predicate.translate(str.maketrans(X + Y, Y + X))


def _converse(entry: Entry) -> Pair:
    pair = entry.hypothesis, entry.premise
    return pair if entry.hypothesis.startswith(X) else (turned(pair[0]), turned(pair[1]))


def table_pairs(entries: list[Entry]) -> dict[Pair, float]:
    """What a row says outranks what another row implies."""
    chances = {entry[:2]: COLUMNS[entry.column][0] for entry in entries}
    for entry in entries:
        if (chance := COLUMNS[entry.column][1]) is not None:
            chances.setdefault(_converse(entry), chance)
    return chances


def unlisted_pairs(entries: list[Entry]) -> Iterator[Pair]:
    listed, draw = table_pairs(entries), random.Random(0)
    mutual = {own for own, _ in listed if listed.get((own, turned(own)), 0) > 0.5}
    premises = sorted({entry.premise for entry in entries})
    pairs = [(own, draw.choice(entries).hypothesis) for own in premises * STRANGERS]
    pairs += [(own, turned(own)) for own in premises]
    for (premise, hypothesis), chance in listed.items():
        is_lopsided = mutual.isdisjoint((premise, hypothesis, turned(hypothesis)))
        if chance > 0.5 and is_lopsided and draw.random() < TURNED_SHARE:
            pairs.append((premise, turned(hypothesis)))
    return (pair for pair in pairs if pair not in listed and pair[0] != pair[1])


def table_edges(entries: list[Entry], verbs: Verbs) -> tuple[list[str], NDArray[np.int32]]:
    """The predicates and the edges of `KnownPairs`."""
    numbers: dict[str, int] = {}
    edges: dict[tuple[int, int], float] = {}
    for pair, chance in table_pairs(entries).items():
        sides = [analyse(own, verbs) for own in pair]
        if all(own.marks.isdisjoint(OPERATORS) for own in sides):
            old, new = (2 * numbers.setdefault(own.core[2:-2], len(numbers)) for own in sides)
            signed = chance if chance > 0.5 else chance - 1
            edges.setdefault((old, new + (sides[0].order != sides[1].order)), signed)
    rows = [(*pair, round(chance * PERCENT)) for pair, chance in sorted(edges.items())]
    return list(numbers), np.array(rows, np.int32).reshape(-1, 3)
