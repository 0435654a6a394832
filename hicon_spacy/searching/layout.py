"""An index's folder: segments of Parquet files that never change, and a manifest that lists them.

A DuckDB file is locked against readers while it is written. These files need no lock, and a new
manifest replaces the old one in a single step, so a reader always sees a whole index.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ..storage.database import parquet_scan
from ..storage.folders import FolderKind
from ..storage.tables import Tables

SEGMENTS = "segments"
# A slot's id holds, from the top: its piece of text, sentence, statement, and its own place.
# The id of a sentence or a statement is that of its first slot.
PIECE_SHIFT, SENTENCE_SHIFT, STATEMENT_SHIFT = 35, 22, 8
TEXT, ID, HASH, CHANCE, OFFSET, FLAG = (
    pa.string(), pa.int64(), pa.uint64(), pa.float32(), pa.int32(), pa.bool_(),
)  # fmt: skip
SCHEMAS = {
    "sentences": pa.schema({"id": ID, "document": TEXT, "start": ID, "text": TEXT}),
    # An event in its own words or in the graph's. Offsets count from the start of the sentence.
    "statements": pa.schema(
        {"verb": TEXT, "id": ID, "score": CHANCE, "is_same": FLAG, "has_subject": FLAG}
        | {"has_object": FLAG, "reason": TEXT, "event": ID, "stance": pa.int8()}
        | {"is_negated": FLAG, "start": OFFSET, "word": TEXT, "claimant": TEXT}
    ),
    # A participant in a statement. For a clause, `event` is the id of its own statement.
    "slots": pa.schema(
        {"verb": TEXT, "function": TEXT, "id": ID, "fit": CHANCE, "filler": HASH, "label": TEXT}
        | {"start": OFFSET, "stop": OFFSET, "head": TEXT, "words": TEXT, "sense": HASH}
        | {"chance": CHANCE, "rival": HASH, "rival_chance": CHANCE, "about": HASH}
        | {"is_agent": FLAG, "event": ID}
    ),
    # Each sense that occurs, with itself and every concept above it.
    "kinds": pa.schema({"concept": HASH, "sense": HASH}),
}


class Rows(NamedTuple):
    tables: dict[str, pa.Table]
    sentences: int  # also those without an event, which are not kept


@dataclass(eq=False, repr=False)
class Manifest(Tables):
    pipeline: dict[str, Any]
    terms: dict[str, list[str]]  # the ids of the concepts that the user's own terms mean
    levels: dict[str, int] = field(default_factory=dict)  # by segment: how often it was merged
    written: int = 0  # segments, ever
    # The pieces that a change to their document has outdated.
    removed: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))


INDEX_FOLDER = FolderKind("index", "index", "hicon index", Manifest, format=1)


def segment_file(folder: Path, segment: str, table: str) -> Path:
    return folder / SEGMENTS / f"{segment}.{table}.parquet"


def scan(folder: Path, segments: Iterable[str], table: str) -> str:
    return parquet_scan(segment_file(folder, own, table) for own in segments)


def spaced(words: Iterable[str]) -> str:
    """So that `contains` finds whole words."""
    return f" {' '.join(words)} "
