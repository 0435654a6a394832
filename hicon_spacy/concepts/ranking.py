"""From the Docs of a batch to each noun's paths, likeliest in its sentence first."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..memo import Memo
from . import matching, senses
from .selection import by_chance
from .senses import Matrix, SenseModel
from .taxonomy import Taxonomy
from .terms import PRONOUN, has_senses, readings

DIGITS, LEAST_CHANCE = 5, 1e-5
# The fields of a `Pyramid`. The garbage collector soon forgets plain tuples.
Record = tuple[str, Sequence[str], Sequence[float]]


class Listed(NamedTuple):
    """A term's readings out of context."""

    paths: tuple[str, ...]
    chances: tuple[float, ...]


def listed(taxonomy: Taxonomy, term: str) -> Listed:
    numbers, chances = zip(*readings(taxonomy, term), strict=True)
    return Listed(tuple(map(taxonomy.spelled.__getitem__, numbers)), chances)


class Ranker:
    def __init__(self, taxonomy: Taxonomy, model: SenseModel | None) -> None:
        self.taxonomy, self.model = taxonomy, model
        self.matcher, self.listed = matching.Matcher(taxonomy), Memo(self._listed)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy leaves the caches behind."""
        return Ranker, (self.taxonomy, self.model)

    def _listed(self, term: str) -> tuple[Record, list[int]]:
        """With the model's row for each reading, if it is to rank them."""
        paths, chances = listed(self.taxonomy, term) if term != PRONOUN else ((), ())
        model = self.model if len(paths) > 1 and has_senses(term) else None
        return (term, paths, chances), [*map(model.row_of.__getitem__, paths)] if model else []

    def pyramids(
        self, docs: Sequence[Doc], encode: Callable[[Sequence[Doc]], Matrix]
    ) -> list[dict[int, Record]]:
        """For each Doc, by token."""
        found: list[dict[int, Record]] = []
        rivals, nouns, rows, start = [], [], [], 0
        for doc in docs:
            found.append(records := {})
            for i, term in self.matcher.terms(doc).items():
                records[i], own_rows = self.listed[term]
                if own_rows:
                    rivals.append((records, i))
                    nouns.append(start + i)
                    rows += own_rows
            start += len(doc)
        if self.model and rivals:
            tables: Any = [doc.to_array(senses.COLUMNS) for doc in docs]  # type: ignore[arg-type]
            features = self.model.features(tables, encode(docs), np.array(nouns))
            ranked = _ranked([records[i] for records, i in rivals], self.model, features, rows)
            for (records, i), record in zip(rivals, ranked, strict=True):
                records[i] = record
        return found


def _ranked(
    records: list[Record], model: SenseModel, features: Matrix, rows: list[int]
) -> Iterator[Record]:
    """With the chances weighed by the context, and the readings in their new order."""
    terms, own_paths, own_chances = zip(*records, strict=True)
    sizes = np.fromiter(map(len, own_paths), np.intp, len(terms))
    owners, ends = np.arange(len(sizes)).repeat(sizes), sizes.cumsum()
    starts = ends - sizes
    priors = np.fromiter(chain.from_iterable(own_chances), float, len(rows))
    scores = model.scores(features, owners, np.fromiter(rows, np.intp, len(rows)))
    weights = priors * np.exp(scores - np.maximum.reduceat(scores, starts)[owners])
    weights /= np.add.reduceat(weights, starts)[owners]
    order = by_chance(weights, owners)
    paths = tuple(map(tuple(chain.from_iterable(own_paths)).__getitem__, order.tolist()))
    chances = tuple(np.maximum(weights[order].round(DIGITS), LEAST_CHANCE).tolist())
    stretches = list(map(slice, starts.tolist(), ends.tolist()))
    return zip(
        terms, map(paths.__getitem__, stretches), map(chances.__getitem__, stretches), strict=True
    )
