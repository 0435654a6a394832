"""Event shards: one Parquet row for each argument of each event in a corpus."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from spacy.tokens import Doc, Token

from ..concepts.annotation import get_term
from ..concepts.fits import slot_name
from ..errors import HiconError
from ..reading.events import Event
from ..reading.frames import Scene, is_verbal
from ..reading.phrases import child
from ..storage.database import open_database, read_parquet

TEXT_COLUMNS = (
    "frame verb verb_form verb_tag role slot function term noun noun_form noun_use phrase sentence"
)
FLAG_COLUMNS = "past progressive plural"
SCHEMA = pa.schema(
    [
        ("event", pa.int32()),
        *((name, pa.string()) for name in TEXT_COLUMNS.split()),
        *((name, pa.bool_()) for name in FLAG_COLUMNS.split()),
    ]
)
PLURAL, COUNTED, BARE = "plural", "counted", "bare"
LONGEST_EXAMPLE = 40
MEMORY = "4GB"
WHOLE_CORPUS_MEMORY = "8GB"


def shard_of(docs: Iterable[tuple[Doc, Callable[[int], bool]]]) -> bytes:
    events = (own for doc, is_new in docs for own in doc._.events if is_new(own.predicate.idx))
    verbal = enumerate(filter(is_verbal, events))
    rows = [row for number, event in verbal for row in _rows(number, event)]
    return parquet_of(pa.Table.from_pylist(rows, SCHEMA))


def parquet_of(table: pa.Table) -> bytes:
    sink = pa.BufferOutputStream()
    pq.write_table(table, sink, compression="zstd")
    return bytes(sink.getvalue())


def _rows(number: int, event: Event) -> Iterator[dict[str, Any]]:
    scene, verb = Scene(event), event.predicate
    shared = {
        "event": number,
        "frame": scene.frame,
        "verb": verb.lemma_.lower(),
        "verb_form": verb.lower_,
        "verb_tag": verb.tag_,
        "past": scene.past,
        "progressive": scene.progressive,
    }
    is_example = scene.is_usable and len(verb.sent) <= LONGEST_EXAMPLE
    sentence = " ".join(verb.sent.text.split()) if is_example else None
    for argument in event.args:
        role, head = argument.role, argument.head
        row = shared | {"role": role, "slot": slot_name(event.verb, role), "term": get_term(head)}
        if head.pos_ == "NOUN":
            row |= {"noun": head.lemma_, "noun_form": head.lower_, "noun_use": _use(head)}
        if role in scene.args:
            row["function"] = scene.function(role)
            if scene.is_usable:
                row["phrase"], row["plural"] = scene.phrases[role]
                row["sentence"] = sentence
        yield row


def _use(noun: Token) -> str | None:
    """What this use shows of whether the noun can be counted."""
    if noun.tag_ == "NNS":
        return PLURAL
    determiner = child(noun, "det", "poss", "nummod")
    if determiner is None:
        return BARE
    return COUNTED if determiner.lower_ in ("a", "an") else None


def open_shards(
    *folders: Path, memory: str = MEMORY, spill: Path | None = None
) -> duckdb.DuckDBPyConnection:
    """A database whose view `arguments` holds every shard; `id` tells the events apart."""
    # A shard is named for its text, so two of one name are one.
    files = {path.name: path for folder in folders for path in folder.glob("*.parquet")}
    if not files:
        raise HiconError(f"{folders[0]}: no event shards there.")
    database = open_database(memory, spill)
    rows = read_parquet(database, map(files.__getitem__, sorted(files)))
    rows.project("*, hash(parse_filename(filename), event) AS id").create_view("arguments")
    return database
