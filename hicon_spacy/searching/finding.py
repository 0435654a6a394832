"""Running a query over the segments of one manifest, and reading the best hits in full."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection

from ..storage.database import literal
from .hits import Row, hit_of
from .layout import PIECE_SHIFT, SENTENCE_SHIFT, Manifest, scan
from .matching import Matcher, listed
from .query import Pattern
from .results import Filler, Hit
from .stances import Stance
from .statements import HEADLINE

# Rows are looked up by lists of this many ids.
LOOK_UP = 2000
DETAILS = {
    "sentences": "document, start, text",
    "statements": "reason, stance, start, word, claimant",
    "slots": "function, label, start, stop, head",
}


@dataclass
class Finder:
    database: DuckDBPyConnection  # of its own, for its temporary tables
    folder: Path
    manifest: Manifest
    patterns: Sequence[Pattern]  # alternatives

    def __post_init__(self) -> None:
        self.slots = [slot for own in self.patterns[0].walk() for slot in own.slots]
        self._verbs = {own.verb for pattern in self.patterns for own in pattern.walk()}

    def _scan(self, table: str) -> str:
        return scan(self.folder, self.manifest.levels, table)

    def match(self, stances: Sequence[Stance], min_score: float) -> int:
        """Gives the number of sentences that fit."""
        queries = (
            Matcher(self._scan, self.slots, stances, min_score).query(own) for own in self.patterns
        )
        found = " UNION ALL BY NAME ".join(f"({own})" for own in queries)
        if len(self.manifest.removed):
            self.database.register("removed", pa.table({"piece": self.manifest.removed}))
            piece = f"sentence >> {PIECE_SHIFT - SENTENCE_SHIFT}"
            found = f"FROM ({found}) WHERE {piece} NOT IN (FROM removed)"
        self.database.execute(f"""
            CREATE TEMP TABLE matches AS {found};
            CREATE TEMP TABLE best AS SELECT sentence, max(rank) AS rank FROM matches GROUP BY ALL
        """)
        return int(self.database.execute("SELECT count(*) FROM best").fetchall()[0][0])

    def hits(self, limit: int | None) -> list[Hit]:
        top = f"SELECT sentence FROM best ORDER BY rank DESC, sentence {_limited(limit)}"
        matches: dict[int, list[Row]] = defaultdict(list)
        query = f"FROM matches WHERE sentence IN ({top}) ORDER BY rank DESC, COLUMNS(*)"
        for row in self._rows(query):
            matches[row["sentence"] << SENTENCE_SHIFT].append(row)
        rows = [row for own in matches.values() for row in own]
        sentences = self._details("sentences", matches)
        statements = self._details("statements", _ids(rows, "statement_"))
        slots = self._details("slots", _ids(rows, "slot_"))
        return [
            hit_of(self.patterns[0], self.slots, sentences[key], own, statements, slots)
            for key, own in sorted(matches.items(), key=lambda own: (-own[1][0]["rank"], own[0]))
        ]

    def fillers(self, limit: int | None) -> Iterator[tuple[str, list[Filler], int]]:
        """Each open slot's name, its commonest fillers, and the number of all."""
        for number, wanted in enumerate(self.slots):
            if not wanted.is_open:
                continue
            # A filler is spelled as in running text, if it occurs there.
            self.database.execute(f"""
                CREATE OR REPLACE TEMP TABLE counts AS
                SELECT count(DISTINCT sentence) AS hits, coalesce(
                    max(slot_{number}) FILTER (score > {HEADLINE}::FLOAT), max(slot_{number})
                ) AS slot
                FROM matches WHERE slot_{number} NOT NULL GROUP BY filler_{number}""")
            [(distinct,)] = self.database.execute("SELECT count(*) FROM counts").fetchall()
            top = self._rows(f"FROM counts ORDER BY hits DESC, slot {_limited(limit)}")
            labels = self._details("slots", (row["slot"] for row in top), "label")
            yield (
                wanted.text,
                [Filler(labels[r["slot"]]["label"], r["hits"]) for r in top],
                distinct,
            )

    def _details(self, table: str, ids: Iterable[int], columns: str = "") -> dict[int, Row]:
        verbs = "" if table == "sentences" else f"verb IN {listed(map(literal, self._verbs))} AND"
        source = f"SELECT id, {columns or DETAILS[table]} FROM {self._scan(table)} WHERE {verbs}"
        found, waiting = dict[int, Row](), iter(sorted(set(ids)))
        while some := list(islice(waiting, LOOK_UP)):
            found |= {row["id"]: row for row in self._rows(f"{source} id IN {listed(some)}")}
        return found

    def _rows(self, query: str) -> list[dict[str, Any]]:
        result = self.database.execute(query)
        names = [column[0] for column in result.description]
        return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def _limited(limit: int | None) -> str:
    return "" if limit is None else f"LIMIT {min(limit, 2**40)}"


def _ids(rows: Iterable[Row], prefix: str) -> Iterator[int]:
    return (v for row in rows for k, v in row.items() if k.startswith(prefix) and v is not None)
