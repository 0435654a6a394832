"""Holding a command's folder against other writers."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import srsly

from ..errors import HiconError
from .files import written_whole
from .folders import FolderKind

JOURNAL = "hicon-journal.sqlite"


@contextmanager
def held_folder(folder: Path, kind: FolderKind) -> Iterator[sqlite3.Connection]:
    """Makes or checks the folder, and holds it against other writers. Gives its journal."""
    _check_ours(folder, kind)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(folder / JOURNAL, timeout=1)) as database:
            # The lock lasts until the connection closes, or the process ends in any way.
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
            if not (folder / kind.mark).exists():
                with written_whole(folder / kind.mark) as scratch:
                    srsly.write_json(scratch, {"format": kind.format})
            yield database
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise HiconError(f"Another build is writing to {folder}. Wait for it.") from error
        raise HiconError(f"{folder / JOURNAL}: {error}.") from error


def _check_ours(folder: Path, kind: FolderKind) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise HiconError(f"{folder} is a file. Name a new folder.")
    names = {path.name for path in folder.iterdir()}
    if kind.mark in names:
        kind.check_format(folder)
        if JOURNAL not in names:
            raise HiconError(
                f"{folder} has lost {JOURNAL}, which tells new text from old. Name a new folder."
            )
    elif JOURNAL in names and any(folder.glob("hicon-*.json")):
        raise HiconError(f"{folder} is the folder of another hicon command. Name a new folder.")
    elif others := sorted(n for n in names if not n.startswith((JOURNAL, f".{kind.mark}"))):
        raise HiconError(f"{folder} holds '{others[0]}', and no {kind.holds}. Name a new folder.")
