"""Typed distributional inclusion: how far the fillers of one predicate also fill another.

A *place* is a frame with one or two of its roles, and its *features* are the fillers, or pairs of
fillers, that asserted events have there. A typed comparison sees only the features whose typed
role falls under the node's concept, so a node shares the counts of all that lie below it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray
from scipy import sparse

from ..concepts.concept import ROOT, read_path
from ..reading.fillers import OBJECT_CASE
from .counts import TermSelector

MEASURES = ("weeds", "lin", "binc", "invcl", "shared")
WEEDS, BINC, SHARED = map(MEASURES.index, ("weeds", "binc", "shared"))
# This bounds the memory that a place takes, however large the corpus.
MOST_FEATURES = 20_000
LEAST_READING = 0.1
# A word that is common everywhere stays a feature: it was seen, after all.
LEAST_WEIGHT = 0.01
PRONOUNS = sorted({"you", *map(str.lower, OBJECT_CASE), *OBJECT_CASE.values()})
ROWS_AT_ONCE = 256
# The rank of the target that margins are measured from. The premise itself is often the first.
RIVAL = 4

Array = NDArray[Any]
Place = tuple[str, ...]  # a frame, then its roles


class Typed(NamedTuple):
    """A place, with a concept for the role at one position."""

    place: Place
    concept: str = ROOT
    position: int = 0


class Inclusion:
    def __init__(
        self,
        database: DuckDBPyConnection,
        frames: Collection[str],
        selector: TermSelector,
        *,
        lifted: bool = False,
    ) -> None:
        """With `lifted`, each filler counts as the everyday class above it."""
        database.register("compared", pa.table({"frame": pa.array(frames, pa.string())}))
        self.members = _number_fillers(database, selector, lifted)
        places, cells = _count_features(database)
        self.rows = {place: row for row, place in enumerate(places)}
        features, columns = np.unique(cells["first"] << 32 | cells["second"], return_inverse=True)
        self.fillers = features >> 32, features & 0xFFFFFFFF
        rows, counts = cells["place"], cells["n"]
        is_pair = (cells["second"] > 0).astype(int)
        totals = np.bincount(is_pair, counts)[is_pair]
        chance = np.bincount(rows, counts)[rows] * np.bincount(columns, counts)[columns] / totals
        ppmi = np.maximum(np.log(counts / chance), LEAST_WEIGHT).astype("f")
        self.weights = sparse.csc_array((ppmi, (rows, columns)), (len(places), len(features)))
        size = int(max(cells["first"].max(initial=0), cells["second"].max(initial=0))) + 1
        self._features_of = [
            sparse.csr_array(
                (np.ones(len(own), bool), (own, np.arange(len(own)))), (size, len(own))
            )
            for own in self.fillers
        ]

    def measures(self, pairs: Sequence[tuple[Typed, Place]]) -> Array:
        """A row of `MEASURES` for each premise and hypothesis; zeros where either is unseen."""
        found = np.zeros((len(pairs), len(MEASURES)))
        for weights, numbers in self._by_type([premise for premise, _ in pairs]):
            if numbers := [n for n in numbers if pairs[n][1] in self.rows]:
                premises = [self.rows[pairs[n][0].place] for n in numbers]
                found[numbers] = compare(
                    weights, premises, [self.rows[pairs[n][1]] for n in numbers]
                )
        return found

    def nearest(
        self, premises: Sequence[Typed], targets: Collection[Place], most: int
    ) -> Iterator[tuple[int, dict[Place, float]]]:
        """The number of each premise, with the targets of the highest BInc and their margins.

        A margin is how far Weeds precision exceeds that of the runners-up: where the same few
        words fill every verb, each includes the others and none stands out.
        """
        places = [place for place in targets if place in self.rows]
        if not places:
            return
        rows = np.array([self.rows[place] for place in places])
        for weights, numbers in self._by_type(premises):
            theirs = weights[rows].T.tocsr()
            their_totals, they_have = theirs.sum(axis=0), theirs.sign()
            for start in range(0, len(numbers), ROWS_AT_ONCE):
                batch = numbers[start : start + ROWS_AT_ONCE]
                own = weights[[self.rows[premises[n].place] for n in batch]]
                back, shared = own.sign() @ theirs, own @ they_have
                for i, (number, total) in enumerate(zip(batch, own.sum(axis=1), strict=True)):
                    cells = slice(*shared.indptr[i : i + 2])  # the two products have one pattern
                    columns, forward = shared.indices[cells], shared.data[cells]
                    binc = forward * (forward + back.data[cells]) / (total + their_totals[columns])
                    best = np.argsort(-binc, kind="stable")[:most]
                    rival = np.sort(forward)[-RIVAL] if len(forward) >= RIVAL else 0
                    margins = ((forward[best] - rival) / total).tolist()
                    yield (
                        number,
                        {places[c]: m for c, m in zip(columns[best], margins, strict=True)},
                    )

    def _by_type(self, premises: Sequence[Typed]) -> Iterator[tuple[sparse.csr_array, list[int]]]:
        """The weights of each type's features, with the numbers of its premises."""
        groups = defaultdict(list)
        for number, (place, concept, position) in enumerate(premises):
            if place in self.rows:
                groups[concept, position * (concept != ROOT)].append(number)
        for (concept, position), numbers in groups.items():
            if concept == ROOT:
                yield self.weights.tocsr(), numbers
            elif members := self.members.get(concept):
                features = self._features_of[position]
                seen = [member for member in members if member < features.shape[0]]
                yield self.weights[:, features[np.array(seen, int)].indices].tocsr(), numbers


