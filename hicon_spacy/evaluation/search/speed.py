"""The speed of queries on a large index."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from ...concepts.taxonomy import NAME
from ...searching.index import Index
from ...searching.layout import INDEX_FOLDER, PIECE_SHIFT, SCHEMAS, Rows, scan
from ...searching.segments import merge, mergeable, remove_unlisted, write_segment
from ...storage.database import connect

RUNS = 3


def scale_up(source: Path, folder: Path, copies: int) -> None:
    """Adds each copy as a segment, with other names and clauses, and merges as indexing does."""
    original, manifest = INDEX_FOLDER.read(source), INDEX_FOLDER.read(source)
    manifest.levels = {}
    folder.mkdir(parents=True)
    (folder / INDEX_FOLDER.mark).write_bytes((source / INDEX_FOLDER.mark).read_bytes())
    tables = {name: scan(source, original.levels, name) for name in SCHEMAS}
    with closing(connect()) as database:
        [(last,)] = database.sql(
            f"SELECT max(id) >> {PIECE_SHIFT} FROM {tables['sentences']}"
        ).fetchall()
        for copy in range(copies):
            changes = _changes(copy, copy * last << PIECE_SHIFT)
            queries = {name: f"SELECT * {changes[name]} FROM {own}" for name, own in tables.items()}
            rows = {name: database.sql(query).to_arrow_table() for name, query in queries.items()}
            write_segment(folder, manifest, Rows(rows, 0))
            while segments := mergeable(manifest):
                merge(folder, manifest, segments)
            remove_unlisted(folder, manifest)
    manifest.to_disk(folder / INDEX_FOLDER.result)


def _changes(copy: int, shift: int) -> dict[str, str]:
    moved = f"id + {shift} AS id"
    # Half of the names stay, as the well-known ones would.
    is_new = f"(head = '' OR starts_with(head, '{NAME}') AND filler % 2 = 1)"
    return {
        "sentences": f"REPLACE ({moved}, document || {copy} AS document, text || {copy} AS text)",
        "statements": f"REPLACE ({moved}, event + {shift} AS event)",
        "slots": f"""REPLACE ({moved}, if(event > 0, event + {shift}, 0) AS event,
            if({is_new}, hash(filler, {copy}), filler) AS filler,
            if({is_new}, label || {copy}, label) AS label,
            if({is_new} AND head != '', head || {copy}, head) AS head)""",
        "kinds": "",
    }


def query_times(index: Index, queries: Sequence[str]) -> dict[str, dict[str, float]]:
    """The median of three runs after one that loads, with parsing, hits and fillers."""
    found = {}
    for query in queries:
        total, clocks = index.search(query).total, []
        for _ in range(RUNS):
            wall, processor = perf_counter(), process_time()
            index.search(query)
            clocks.append((1000 * (perf_counter() - wall), 1000 * (process_time() - processor)))
        wall, processor = map(median, zip(*clocks, strict=True))
        found[query] = {"hits": total, "ms": round(wall, 1), "processor_ms": round(processor, 1)}
    return found
