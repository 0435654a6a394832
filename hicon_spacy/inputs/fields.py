"""What a command wants from each record, and finding it under the user's headings."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import median_high
from typing import NamedTuple

from ..errors import HiconError

Cells = Sequence[str]
LISTED, LONGEST_LISTED = 40, 60


class Layout(NamedTuple):
    header: Cells
    body: int  # the index of the first row below the header
    columns: Mapping[str, int]  # of each field that the table has


class Record(NamedTuple):
    place: str  # its file and line
    id: str  # its own, or else its file and its count
    fields: dict[str, object]  # those that it has
    columns: dict[str, object]  # the others, under the user's names


class Fields(NamedTuple):
    headings: Mapping[str, Sequence[str]]  # of each field, the likeliest first
    needed: Sequence[str]  # in their order where there is no header
    # The layout of rows that lack the headings, if it is beyond doubt.
    guess: Callable[["Fields", Sequence[Cells]], Layout | None]
    advice: str  # for a table in which they are not found
    chosen: Sequence[str] = ()  # the fields whose headings the user gave
    has_comments: bool = False  # rows that start with "# "

    def choosing(self, **headings: str | None) -> "Fields":
        given = {field: (name,) for field, name in headings.items() if name is not None}
        return self._replace(headings={**self.headings, **given}, chosen=tuple(given))

    def columns(self, header: Cells) -> dict[str, int]:
        """No column serves two fields, and the user's choices come first."""
        found: dict[str, int] = {}
        keys = list(map(key_of, header))
        for field in sorted(self.headings, key=lambda own: own not in self.chosen):
            for name in self.headings[field]:
                free = [
                    i
                    for i, key in enumerate(keys)
                    if key == key_of(name) and i not in found.values()
                ]
                if free:
                    found[field] = next((i for i in free if header[i] == name), free[0])
                    break
        return found

    def are_in(self, header: Cells) -> bool:
        return self.columns(header).keys() >= {*self.needed, *self.chosen}

    def settled(self, name: str, records: Sequence[Mapping[str, object]]) -> "Fields":
        """With the headings that these records use."""
        header = list(dict.fromkeys(key for record in records for key in record))
        if not records or self.are_in(header):
            return self
        rows = ([v if isinstance(v := r.get(key), str) else "0" for key in header] for r in records)
        layout = self.guess(self, [header, *rows])
        if layout is None or layout.header != header:
            raise self.not_found(name, header)
        return self.choosing(**{field: header[i] for field, i in layout.columns.items()})

    def bare(self, body: int = 0) -> Layout:
        return Layout(self.needed, body, {field: i for i, field in enumerate(self.needed)})

    def not_found(self, name: str, header: Cells) -> HiconError:
        absent = [self.headings[f][0] for f in self.chosen if f not in self.columns(header)]
        problem = f"no column is named {absent[0]!r}." if absent else self.advice
        listed = ", ".join(repr(own[:LONGEST_LISTED]) for own in header[:LISTED])
        return HiconError(
            f"{name}: {problem} Its columns: {listed}{', ...' * (len(header) > LISTED)}."
        )


def key_of(heading: str) -> str:
    """Free of case and punctuation: "sentence_a" for "Sentence A"."""
    return "_".join(re.findall(r"[^\W_]+", heading.casefold())) or heading.strip()


def filled(cells: Iterable[str]) -> int:
    return sum(map(bool, map(str.strip, cells)))


def trimmed(cells: Cells) -> list[str]:
    kept = list(cells)
    while kept and not kept[-1].strip():
        kept.pop()
    return kept


def is_prose(cell: str) -> bool:
    words = cell.split(maxsplit=4)
    return len(words) > 3 or (len(words) > 1 and cell.rstrip().endswith((".", "!", "?")))


def first_full(rows: Sequence[Cells]) -> int:
    """The index of the first row that is no title: the header, if there is one."""
    count = median_high(map(filled, rows))
    width = median_high(len(trimmed(row)) for row in rows)
    # A table from pandas or R leaves its first heading empty.
    least = max(count - 1, min(count, 2))
    full = (i for i, row in enumerate(rows) if filled(row) >= least and len(trimmed(row)) >= width)
    return next(full, 0)


def named_layout(fields: Fields, rows: Sequence[Cells]) -> Layout | None:
    top = first_full(rows)
    for index, row in enumerate(rows):
        # Further down, a row of data may happen to have a cell that says "text".
        is_data = index > top and any(is_prose(cell) or cell.strip().isdigit() for cell in row)
        is_title = index < top and filled(row) == 1 and fields.are_in(rows[top])
        if not (is_data or is_title) and fields.are_in(row):
            return Layout(row, index + 1, fields.columns(row))
    return None


def distinct(names: Iterable[str]) -> list[str]:
    """So that no column is lost for want of a heading, or under another's."""
    found: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        name = name.strip() or f"column_{number}"
        while name in found:
            name = f"{name}_{number}"
        found[name] = None
    return list(found)
