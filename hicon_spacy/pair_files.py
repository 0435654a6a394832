"""Reading pairs of a premise and a hypothesis from a CSV, TSV or JSON file."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .concepts.taxonomy import fold
from .documents import read_documents
from .errors import HiconError
from .spreadsheets import SEPARATORS, Row, first_rows, table_rows

HEADINGS = {
    "premise": ("premise", "premises", "sentence1", "sentence_1", "sentence_a", "text1", "text"),
    "hypothesis": ("hypothesis", "hypotheses", "sentence2", "sentence_2", "sentence_b", "text2"),
    "id": ("id", "pair_id", "pairid"),
}
SIDES = ("premise", "hypothesis")


class Pair(NamedTuple):
    id: str  # the file's own, or else the file's name and the row's number
    premise: str
    hypothesis: str


def read_pairs(name: str) -> list[Pair]:
    """The whole file is checked first, so that a fault costs no waiting."""
    _, text = read_documents(name, by_line=False)[0]
    is_json = text.lstrip().startswith(("{", '["', "[{", "[[", "[\n")) or ".json" in name.lower()
    pairs = list((_from_json if is_json else _from_table)(name, text)) if text.strip() else []
    if not pairs:
        raise HiconError(f"{name}: no pairs in it.")
    return pairs


def _columns(headings: Sequence[str]) -> dict[str, int]:
    keys = list(map(fold, headings))
    found = {own: next(filter(keys.__contains__, names), "") for own, names in HEADINGS.items()}
    return {column: keys.index(key) for column, key in found.items() if key}


def _pair(name: str, number: int, values: Sequence[object], columns: dict[str, int]) -> Pair:
    row = {column: values[i] for column, i in columns.items() if i < len(values)}
    for side in SIDES:
        if not isinstance(row.get(side), str) or not str(row[side]).strip():
            raise HiconError(f"{name}, row {number}: the {side} is missing, or is not text.")
    own_id = "" if row.get("id") is None else str(row["id"]).strip()
    return Pair(own_id or f"{name}:{number}", *(str(row[side]).strip() for side in SIDES))


def _from_json(name: str, text: str) -> Iterator[Pair]:
    for number, record in _records(name, text):
        if isinstance(record, dict):
            yield _pair(name, number, list(record.values()), _columns(list(record)))
        elif isinstance(record, list) and len(record) == len(SIDES):
            yield _pair(name, number, record, _columns(SIDES))
        else:
            raise HiconError(f"{name}, row {number}: expected the fields premise and hypothesis.")


def _records(name: str, text: str) -> Iterator[tuple[int, object]]:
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


def _from_table(name: str, text: str) -> Iterator[Pair]:
    separator, header = _layout(name, text)
    columns, width = _columns(header or SIDES), len(header or SIDES)
    is_body = header is None
    for number, cells in _rows(name, text, separator):
        if header and _columns(cells) == columns:
            is_body = True
        elif is_body:
            if any(cell.strip() for cell in cells[width:]):
                raise HiconError(
                    f"{name}, row {number}: more than {width} columns. Name them in a header "
                    f"(premise, hypothesis), and put quotes around a cell that holds {separator!r}."
                )
            yield _pair(name, number, cells, columns)


def _layout(name: str, text: str) -> tuple[str, list[str] | None]:
    """The separator, and the header if there is one."""
    fits = {}
    for separator in SEPARATORS:
        rows = first_rows(name, text, separator)
        if header := next((row for row in rows if set(SIDES) <= _columns(row).keys()), None):
            return separator, header
        fits[separator] = sum(sum(map(bool, map(str.strip, row))) > 1 for row in rows)
    separator = max(fits, key=fits.__getitem__)
    is_misnamed = _columns(first_rows(name, text, separator)[0]) if fits[separator] else {}
    if not fits[separator] or is_misnamed:
        raise HiconError(
            f"{name}: expected the columns premise and hypothesis, split by commas, semicolons "
            "or tabs."
        )
    return separator, None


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
