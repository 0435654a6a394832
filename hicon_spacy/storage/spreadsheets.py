"""Writing a table as CSV, TSV, xlsx or Parquet. No spreadsheet will run a cell of it."""

import codecs
import csv
import io
import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from tempfile import TemporaryDirectory
from typing import IO, Any

from ..errors import import_extra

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
    xlsxwriter = import_extra("xlsxwriter", "office")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        book = xlsxwriter.Workbook(sink, options)
        sheet = _new_sheet(book, header)
        for count, row in enumerate(rows):
            if count and count % SHEET_ROWS == 0:
                sheet = _new_sheet(book, header)
            _write_row(sheet, count % SHEET_ROWS + 1, row)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None  # the OSError, such as a full disk


def _new_sheet(book: Any, header: Sequence[str]) -> Any:
    sheet = book.add_worksheet()
    sheet.freeze_panes(1, 0)
    _write_row(sheet, 0, header)
    return sheet


def _write_row(sheet: Any, number: int, row: Sequence[Any]) -> None:
    """`sheet.write` would take some texts for formulas and links."""
    for column, value in enumerate(row):
        if value is None:
            continue
        if isinstance(value, str):
            sheet.write_string(number, column, _writable(value))
        elif isinstance(value, bool):
            sheet.write_boolean(number, column, value)
        elif isinstance(value, int) and abs(value) >= 10**15:  # Excel would round it
            sheet.write_string(number, column, str(value))
        elif math.isfinite(value):
            sheet.write_number(number, column, value)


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
