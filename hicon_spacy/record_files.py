"""Records with named fields, from a table or from JSON, under any of the fields' usual headings."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .concepts.taxonomy import fold
from .errors import HiconError
from .spreadsheets import SEPARATORS, Row, first_rows, table_rows

Record = dict[str, object]
Layout = tuple[str, Sequence[str]]  # the separator, and the header, which may be empty


class Fields(NamedTuple):
    headings: Mapping[str, Sequence[str]]  # of each field, the likeliest first
    needed: Sequence[str]  # in their order where there is no header

    def columns(self, header: Sequence[str]) -> dict[str, int]:
        keys = list(map(fold, header))
        return {
            field: keys.index(key)
            for field, names in self.headings.items()
            if (key := next(filter(keys.__contains__, names), ""))
        }

    def of_json(self, value: object) -> Record:
        if isinstance(value, dict):
            return _record(list(value.values()), self.columns(list(value)))
        return _record(value if isinstance(value, list) else [], self.columns(self.needed))

    def headed_layout(self, name: str, text: str) -> Layout | None:
        for separator in SEPARATORS:
            for row in first_rows(name, text, separator):
                if self.columns(row).keys() >= set(self.needed):
                    return separator, row
        return None

    def of_table(self, name: str, text: str, layout: Layout) -> Iterator[tuple[int, Record]]:
        """The rows below the header, with their numbers."""
        separator, header = layout
        columns, width = self.columns(header or self.needed), len(header or self.needed)
        is_body = not header
        for number, cells in _rows(name, text, separator):
            if header and self.columns(cells) == columns:
                is_body = True
            elif is_body:
                if "".join(cells[width:]).strip():
                    raise HiconError(
                        f"{name}, row {number}: more than {width} columns. Name them in a header "
                        f"({', '.join(self.needed)}), and put quotes around a cell that holds "
                        f"{separator!r}."
                    )
                yield number, _record(cells, columns)


def json_records(name: str, text: str) -> Iterator[tuple[int, object]]:
    """One a line, one after another over several lines, or all in one list."""
    decoder, start, number = json.JSONDecoder(), 0, 1
    while start < len(text):
        if text[start].isspace():
            end = start + 1
        else:
            try:
                record, end = decoder.raw_decode(text, start)
            except (ValueError, RecursionError) as error:
                raise HiconError(f"{name}, row {number}: not JSON ({error}).") from error
            is_many = isinstance(record, list) and not any(isinstance(own, str) for own in record)
            yield from enumerate(record, 1) if is_many else [(number, record)]
        number, start = number + text.count("\n", start, end), end


def _record(values: Sequence[object], columns: Mapping[str, int]) -> Record:
    return {field: values[i] for field, i in columns.items() if i < len(values)}


def _rows(name: str, text: str, separator: str) -> list[Row]:
    """Most programs write a TSV file without quoting, so that a quote there is part of the text."""
    try:
        rows = list(table_rows(name, text, separator, strict=True))
        if separator != "\t" or not any("\t" in cell for _, cells in rows for cell in cells):
            return rows
    except HiconError:
        if separator != "\t":
            raise
    lines = enumerate(text.split("\n"), 1)
    return [(number, line.split("\t")) for number, line in lines if line.strip()]
