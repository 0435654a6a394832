"""What a folder has been given: each sentence once, and the text of each shard."""

import hashlib
import re
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import srsly

from ..errors import HiconError
from ..storage.folders import FolderKind
from ..storage.locking import held_folder
from ..words import one_line
from .events import Passage

EVENTS = "events"
SHARD_CHARACTERS = 400_000
# Sentences are told apart before they are parsed. A wrapped line goes on in lower case.
SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b[DMS][rst])(?<!\bMrs)[.!?][\"”’')]*\s+(?=[^a-z\s])"
    r"|[.!?]\n|(?<![^\n]{40})\n|\n(?![ \t]*[a-z])"
)
# Where no capital shows it, a sentence ends after a word too long for an abbreviation.
LOWER_CASE_END = re.compile(rf"(?<=\w{{4}})[.!?][\"”’')]*\s+|{SENTENCE_END.pattern}")
TABLES = """
    CREATE TABLE IF NOT EXISTS sentences (digest BLOB PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS shards (name TEXT PRIMARY KEY, passages BLOB);
    CREATE TABLE IF NOT EXISTS taxonomy (digest TEXT);
"""


class Journal:
    """A shard's text and sentences are entered in one transaction, before the shard is read.

    So a run that was killed cuts the rest of the text just where it would have.
    """

    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self.events, self._database = folder / EVENTS, database
        self.new_sentences = self.repeated_sentences = 0

    def unread_shards(self, texts: Iterable[str]) -> Iterator[tuple[Path, list[Passage]]]:
        """Those entered but never written, then those that the new text makes."""
        names = self._database.execute("SELECT name FROM shards ORDER BY name").fetchall()
        for (name,) in names:
            if not (self.events / name).exists():
                query = "SELECT passages FROM shards WHERE name = ?"
                (data,) = self._database.execute(query, [name]).fetchone()
                passages = srsly.msgpack_loads(zlib.decompress(data))
                yield self.events / name, [Passage(*own) for own in passages]
        for number, passages in enumerate(self._batches(texts), start=len(names)):
            data = srsly.msgpack_dumps([*map(list, passages)])
            name = f"{number:05}-{hashlib.sha256(data).hexdigest()[:12]}.parquet"
            self._database.execute("INSERT INTO shards VALUES (?, ?)", [name, zlib.compress(data)])
            self._database.commit()
            yield self.events / name, passages

    def _batches(self, texts: Iterable[str]) -> Iterator[list[Passage]]:
        batch, size = [], 0
        for passage in filter(None, map(self._entered, texts)):
            batch.append(passage)
            size += len(passage.text)
            if size >= SHARD_CHARACTERS:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def _entered(self, text: str) -> Passage | None:
        """None if it has no new sentence. Old ones stay in it, for the pronouns of the new."""
        matches = (LOWER_CASE_END if text.islower() else SENTENCE_END).finditer(text)
        ends = [0, *(match.end() for match in matches), len(text)]
        repeats, before = [], self.new_sentences
        for start, end in pairwise(ends):
            if not (sentence := one_line(text[start:end])):
                continue
            digest = hashlib.blake2b(sentence.encode(), digest_size=12).digest()
            entry = self._database.execute("INSERT OR IGNORE INTO sentences VALUES (?)", [digest])
            if entry.rowcount:
                self.new_sentences += 1
            else:
                self.repeated_sentences += 1
                repeats += [start, end]
        return Passage(text, repeats) if self.new_sentences > before else None


def shards_in(folder: Path) -> list[Path]:
    return sorted((folder / EVENTS).glob("*.parquet"))


@contextmanager
def opened_journal(folder: Path, kind: FolderKind, taxonomy: str = "") -> Iterator[Journal]:
    """`taxonomy` is a digest, if the shards need one."""
    with held_folder(folder, kind) as database:
        database.executescript(TABLES)
        _check_taxonomy(folder, database, taxonomy)
        yield Journal(folder, database)


def _check_taxonomy(folder: Path, database: sqlite3.Connection, digest: str) -> None:
    """The shards name each noun by its term, which another taxonomy may lack."""
    if database.execute("SELECT 1 FROM shards").fetchone() is None:
        database.execute("DELETE FROM taxonomy")
        database.execute("INSERT INTO taxonomy VALUES (?)", [digest])
        database.commit()
    elif database.execute("SELECT digest FROM taxonomy").fetchone() != (digest,):
        raise HiconError(
            f"{folder} was built with other terms or learned words, or another pipeline. "
            "Give the same --terms and --model, or name a new folder."
        )
