"""Reading pairs of sentences, or of words, from a CSV, TSV or JSON file."""

from collections.abc import Iterator
from typing import NamedTuple

from .documents import read_documents
from .errors import HiconError
from .record_files import Fields, Layout, Record, json_records
from .spreadsheets import SEPARATORS, first_rows

HEADINGS = {
    "premise": ("premise", "premises", "sentence1", "sentence_1", "sentence_a", "text1", "text"),
    "hypothesis": ("hypothesis", "hypotheses", "sentence2", "sentence_2", "sentence_b", "text2"),
    "id": ("id", "pair_id", "pairid"),
}
WORD_HEADINGS = {
    "hyponym": ("hyponym", "hyponyms", "hypo", "word1", "word_1", "term", "child", "word"),
    "hypernym": ("hypernym", "hypernyms", "hyper", "word2", "word_2", "parent_name", "parent"),
}
FIELDS = Fields(HEADINGS, ("premise", "hypothesis"))
WORD_FIELDS = Fields(WORD_HEADINGS, tuple(WORD_HEADINGS))


class Pair(NamedTuple):
    id: str  # the file's own, or else the file's name and the row's number
    premise: str
    hypothesis: str


def read_pairs(name: str, fields: Fields = FIELDS) -> list[Pair]:
    """The whole file is checked first, so that a fault costs no waiting."""
    _, text = read_documents(name, by_line=False)[0]
    is_json = text.lstrip().startswith(("{", '["', "[{", "[[", "[\n")) or ".json" in name.lower()
    pairs = (
        list((_from_json if is_json else _from_table)(name, text, fields)) if text.strip() else []
    )
    if not pairs:
        raise HiconError(f"{name}: no pairs in it.")
    return pairs


def _pair(name: str, number: int, row: Record, fields: Fields) -> Pair:
    for side in fields.needed:
        if not isinstance(row.get(side), str) or not str(row[side]).strip():
            raise HiconError(f"{name}, row {number}: the {side} is missing, or is not text.")
    own_id = "" if row.get("id") is None else str(row["id"]).strip()
    return Pair(own_id or f"{name}:{number}", *(str(row[side]).strip() for side in fields.needed))


def _from_json(name: str, text: str, fields: Fields) -> Iterator[Pair]:
    for number, value in json_records(name, text):
        if isinstance(value, dict) or isinstance(value, list) and len(value) == len(fields.needed):
            yield _pair(name, number, fields.of_json(value), fields)
        else:
            raise HiconError(f"{name}, row {number}: expected the fields {_named(fields)}.")


def _from_table(name: str, text: str, fields: Fields) -> Iterator[Pair]:
    layout = fields.headed_layout(name, text) or _bare_layout(name, text, fields)
    return (_pair(name, number, row, fields) for number, row in fields.of_table(name, text, layout))


def _bare_layout(name: str, text: str, fields: Fields) -> Layout:
    fits = {}
    for separator in SEPARATORS:
        rows = first_rows(name, text, separator)
        fits[separator] = sum(sum(map(bool, map(str.strip, row))) > 1 for row in rows)
    separator = max(fits, key=fits.__getitem__)
    is_misnamed = fields.columns(first_rows(name, text, separator)[0]) if fits[separator] else {}
    if not fits[separator] or is_misnamed:
        raise HiconError(
            f"{name}: expected the columns {_named(fields)}, split by commas, semicolons or tabs."
        )
    return separator, ()


def _named(fields: Fields) -> str:
    return " and ".join(fields.needed)
