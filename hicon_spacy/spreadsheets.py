"""Writing a table as CSV, TSV, xlsx or Parquet. No spreadsheet will run a cell of it."""

import codecs
import csv
import io
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import IO, Any

from .errors import import_extra

Rows = Iterable[Sequence[object]]
Types = Mapping[str, type]  # of each column, in order: str, int, float or bool
# A spreadsheet would run a cell that starts so, unless it is just a number.
FORMULA = re.compile(r"\s*(?!-([\d.]+(e[+-]?\d+)?)?$)[=+@-]|[\t\r]")
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")  # unsafe in XML and in a terminal
UNWRITABLE = re.compile(f"(?![\n\t]){CONTROLS.pattern}|[\ud800-\udfff]")
PART_ROWS, PARTS_A_GROUP, SHEET_ROWS = 500, 20, 1_048_575


def write_table(sink: IO[bytes], form: str, types: Types, rows: Rows) -> None:
    if form == "parquet":
        _write_parquet(sink, types, rows)
    elif form == "xlsx":
        _write_workbook(sink, list(types), rows)
    else:
        _write_delimited(sink, list(types), rows, "\t" if form == "tsv" else ",")


def as_table(header: Sequence[str], rows: Rows, separator: str = ",") -> str:
    _write_delimited(sink := io.BytesIO(), header, rows, separator)
    return sink.getvalue().decode()


def as_cell(value: object) -> str:
    is_json = isinstance(value, dict | list | tuple | bool)
    return json.dumps(value, ensure_ascii=False, default=str) if is_json else str(value)


def _writable(text: str) -> str:
    return text if text.isprintable() else UNWRITABLE.sub(" ", text)


def _inert(value: object) -> object:
    if not isinstance(value, str):
        return value
    cell = _writable(value)
    return f"'{cell}" if FORMULA.match(cell) else cell


def _write_delimited(sink: IO[bytes], header: Sequence[str], rows: Rows, separator: str) -> None:
    table = csv.writer(codecs.getwriter("utf8")(sink), delimiter=separator, lineterminator="\n")
    table.writerow(map(_inert, header))
    table.writerows([own and _inert(own) for own in row] for row in rows)


def _write_workbook(sink: IO[bytes], header: Sequence[str], rows: Rows) -> None:
    openpyxl = import_extra("openpyxl", "office")
    book, sheet = openpyxl.Workbook(write_only=True), None

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return str(value) if isinstance(value, int) and abs(value) >= 10**15 else value
        if not (plain := _writable(value)).startswith(("=", "#")):
            return plain
        text = openpyxl.cell.WriteOnlyCell(sheet, plain)
        text.data_type = "s"  # or it is a formula, or an error
        return text

    def start_sheet() -> Any:
        nonlocal sheet
        sheet = book.create_sheet()
        sheet.freeze_panes = "A2"
        sheet.append(list(map(cell, header)))
        return sheet

    current = start_sheet()
    for count, row in enumerate(rows):
        if count and count % SHEET_ROWS == 0:
            current = start_sheet()
        current.append(list(map(cell, row)))
    book.save(sink)


def _write_parquet(sink: IO[bytes], types: Types, rows: Rows) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    kinds = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}
    schema, rest = pa.schema({_writable(n): kinds[own] for n, own in types.items()}), iter(rows)
    # Rows take much less room as columns, so a group is converted in parts.
    parts = iter(lambda: list(islice(rest, PART_ROWS)), [])
    tables = (pa.table(_columns(part), schema=schema) for part in parts)
    with pq.ParquetWriter(sink, schema, compression="zstd") as writer:
        while group := list(islice(tables, PARTS_A_GROUP)):
            writer.write_table(pa.concat_tables(group))


def _columns(rows: Rows) -> list[list[object]]:
    return [
        [_writable(own) if isinstance(own, str) else own for own in column]
        for column in zip(*rows, strict=True)
    ]
