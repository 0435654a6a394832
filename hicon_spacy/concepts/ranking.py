"""From the Docs of a batch to each noun's paths, likeliest in its sentence first."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..memo import Memo
from . import matching, senses
from .senses import Matrix, SenseModel
from .taxonomy import Taxonomy
from .terms import has_senses, readings

DIGITS, LEAST_CHANCE = 5, 1e-5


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

    def _listed(self, term: str) -> tuple[tuple[str, ...], tuple[float, ...], list[int]]:
        paths, chances = listed(self.taxonomy, term)
        is_ranked = self.model is not None and len(paths) > 1 and has_senses(term)
        return paths, chances, [self.model.row_of[p] for p in paths] if is_ranked else []  # type: ignore[union-attr]

    def pyramids(
        self, docs: Sequence[Doc], encode: Callable[[Sequence[Doc]], Matrix]
    ) -> list[dict[int, list[Any]]]:
        """For each Doc, by token, the fields of a `Pyramid`."""
        found: list[dict[int, list[Any]]] = []
        rivals, nouns, rows, start = [], [], [], 0
        for doc in docs:
            found.append(records := {})
            for i, term in self.matcher.terms(doc).items():
                paths, chances, own_rows = self.listed[term]
                record = records[i] = [term, paths, chances]
                if own_rows:
                    rivals.append(record)
                    nouns.append(start + i)
                    rows += own_rows
            start += len(doc)
        if self.model and rivals:
            tables: Any = [doc.to_array(senses.COLUMNS) for doc in docs]  # type: ignore[arg-type]
            features = self.model.features(tables, encode(docs), np.array(nouns))
            _rank(rivals, self.model, features, rows)
        return found


def _rank(records: list[list[Any]], model: SenseModel, features: Matrix, rows: list[int]) -> None:
    """Weigh each record's chances by its context, and put its readings in their new order."""
    sizes = np.array([len(record[1]) for record in records])
    owners, ends = np.repeat(np.arange(len(sizes)), sizes), np.cumsum(sizes)
    starts = ends - sizes
    priors = np.fromiter(chain.from_iterable([record[2] for record in records]), float, len(rows))
    scores = model.scores(features, owners, np.array(rows))
    weights = priors * np.exp(scores - np.maximum.reduceat(scores, starts)[owners])
    weights /= np.add.reduceat(weights, starts)[owners]
    order = np.lexsort((-weights, owners))
    unsorted = list(chain.from_iterable([record[1] for record in records]))
    paths = tuple(map(unsorted.__getitem__, order.tolist()))
    chances = tuple(np.maximum(weights[order].round(DIGITS), LEAST_CHANCE).tolist())
    for record, start, end in zip(records, starts.tolist(), ends.tolist(), strict=True):
        record[1:] = paths[start:end], chances[start:end]
