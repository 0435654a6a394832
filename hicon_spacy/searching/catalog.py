"""Which pieces of text an index holds. Only its writer reads this, and holds its lock."""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..storage.locking import held_folder
from .layout import INDEX_FOLDER, Manifest
from .segments import remove_unlisted

TABLES = """
    CREATE TABLE IF NOT EXISTS pieces (
        number INTEGER PRIMARY KEY AUTOINCREMENT, source BLOB, in_source BLOB, by_id BLOB);
    CREATE INDEX IF NOT EXISTS pieces_by_source ON pieces (source, in_source);
    CREATE INDEX IF NOT EXISTS pieces_by_id ON pieces (by_id);
    CREATE TABLE IF NOT EXISTS manifest (one INTEGER PRIMARY KEY, data BLOB);
    CREATE TEMP TABLE met (source BLOB, in_source BLOB, PRIMARY KEY (source, in_source));
    CREATE TEMP TABLE read_whole (source BLOB PRIMARY KEY);
"""
UNMET = """NOT EXISTS (
    SELECT 1 FROM met WHERE met.source = pieces.source AND met.in_source = pieces.in_source)"""


class Key(NamedTuple):
    """A piece is known by its file, however that is spelled, or else by its document's id."""

    source: bytes
    in_source: bytes
    by_id: bytes


def digest(*parts: object) -> bytes:
    data = "\0".join(map(str, parts)).encode(errors="surrogatepass")
    return hashlib.blake2b(data, digest_size=12).digest()


class Catalog:
    """A segment's pieces and the manifest that lists it are entered in one transaction."""

    def __init__(self, folder: Path, database: sqlite3.Connection, blank: Manifest) -> None:
        self._folder, self._database = folder, database
        database.executescript(TABLES)
        stored = database.execute("SELECT data FROM manifest").fetchone()
        manifest = Manifest.from_bytes(stored[0]) if stored else blank
        self.manifest = manifest if manifest.written else blank
        last = database.execute("SELECT seq FROM sqlite_sequence").fetchone()
        self.last_piece: int = last[0] if last else 0

    def is_new(self, key: Key) -> bool:
        run = self._database.execute
        if not run("INSERT OR IGNORE INTO met VALUES (?, ?)", key[:2]).rowcount:
            return False
        if run("SELECT 1 FROM pieces WHERE source = ? AND in_source = ?", key[:2]).fetchone():
            return False
        moved = f"UPDATE pieces SET source = ?, in_source = ? WHERE by_id = ? AND {UNMET}"
        return not run(moved, key).rowcount

    def note_read_whole(self, source: bytes) -> None:
        self._database.execute("INSERT OR IGNORE INTO read_whole VALUES (?)", [source])

    def enter(self, pieces: Iterable[tuple[int, Key]]) -> None:
        rows = ((number, *key) for number, key in pieces)
        self._database.executemany("INSERT INTO pieces VALUES (?, ?, ?, ?)", rows)

    def drop_outdated(self) -> int:
        """The pieces that their source no longer has."""
        outdated = f"FROM pieces WHERE source IN read_whole AND {UNMET}"
        numbers = [own for (own,) in self._database.execute(f"SELECT number {outdated}")]
        self._database.execute(f"DELETE {outdated}")
        self.manifest.removed = np.append(self.manifest.removed, np.array(numbers, np.int64))
        return len(numbers)

    def commit(self) -> None:
        """Readers see the change last. If a kill comes before that, the next run shows it."""
        self._database.execute("REPLACE INTO manifest VALUES (1, ?)", [self.manifest.to_bytes()])
        self._database.commit()
        self.manifest.to_disk(self._folder / INDEX_FOLDER.result)
        remove_unlisted(self._folder, self.manifest)


@contextmanager
def opened_catalog(folder: Path, blank: Manifest) -> Iterator[Catalog]:
    with held_folder(folder, INDEX_FOLDER) as database:
        yield Catalog(folder, database, blank)
