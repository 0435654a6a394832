"""Tab-separated files with a header, such as the labels under assets/ and the benchmarks."""

import csv
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from ..errors import HiconError

Row = TypeVar("Row")


def read_rows(path: Path, read: Callable[[dict[str, str]], Row]) -> list[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        table = csv.DictReader(file, delimiter="\t")
        try:
            return [read(row) for row in table]
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            line = table.line_num
            raise HiconError(f"{path}, line {line}: missing or bad value {error}.") from error


def write_rows(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf8", newline="") as file:
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows([header, *rows])