def compare(weights: sparse.csr_array, premises: list[int], hypotheses: list[int]) -> Array:
    """The `MEASURES` of pairs of rows."""
    weights.sort_indices()
    every, own, width = weights.tocoo(), weights[premises].tocoo(), weights.shape[1]
    keys = np.append(every.row.astype(np.int64) * width + every.col, np.iinfo(np.int64).max)
    wanted = np.array(hypotheses)[own.row] * width + own.col
    places = np.searchsorted(keys, wanted)
    theirs = np.append(every.data, 0)[places] * (keys[places] == wanted)
    shared, back, least, count = (
        np.bincount(own.row, values, len(premises))
        for values in (own.data * (theirs > 0), theirs, np.minimum(own.data, theirs), theirs > 0)
    )
    totals = weights.sum(axis=1).astype(float) + 1e-9
    total, their_total = totals[premises], totals[hypotheses]
    weeds, lin = shared / total, (shared + back) / (total + their_total)
    invcl = np.sqrt(least / total * np.maximum(1 - least / their_total, 0))
    return np.column_stack([weeds, lin, np.sqrt(weeds * lin), invcl, count])


def _number_fillers(
    database: DuckDBPyConnection, selector: TermSelector, lifted: bool
) -> Mapping[str, list[int]]:
    """Makes the table `numbered`, and gives the numbers of the fillers under each concept."""
    # Two unlisted names have one term, and are told apart by their words.
    database.sql(f"""
        CREATE OR REPLACE TEMP VIEW asserted AS
        SELECT id, frame, role, term, CASE WHEN contains(term, ':') AND NOT {lifted}
               AND lower(phrase) NOT IN {tuple(PRONOUNS)} THEN lower(phrase) ELSE term END AS word
        FROM arguments JOIN compared USING (frame) WHERE phrase NOT NULL AND term NOT NULL""")
    words = database.sql("SELECT word, min(term) FROM asserted GROUP BY word ORDER BY word")
    numbers: dict[str, int] = {}
    members: dict[str, list[int]] = defaultdict(list)
    column, everyday = {}, selector.everyday
    for word, term in words.fetchall():
        readings = zip(*selector.listed[term], strict=True)
        paths = [
            read_path(path) for i, (path, p) in enumerate(readings) if p >= LEAST_READING or not i
        ]
        key = word
        if lifted:
            level = next((i for i, c in enumerate(paths[0]) if i and c.id in everyday), -1)
            paths, key = [paths[0][level:]], paths[0][level].id
        if key not in numbers:
            numbers[key] = len(numbers) + 1
            for concept in {concept.id for path in paths for concept in path}:
                members[concept].append(numbers[key])
        column[word] = numbers[key]
    schema = pa.schema([("word", pa.string()), ("filler", pa.int64())])
    database.register("numbered", pa.table([[*column], [*column.values()]], schema=schema))
    return members


def _count_features(database: DuckDBPyConnection) -> tuple[list[Place], dict[str, Array]]:
    database.sql(f"""
        CREATE OR REPLACE TEMP TABLE features AS
        WITH filled AS (SELECT id, frame, role, filler FROM asserted JOIN numbered USING (word))
        SELECT frame, a.role AS first_role, b.role AS second_role, a.filler AS first,
               CASE WHEN a.role = b.role THEN 0 ELSE b.filler END AS second, count(*) AS n
        FROM filled a JOIN filled b USING (id, frame) GROUP BY 1, 2, 3, 4, 5
        QUALIFY row_number() OVER (
            PARTITION BY frame, first_role, second_role ORDER BY n DESC, first, second
        ) <= {MOST_FEATURES}""")
    order = "frame, first_role, second_role"
    places = database.sql(f"SELECT DISTINCT {order} FROM features ORDER BY ALL").fetchall()
    cells = database.sql(
        f"SELECT dense_rank() OVER (ORDER BY {order}) - 1 AS place, first, second, n FROM features"
    ).fetchnumpy()
    arrays = {name: np.asarray(values, np.int64) for name, values in cells.items()}
    return [tuple(dict.fromkeys(place)) for place in places], arrays
