"""Pairs of sentences, or of words, from a table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import HiconError
from .fields import Cells, Fields, Layout, filled, first_full, is_prose
from .finding import Names, files_in
from .opening import OnFault, normalised, raise_fault
from .records import read_records


class Pair(NamedTuple):
    id: str  # the file's own, or else the file's name and the pair's count
    premise: str
    hypothesis: str
    label: object  # None where the table has no such column
    columns: dict[str, object]  # the user's others
    place: str


def _two_columns(fields: Fields, rows: Sequence[Cells]) -> Layout | None:
    """They need no header, and nor do two of sentences and one of labels."""
    top = first_full(rows)
    first, below = rows[top], rows[top + 1 :]
    is_headed = not any(" " in cell.strip() for cell in first) and any(
        all(map(is_prose, row[:2])) for row in below
    )
    if fields.chosen or fields.columns(first) or is_headed:
        return None
    if "label" in fields.headings and list(map(is_prose, first)) == [True, True, False]:
        return fields._replace(needed=(*fields.needed, "label")).bare(top)
    return fields.bare(top) if filled(first) == 2 else None


SENTENCES = Fields(
    {
        "premise": (
            "premise",
            "premises",
            "sentence1",
            "sentence_1",
            "sentence_a",
            "text1",
            "text",
        ),
        "hypothesis": (
            *("hypothesis", "hypotheses", "sentence2", "sentence_2", "sentence_b", "text2"),
        ),
        "id": ("id", "pair_id", "pairid"),
        "label": ("gold_label", "label", "gold", "entailment_label", "entailment_judgment"),
    },
    ("premise", "hypothesis"),
    _two_columns,
    "expected the columns premise and hypothesis. Name them with --premise-column and "
    "--hypothesis-column.",
)
WORDS = Fields(
    {
        "hyponym": ("hyponym", "hyponyms", "hypo", "word1", "word_1", "term", "child", "word"),
        "hypernym": ("hypernym", "hypernyms", "hyper", "word2", "word_2", "parent_name", "parent"),
    },
    ("hyponym", "hypernym"),
    _two_columns,
    "expected the columns hyponym and hypernym.",
)


def read_pairs(
    names: Names, fields: Fields = SENTENCES, *, on_fault: OnFault | None = None
) -> Iterator[Pair]:
    """`on_fault` is as in `read_documents`. `fields.choosing(premise="a")` names a column."""
    report, files, is_empty = on_fault or raise_fault, files_in(names), True

    def fault(error: HiconError) -> None:
        nonlocal is_empty
        is_empty = False
        report(error)

    for place, own_id, found, columns in read_records(files, fields, fault):
        sides = {
            side: text
            for side in fields.needed
            if isinstance(own := found.get(side), str) and (text := normalised(own).strip())
        }
        if absent := [side for side in fields.needed if side not in sides]:
            fault(HiconError(f"{place}: the {absent[0]} is missing, or is not text."))
            continue
        (first, second), is_empty = sides.values(), False
        yield Pair(own_id, first, second, found.get("label"), columns, place)
    if is_empty:
        report(HiconError(f"{', '.join(files)}: no pairs in it."))
