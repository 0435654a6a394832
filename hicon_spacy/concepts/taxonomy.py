"""The tree of concepts, and the readings of a word in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..tables import Tables

ROOT, PERSON = "wn:entity.n.01", "wn:person.n.01"
# Where a name goes when WordNet lacks it, or has it only as something else.
ENTITY_CONCEPTS = {
    "PERSON": PERSON,
    "NORP": PERSON,
    "ORG": "wn:organization.n.01",
    "GPE": "wn:region.n.01",
    "LOC": "wn:location.n.01",
    "FAC": "wn:structure.n.01",
    "PRODUCT": "wn:artifact.n.01",
    "EVENT": "wn:event.n.01",
    "WORK_OF_ART": "wn:work.n.02",
    "LAW": "wn:law.n.02",
    "LANGUAGE": "wn:language.n.01",
    "DATE": "wn:time_period.n.01",
    "TIME": "wn:time_period.n.01",
    "MONEY": "wn:money.n.01",
    "PERCENT": "wn:percentage.n.01",
    "QUANTITY": "wn:measure.n.02",
}
# Concepts by number, each with its probability, likeliest first.
Readings = list[tuple[int, float]]


@dataclass(frozen=True)
class Concept:
    id: str
    name: str

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name}

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False, repr=False)
class Taxonomy(Tables):
    """A term is a noun in lower case, or a name as "LABEL:NAME". Either part may be empty."""

    ids: list[str]
    names: list[str]
    parents: list[int]
    words: list[str]
    bounds: NDArray[np.int32]  # each word's stretch of `senses` and `priors`
    senses: NDArray[np.int32]
    priors: NDArray[np.float16]

    @classmethod
    def build(cls, *, readings: Mapping[str, Mapping[int, float]], **tree: Any) -> "Taxonomy":
        ranked = [normalised(list(own.items())) for own in readings.values()]
        senses, priors = zip(*(reading for own in ranked for reading in own), strict=True)
        return cls(
            **tree,
            words=list(readings),
            bounds=np.cumsum([0, *map(len, ranked)], dtype=np.int32),
            senses=np.array(senses, np.int32),
            priors=np.array(priors, np.float16),
        )

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {concept_id: number for number, concept_id in enumerate(self.ids)}

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def path(self, number: int) -> list[int]:
        """From the concept up to the root."""
        path = []
        while number >= 0:
            path.append(number)
            number = self.parents[number]
        return path

    def readings(self, term: str) -> Readings:
        label, colon, name = term.partition(":")
        if not colon:
            return self._listed(term) or [(self.numbers[ROOT], 1.0)]
        listed = self._listed(name)
        kind = self.numbers.get(ENTITY_CONCEPTS.get(label, ""))
        if kind is None:
            return listed or [(self.numbers[ROOT], 1.0)]
        fitting = [reading for reading in listed if kind in self.path(reading[0])]
        return normalised(fitting) or [(kind, 1.0)]

    def _listed(self, word: str) -> Readings:
        if (row := self.rows.get(word)) is None:
            return []
        stretch = slice(self.bounds[row], self.bounds[row + 1])
        return list(zip(self.senses[stretch].tolist(), self.priors[stretch].tolist(), strict=True))


def normalised(readings: Readings) -> Readings:
    total = sum(weight for _, weight in readings)
    return sorted(((number, weight / total) for number, weight in readings), key=lambda r: -r[1])
