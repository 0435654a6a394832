"""The records of a CSV or TSV file, or of a workbook."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from ..errors import HiconError
from .fields import (
    Fields,
    Layout,
    Record,
    distinct,
    filled,
    first_full,
    is_prose,
    named_layout,
    trimmed,
)
from .finding import logger
from .opening import OnFault, Source
from .rows import ONE_COLUMN, SEPARATORS, Row, delimited_rows, sheets

FIRST_LINES, FIRST_ROWS = 2_000, 50


def from_delimited(source: Source, fields: Fields, on_fault: OnFault) -> Iterator[Record]:
    lines, start, size = source.lines(), list[str](), 0
    while len(start) < FIRST_LINES and size < 1_000_000 and (line := next(lines, "")):
        start.append(line)
        size += len(line)
    separator = _separator(start, fields)
    rows = _uncommented(delimited_rows(chain(start, lines), separator), fields)
    if first := list(islice(rows, FIRST_ROWS)):
        layout = _layout(source.name, fields, first)
        places = f"{source.name}, line", source.name
        yield from _records(*places, layout, chain(first, rows), on_fault, separator)


def from_workbook(source: Source, fields: Fields, on_fault: OnFault) -> Iterator[Record]:
    """Where some sheet has the headings, the others are taken for notes."""
    with sheets(source) as found:
        started = [(title, list(islice(rows, FIRST_ROWS)), rows) for title, rows in found]
        started = [own for own in started if own[1]]
        named = [own for own in started if named_layout(fields, [row.cells for row in own[1]])]
        for title, first, rows in started:
            name = f"{source.name}, sheet {title!r}" if len(started) > 1 else source.name
            if named and title not in (own[0] for own in named):
                logger.warning("%s: passed over, as it lacks the headings.", name)
                continue
            try:
                layout = _layout(name, fields, first)
            except HiconError as error:
                on_fault(error)
                continue
            prefix = f"{source.name}#{title}" if len(named or started) > 1 else source.name
            yield from _records(f"{name}, row", prefix, layout, chain(first, rows), on_fault)


def _uncommented(rows: Iterator[Row], fields: Fields) -> Iterator[Row]:
    return (row for row in rows if not (fields.has_comments and row.cells[0].startswith("# ")))


def _separator(lines: list[str], fields: Fields) -> str:
    """The one that shows the headings, or else splits the rows most evenly."""

    def merit(separator: str) -> tuple[bool, float]:
        found = islice(_uncommented(delimited_rows(lines, separator), fields), FIRST_ROWS)
        rows = [[""] if row.fault else row.cells for row in found]
        if not any(map(filled, rows)):
            return False, 0
        if layout := named_layout(fields, rows):
            return True, len(layout.header) - (separator != ONE_COLUMN) / 2
        if separator == ONE_COLUMN:
            return False, 0.5 if len(fields.needed) == 1 else 0
        widths = Counter(len(row) for row in rows if len(row) > 1)
        even = max(widths.values(), default=0) / len(rows)
        # One column of sentences has commas too, but with a space after them, and no header's.
        is_tight = re.search(rf"{re.escape(separator)}[^ \d]", "".join(lines[:FIRST_ROWS]))
        is_headed = any(len(row) > 1 and not any(map(is_prose, row)) for row in rows[:3])
        return False, even if is_tight or is_headed or len(fields.needed) > 1 else 0

    return max([*SEPARATORS, ONE_COLUMN], key=merit)


def _layout(name: str, fields: Fields, first: Sequence[Row]) -> Layout:
    rows = [row.cells for row in first]
    if layout := named_layout(fields, rows) or fields.guess(fields, rows):
        return layout
    raise fields.not_found(name, rows[first_full(rows)])


def _records(
    place: str,
    prefix: str,
    layout: Layout,
    rows: Iterable[Row],
    on_fault: OnFault,
    separator: str = "",
) -> Iterator[Record]:
    header, taken = trimmed(layout.header), set(layout.columns.values())
    others = {i: name for i, name in enumerate(distinct(header)) if i not in taken}
    body = islice(rows, layout.body, None)
    # Files that were joined repeat their header.
    kept = (row for row in body if not (layout.body and trimmed(row.cells) == header))
    for count, (number, cells, fault) in enumerate(kept, 1):
        if separator and not fault and filled(cells[len(layout.header) :]):
            fault = (
                f"more than {len(layout.header)} columns. Name each in the header, and put quotes "
                f"around a cell that holds {separator!r}."
            )
        if fault:
            on_fault(HiconError(f"{place} {number}: {fault}"))
            continue
        cells = cells if separator else cells + [""] * (len(header) - len(cells))
        found = {field: cells[i] for field, i in layout.columns.items() if i < len(cells)}
        columns: dict[str, object] = {
            name: cell
            for i, name in others.items()
            if (cell := cells[i] if i < len(cells) else "") or header[i].strip()
        }
        beyond = enumerate(cells[len(header) :], len(header) + 1)
        columns |= {f"column_{i}": cell for i, cell in beyond if cell.strip()}
        own_id = found.get("id", "").strip() or f"{prefix}#{count}"
        yield Record(f"{place} {number}", own_id, dict(found), columns)
