"""The rows of a CSV or TSV file, or of a workbook's sheets, as text."""

import csv
import re
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime, time
from typing import Any, NamedTuple

from ..errors import import_extra
from .opening import LONGEST_RECORD, Source, damage_named

# Where two fit equally well, the one that is rarer inside a cell is the separator.
SEPARATORS = "\t;|,"
ONE_COLUMN = "\x1f"  # a separator that no text holds


class Row(NamedTuple):
    number: int  # of its first line
    cells: list[str]
    fault: str = ""


def delimited_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """Those that are not empty. A stray quote spoils only its own line."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_RECORD))
    rest, returned, taken = iter(lines), deque[str](), list[str]()

    def feed() -> Iterator[str]:
        while line := returned.popleft() if returned else next(rest, ""):
            taken.append(line)
            yield line

    number = 1
    while True:
        reader = csv.reader(feed(), delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if separator == "\t" and len(taken) > 1 and any("\t" in own for own in cells):
                    raise csv.Error
                if any(map(str.strip, cells)):
                    yield Row(number, cells)
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            # Most programs write TSV without quoting, so that a quote there is part of the text.
            is_text = separator in ("\t", ONE_COLUMN)
            fault = "" if is_text else "a quote is not closed, or not doubled. Check its quotes."
            yield Row(number, taken[0].rstrip("\n").split(separator), fault)
            returned.extendleft(reversed(taken[1:]))
            number += 1
            taken.clear()


@contextmanager
def sheets(source: Source) -> Iterator[list[tuple[str, Iterator[Row]]]]:
    """The visible ones, by title. A formula gives the value that was saved with it."""
    openpyxl = import_extra("openpyxl", "office")
    with damage_named(source.name, "an Excel workbook"), warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(source.whole(), read_only=True, data_only=True)
    with closing(book):
        visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
        yield [(sheet.title, _sheet_rows(source.name, sheet)) for sheet in visible]


def _sheet_rows(name: str, sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state too few rows
    with damage_named(name, "an Excel workbook"):
        for number, row in enumerate(sheet.iter_rows(), 1):
            if any(map(str.strip, cells := list(map(_shown, row)))):
                yield Row(number, cells)


def _shown(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float() if value % 1 == 0:
            is_padded = re.fullmatch("0+", cell.number_format)  # an id such as 007
            return f"{int(value):0{len(cell.number_format) if is_padded else 1}}"
        case datetime() if value.time() == time():
            return str(value.date())
    return str(value).replace("_x000D_", "").replace("\r\n", "\n")
