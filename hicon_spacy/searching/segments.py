"""Writing segments, and merging small ones so that a query opens few files."""

import os
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex
from shutil import rmtree

import pyarrow as pa
from duckdb import DuckDBPyConnection, OutOfMemoryException

from ..storage.database import connect, literal
from .layout import (
    PIECE_SHIFT,
    SCHEMAS,
    SEGMENTS,
    Manifest,
    Rows,
    scan,
    segment_file,
)

FAN_IN = 8
SPILL, MEMORY, MOST_MEMORY = ".spill", "64MB", "1GB"
# Each table's order, and the rows of a group. A query reads only the groups of its verb.
ORDERS = {
    "sentences": ("id", 2048),
    "statements": ("verb, id", 32768),
    "slots": ("verb, function, id", 32768),
    "kinds": ("concept, sense", 16384),
}


def write_segment(folder: Path, manifest: Manifest, rows: Rows) -> None:
    """Adds it to the manifest, which the caller then commits."""
    _write(folder, manifest, {name: name for name in SCHEMAS}, rows.tables, level=0)


def mergeable(manifest: Manifest) -> list[str]:
    """A row is written again each time that the index has grown `FAN_IN` times as large."""
    for level in sorted(set(manifest.levels.values())):
        if len(peers := [name for name, own in manifest.levels.items() if own == level]) >= FAN_IN:
            return peers
    return []


def merge(folder: Path, manifest: Manifest, segments: Sequence[str]) -> None:
    current = f"WHERE id >> {PIECE_SHIFT} NOT IN (FROM removed)"
    sources = {name: f"(FROM {scan(folder, segments, name)} {current})" for name in SCHEMAS}
    sources["kinds"] = f"(SELECT DISTINCT * FROM {scan(folder, segments, 'kinds')})"
    level = max(map(manifest.levels.pop, segments)) + 1
    removed = pa.table({"piece": manifest.removed})
    _write(folder, manifest, sources, {"removed": removed}, level=level)


def _write(
    folder: Path,
    manifest: Manifest,
    sources: dict[str, str],
    given: dict[str, pa.Table],
    *,
    level: int,
) -> None:
    """`sources` has the SQL of each table, which may name those that are `given`."""
    manifest.written += 1
    segment = f"{manifest.written:06}-{token_hex(4)}"  # readers cache files by name
    (folder / SEGMENTS).mkdir(exist_ok=True)
    with closing(connect(threads=1, temp_directory=str(folder / SPILL))) as database:
        for name, rows in given.items():
            database.register(name, rows)
        for table, source in sources.items():
            (order, size), path = ORDERS[table], segment_file(folder, segment, table)
            _in_little_memory(
                database,
                f"COPY (FROM {source} ORDER BY {order}) TO {literal(path)} "
                f"(FORMAT parquet, COMPRESSION lz4, ROW_GROUP_SIZE {size})",
            )
            with path.open("r+b") as file:
                os.fsync(file.fileno())
    manifest.levels[segment] = level


def _in_little_memory(database: DuckDBPyConnection, command: str) -> None:
    """Sorting spills to disk, but a group of very long rows must fit."""
    try:
        database.execute(f"SET memory_limit = '{MEMORY}'; {command}")
    except OutOfMemoryException:
        database.execute(f"SET memory_limit = '{MOST_MEMORY}'; {command}")


def remove_unlisted(folder: Path, manifest: Manifest) -> None:
    """What a merge has replaced, or a kill has left."""
    rmtree(folder / SPILL, ignore_errors=True)
    for path in (folder / SEGMENTS).glob("*.parquet"):
        if path.name.partition(".")[0] not in manifest.levels:
            with suppress(PermissionError):  # Windows keeps a file that a search has open
                path.unlink()
