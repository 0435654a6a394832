"""What Wikidata has answered, on disk. SQLite keeps it whole under a kill or a second writer."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from math import inf
from pathlib import Path
from time import time
from typing import Any

from platformdirs import user_cache_path

from ...errors import HiconError
from .settings import Settings

# It is part of the file's name, so releases with different formats can share a folder.
FORMAT = 1
LOCK_TIMEOUT = 60
SCHEMA = """CREATE TABLE IF NOT EXISTS answers (
    url TEXT, kind TEXT, key TEXT, value TEXT, time REAL, PRIMARY KEY (url, kind, key)
) WITHOUT ROWID"""


class Cache:
    """The answers of one server. Another Wikibase gives the same ids to other things."""

    def __init__(self, connection: sqlite3.Connection, url: str) -> None:
        self.connection, self.url = connection, url

    def get(self, kind: str, keys: Iterable[str], max_age: float = inf) -> dict[str, Any]:
        query = "SELECT key, value FROM answers WHERE url = ? AND kind = ? AND key = ? AND time > ?"
        return {
            key: json.loads(value)
            for wanted in keys
            for key, value in self.connection.execute(
                query, (self.url, kind, wanted, time() - max_age)
            )
        }

    def keys(self, kind: str) -> list[str]:
        query = "SELECT key FROM answers WHERE url = ? AND kind = ?"
        return [key for (key,) in self.connection.execute(query, (self.url, kind))]

    def put(self, kind: str, values: Mapping[str, Any]) -> None:
        rows = [(self.url, kind, key, json.dumps(value), time()) for key, value in values.items()]
        with self.connection:
            self.connection.executemany("REPLACE INTO answers VALUES (?, ?, ?, ?, ?)", rows)


def cache_file(settings: Settings) -> Path:
    folder = Path(settings.cache).expanduser() if settings.cache else user_cache_path("en_hicon")
    return folder / f"wikidata-{FORMAT}.sqlite"


@contextmanager
def opened(settings: Settings) -> Iterator[Cache]:
    path = cache_file(settings)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=LOCK_TIMEOUT)) as connection:
            connection.execute(SCHEMA)
            yield Cache(connection, settings.url)
    except (sqlite3.Error, OSError) as error:
        raise HiconError(
            f"Cannot use the cache {path}: {error}. Name another folder, or delete the file if "
            "it is damaged."
        ) from error
