"""Writing segments, and merging small ones so that a query opens few files."""

import os
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from secrets import token_hex
from shutil import rmtree

import pyarrow as pa
from duckdb import DuckDBPyConnection

from .layout import (
    PIECE_SHIFT,
    SCHEMAS,
    SEGMENTS,
    Manifest,
    Rows,
    connect,
    literal,
    scan,
    segment_file,
)

FAN_IN = 8
SPILL, MEMORY = ".spill", "256MB"
# Each table's order, and the rows of a group. A query reads only the groups of its verb.
ORDERS = {
    "sentences": ("id", 2048),
    "statements": ("verb, id", 32768),
    "slots": ("verb, function, id", 32768),
    "kinds": ("concept, sense", 16384),
}


def write_segment(folder: Path, manifest: Manifest, rows: Rows) -> None:
    """Adds it to the manifest, which the caller then commits."""
    with closing(_connect(folder)) as database:
        for name, table in rows.tables.items():
            database.register(name, table)
        _write(database, folder, manifest, {name: name for name in SCHEMAS}, level=0)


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
    with closing(_connect(folder)) as database:
        database.register("removed", pa.table({"piece": manifest.removed}))
        _write(database, folder, manifest, sources, level=level)


def _connect(folder: Path) -> DuckDBPyConnection:
    return connect(threads=1, memory_limit=MEMORY, temp_directory=str(folder / SPILL))


def _write(
    database: DuckDBPyConnection,
    folder: Path,
    manifest: Manifest,
    sources: dict[str, str],
    *,
    level: int,
) -> None:
    manifest.written += 1
    segment = f"{manifest.written:06}-{token_hex(4)}"  # readers cache files by name
    (folder / SEGMENTS).mkdir(exist_ok=True)
    for table, source in sources.items():
        (order, size), path = ORDERS[table], segment_file(folder, segment, table)
        database.execute(
            f"COPY (FROM {source} ORDER BY {order}) TO {literal(path)} "
            f"(FORMAT parquet, COMPRESSION lz4, ROW_GROUP_SIZE {size})"
        )
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    manifest.levels[segment] = level


def remove_unlisted(folder: Path, manifest: Manifest) -> None:
    """What a merge has replaced, or a kill has left."""
    rmtree(folder / SPILL, ignore_errors=True)
    for path in (folder / SEGMENTS).glob("*.parquet"):
        if path.name.partition(".")[0] not in manifest.levels:
            with suppress(PermissionError):  # Windows keeps a file that a search has open
                path.unlink()
