"""A user's table of events, concepts and labels, such as AbsPyramid or AbstractATOMIC."""

import re
from collections.abc import Sequence

from ...errors import HiconError
from ...inputs.fields import Cells, Fields, Layout
from ...inputs.records import read_records
from ...words import one_line
from .detection import detection_example
from .examples import Example, Task, split

HEADINGS = {
    "event": ("event", "head_event", "head", "sent_a", "premise", "sentence", "text"),
    "concept": ("concept", "tail_event", "tail", "sent_b", "hypothesis", "abstraction"),
    "label": ("label", "gold_label", "gold"),
    "split": ("split",),
}
NEEDED = ("event", "concept", "label")
LABELS = dict.fromkeys(("1", "1.0", "true", "yes"), True) | dict.fromkeys(
    ("0", "0.0", "false", "no"), False
)
TRAIN, DEV, TEST = ("", "train", "trn"), ("dev", "val", "valid", "validation"), ("test", "tst")
# AbsPyramid marks the instance <so>. AbstractATOMIC marks it [so], and may repeat it at the end.
MARKED = re.compile(r"([^\[<]*)[\[<]([^\]>]+)[\]>](.*?)(?:\. \[\2\])?")
WORDED_CONCEPT = re.compile(r"\[[^\]]+\][^\[]*\[([^\]]+)\]\.?")  # "[tea] is a [drink]"
LONGEST_CELL = 2000


def _without_header(fields: Fields, rows: Sequence[Cells]) -> Layout | None:
    is_bare = any(len(row) == len(NEEDED) and row[-1].strip().lower() in LABELS for row in rows)
    return fields.bare() if is_bare else None


FIELDS = Fields(
    HEADINGS,
    NEEDED,
    _without_header,
    "expected the columns event, concept and label (1 or 0). A list of accepted concepts alone "
    "will not do.",
)


def user_task(name: str, test_name: str | None = None) -> Task:
    """The test pairs are a second file's, or those of a split column, or a fifth of the events."""
    rows = read_table(name)
    train = [example for part, example in rows if part in TRAIN]
    test = [example for part, example in rows if part in TEST]
    if test_name:
        test = [example for part, example in read_table(test_name) if part in ("", *TEST)]
    elif not test:
        train, test = split(train)
    tested = {example[:2] for example in test}
    return Task("abstraction", [example for example in train if example[:2] not in tested], test)


def read_table(name: str) -> list[tuple[str, Example]]:
    """Each pair with its split, which is empty where the table names none."""
    rows = [_example(record.place, record.fields) for record in read_records(name, FIELDS)]
    if not rows:
        raise HiconError(f"{name}: no pairs in it.")
    return rows


def _example(place: str, record: dict[str, object]) -> tuple[str, Example]:
    cells = {key: one_line(str(value)) for key, value in record.items() if value is not None}
    for column in NEEDED:
        if not cells.get(column) or isinstance(record[column], list | dict):
            raise HiconError(f"{place}: the {column} is missing.")
        if len(cells[column]) > LONGEST_CELL:
            raise HiconError(f"{place}: the {column} has over {LONGEST_CELL} characters.")
    event, concept, label = (cells[column] for column in NEEDED)
    if label.lower() not in LABELS:
        raise HiconError(f"{place}: the label is {label!r}, not 1 or 0, true or false, yes or no.")
    if (part := cells.get("split", "").lower()) not in (*TRAIN, *DEV, *TEST):
        raise HiconError(f"{place}: the split is {part!r}, not train, dev or test.")
    parts = marked.groups() if (marked := MARKED.fullmatch(event)) else ("", event, "")
    concept = worded[1] if (worded := WORDED_CONCEPT.fullmatch(concept)) else concept
    return part, detection_example(parts, concept, LABELS[label.lower()], "".join(parts))
