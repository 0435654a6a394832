"""Reading the user's terms from a table, a SKOS file, or pairs."""

import re
from collections.abc import Iterable, Iterator
from os import PathLike, fspath

from ..documents import read_documents
from ..errors import HiconError
from ..spreadsheets import SEPARATORS, Row, first_rows, table_rows
from ..words import one_line, word_set
from .own_terms import Term
from .skos import rdf_format, read_skos
from .taxonomy import Taxonomy, fold

TermSource = str | PathLike[str] | Iterable[tuple[str, str | None]]
KINDS = ("category", "class", "type", "kind", "group", "superclass", "is_a")
HEADINGS = {
    "term": ("term", "terms", "child", "concept", "name", "label", "word"),
    "parent": ("parent", "parents", "parent_term", "parent_id", "broader", "hypernym", *KINDS),
    "id": ("id",),
    "synonyms": ("synonyms", "synonym", "aliases"),
}
# Nobody defines these words, so they show a header even where its other heading is wrong.
SURE_HEADINGS = word_set("term terms")
# "1,2-dichloroethane" is one word.
STRONG_BREAK, COMMA = re.compile(r"[|;\n]"), re.compile(r"(?<!\d),|,(?!\d)")


def read_terms(source: TermSource, taxonomy: Taxonomy) -> Iterable[Term]:
    if not isinstance(source, str | PathLike):
        return _from_pairs(source.items() if isinstance(source, dict) else source)
    name, text = read_documents(fspath(source), by_line=False)[0]
    syntax = rdf_format(name, text)
    return read_skos(name, text, syntax, taxonomy) if syntax else _from_table(name, text)


def _from_pairs(pairs: Iterable[object]) -> Iterator[Term]:
    for number, pair in enumerate(pairs, 1):
        match pair:
            case (str(term), str() | None as parent):
                yield Term(f"pair {number}", one_line(term), one_line(parent or ""))
            case _:
                raise HiconError(f"pair {number}: expected a term and its parent, not {pair!r}.")


def _from_table(name: str, text: str) -> Iterator[Term]:
    separator, header = _layout(name, text)
    last, headings = header or (0, ["term", "parent"])
    columns, is_empty = _columns(headings), True
    for number, cells in table_rows(name, text, separator, strict=True):
        if number <= last or (header and cells == headings):
            continue
        place, is_empty = f"{name}, row {number}", False
        if any(cell.strip() for cell in cells[len(headings) :]):
            raise HiconError(
                f"{place}: more than {len(headings)} columns. Name them in a header (term, parent, "
                f"id, synonyms), and put quotes around a cell that holds {separator!r}."
            )
        row = {column: cells[i] for column, i in columns.items() if i < len(cells)}
        term, parent, own_id = (
            one_line(row.get(column, "")) for column in ("term", "parent", "id")
        )
        yield Term(place, term, parent, own_id, _synonyms(row.get("synonyms", "")))
    if is_empty:
        raise HiconError(f"{name}: no terms below the header.")


def _synonyms(cell: str) -> tuple[str, ...]:
    words = (STRONG_BREAK if STRONG_BREAK.search(cell) else COMMA).split(cell)
    return tuple(filter(None, map(one_line, words)))


def _layout(name: str, text: str) -> tuple[str, Row | None]:
    """The separator, and the header if there is one."""
    widths = {}
    for separator in SEPARATORS:
        rows = first_rows(name, text, separator)
        if header := next((row for row in rows if {"term", "parent"} <= {*_columns(row)}), None):
            found = table_rows(name, text, separator, strict=False)
            return separator, next(row for row in found if row[1] == header)
        widths[separator] = [cells for cells in rows if len(cells) > 1]
    separator = max(widths, key=lambda separator: len(widths[separator]))
    if not widths[separator] or SURE_HEADINGS & set(map(fold, widths[separator][0])):
        raise HiconError(
            f"{name}: expected the columns term and parent, split by commas, semicolons or tabs."
        )
    first = widths[separator][0]
    if len(first) == 2 and fold(first[1]) in HEADINGS["parent"]:  # as in "drug, class"
        number = next(
            n for n, cells in table_rows(name, text, separator, strict=False) if cells == first
        )
        return separator, (number, ["term", "parent"])
    return separator, None


def _columns(cells: list[str]) -> dict[str, int]:
    keys = list(map(fold, cells))
    return {
        column: keys.index(found)
        for column, headings in HEADINGS.items()
        if (found := next(filter(keys.__contains__, headings), None))
    }
