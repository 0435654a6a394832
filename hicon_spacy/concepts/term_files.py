"""Reading the user's terms from a table, a SKOS file, or pairs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from os import PathLike, fspath

from ..errors import HiconError
from ..inputs.fields import Cells, Fields, Layout, key_of
from ..inputs.opening import Source, normalised, opened_source, raise_fault
from ..inputs.records import form_of, records_in
from ..words import one_line, word_set
from .own_terms import MAX_TERMS, Term
from .skos import rdf_format, read_skos
from .taxonomy import Taxonomy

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
    with opened_source(name := fspath(source)) as file:
        if syntax := rdf_format(name, file.text_start()):
            return read_skos(name, normalised(file.text()), syntax, taxonomy)
        if terms := list(islice(_from_table(file), MAX_TERMS + 1)):
            return terms
    raise HiconError(f"{name}: no terms below the header.")


def _from_pairs(pairs: Iterable[object]) -> Iterator[Term]:
    for number, pair in enumerate(pairs, 1):
        match pair:
            case (str(term), str() | None as parent):
                yield Term(f"pair {number}", one_line(term), one_line(parent or ""))
            case _:
                raise HiconError(f"pair {number}: expected a term and its parent, not {pair!r}.")


def _from_table(file: Source) -> Iterator[Term]:
    for record in records_in(file, form_of(file), FIELDS, raise_fault):
        values = (record.fields.get(field) for field in HEADINGS)
        term, parent, own_id, synonyms = (normalised(_written(own)) for own in values)
        yield Term(
            record.place, one_line(term), one_line(parent), one_line(own_id), _synonyms(synonyms)
        )


def _written(value: object) -> str:
    """JSON may have a number for an id, and a list of synonyms."""
    if isinstance(value, list):
        return "".join(f"{own}|" for own in value)
    return "" if value is None else str(value)


def _synonyms(cell: str) -> tuple[str, ...]:
    words = (STRONG_BREAK if STRONG_BREAK.search(cell) else COMMA).split(cell)
    return tuple(filter(None, map(one_line, words)))


def _two_columns(fields: Fields, rows: Sequence[Cells]) -> Layout | None:
    top = next((i for i, row in enumerate(rows) if len(row) > 1), None)
    if top is None or SURE_HEADINGS & set(map(key_of, rows[top])):
        return None
    if len(rows[top]) == 2 and key_of(rows[top][1]) in HEADINGS["parent"]:  # as in "drug, class"
        return Layout(rows[top], top + 1, fields.bare().columns)
    return fields.bare()


FIELDS = Fields(
    HEADINGS,
    ("term", "parent"),
    _two_columns,
    "expected the columns term and parent.",
    has_comments=True,
)
