"""The rows of a CSV or TSV file as people save it, and as spreadsheets may safely open it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from .errors import HiconError

Row = tuple[int, list[str]]  # its number, and its cells
# Where two fit equally well, the one that is rarer inside a cell is the separator.
SEPARATORS = "\t;,"
FIRST_ROWS = 50
# A spreadsheet would run a cell that starts so, unless it is just a number.
FORMULA = re.compile(r"(?!-[\d.]+$)[=+@-]")
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")  # unsafe in XML and in a terminal


def table_rows(name: str, text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    """Those that are not empty or comments, numbered as a spreadsheet shows them."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip() and not cells[0].startswith("# "):
                yield number, cells
    except csv.Error as error:
        raise HiconError(f"{name}, row {number + 1}: {error}. Check its quotes.") from error


def first_rows(name: str, text: str, separator: str) -> list[list[str]]:
    """Enough of them to tell the separator and find the header."""
    start = "".join(islice(filter(str.strip, io.StringIO(text)), FIRST_ROWS))
    return [cells for _, cells in table_rows(name, start, separator, strict=False)]


def as_table(header: Sequence[str], rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    text = io.StringIO()
    table = csv.writer(text, delimiter=separator, lineterminator="\n")
    table.writerow(header)
    table.writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def _inert(value: object) -> str:
    cell = CONTROLS.sub(" ", str(value)).strip()
    return f"'{cell}" if FORMULA.match(cell) else cell
