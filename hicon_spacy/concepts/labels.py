"""The model-labelled tables of classes and senses."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from ..storage.tsv import read_rows

# In place of a sense, for a phrase that means what its words do.
LITERAL = "literal"


class ClassLabel(NamedTuple):
    name: str  # empty where WordNet's own will do
    is_everyday: bool
    is_ceiling: bool = False


class SenseLabel(NamedTuple):
    sense: str
    share: float  # of the word's uses
    examples: list[str]
    uses: list[str]  # in the corpus sample: a paragraph's checksum, a colon and an offset


def read_classes(path: Path) -> dict[str, ClassLabel]:
    def read(row: dict[str, str]) -> tuple[str, ClassLabel]:
        grade = int(row["everyday"])
        return row["id"], ClassLabel(row["name"], grade >= 1, grade >= 2)

    return dict(read_rows(path, read))


def read_sense_labels(path: Path) -> dict[str, list[SenseLabel]]:
    """By word."""

    def read(row: dict[str, str]) -> tuple[str, SenseLabel]:
        examples = list(filter(None, row["examples"].split(" | ")))
        share, uses = int(row["share"]) / 100, row["uses"].split()
        return row["word"], SenseLabel(row["sense"], share, examples, uses)

    labels = defaultdict(list)
    for word, label in read_rows(path, read):
        labels[word].append(label)
    return labels
