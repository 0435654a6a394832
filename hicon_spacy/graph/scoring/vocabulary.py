"""What WordNet and the word vectors say of two words, whatever their parts of speech."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...memo import Memo
from .. import word_relations as related
from ..word_relations import WordRelations

Vector = NDArray[np.float32]
RELATIONS = (
    related.SYNONYM,
    related.MORE_GENERAL,
    related.ENTAILS,
    related.CAUSES,
    related.ANTONYM,
)
# Of a pair of words: the same, of one root, `RELATIONS`, three of those backward, and the cosine.
LINK_SIZE = 2 + len(RELATIONS) + 3 + 1
FORWARD = 5  # the first few of those, by which the first word implies the second
# A word of this rank counts half as much as a rare one.
HALF_WEIGHT_RANK = 150
VECTOR_SCALE = 300
KEPT_WORDS = 10_000
NO_LINK = [0.0] * len(RELATIONS)


class Vocabulary:
    def __init__(
        self, words: Sequence[str], vectors: NDArray[np.int8], relations: WordRelations
    ) -> None:
        """The words come commonest first. `vectors` ends in a row of zeros, for any other."""
        self.ranks = dict(zip(words, range(len(words)), strict=True))
        self._vectors, self._relations = vectors, relations
        self.vector, self.link = Memo(self._vector, KEPT_WORDS), Memo(self._link)
        self._family = Memo(self._read_family, KEPT_WORDS)
        self._reach = Memo(self._read_reach, KEPT_WORDS)

    def rank(self, word: str) -> int:
        return self.ranks.get(word, len(self.ranks))

    def _row(self, word: str) -> int:
        """A word without a vector borrows that of its closest relative."""
        if word not in self.ranks:
            reach = self._reach[word]
            near = sorted(reach, key=lambda other: -max(reach[other][:2]))
            word = next((w for w in (*self._family[word], *near) if w in self.ranks), word)
        return self.rank(word)

    def _scaled(self, rows: int | list[int]) -> Vector:
        return np.divide(self._vectors[rows], VECTOR_SCALE, dtype="f")

    def _vector(self, word: str) -> Vector:
        return self._scaled(self._row(word))

    def phrase_vectors(self, phrases: Sequence[Sequence[str]]) -> Vector:
        """For each, the weighted sum of its words' vectors, with a length of one."""
        totals = np.zeros((len(phrases), self._vectors.shape[1]), "f")
        for place in range(max(map(len, phrases), default=0)):
            words = {row: own[place] for row, own in enumerate(phrases) if place < len(own)}
            weights = np.array([word_weight(self.rank(word)) for word in words.values()], "f")
            totals[[*words]] += self._scaled([*map(self._row, words.values())]) * weights[:, None]
        totals /= np.array([max(float(own @ own) ** 0.5, 1e-6) for own in totals], "f")[:, None]
        return totals

    def _read_family(self, word: str) -> dict[str, float]:
        family = {word: 1.0}
        for part in related.PARTS:
            for other in self._relations.derivations(word, part):
                family[other.word] = max(family.get(other.word, 0), other.chance)
        return family

    def _read_reach(self, word: str) -> dict[str, list[float]]:
        """By word, the chance of each relation. "Ruler" reaches "govern" by way of "rule"."""
        sources = [(word, part, 1.0) for part in related.PARTS]
        for part in (related.NOUN, related.ADJ):
            derived = self._relations.derivations(word, part)
            sources += [(r.word, r.part, r.chance) for r in derived if r.part == related.VERB]
        reach: dict[str, list[float]] = {}
        for source, part, weight in sources:
            for other in self._relations.related(source, part, *RELATIONS):
                chances = reach.setdefault(other.word, NO_LINK.copy())
                column = RELATIONS.index(other.relation)
                chances[column] = max(chances[column], weight * other.chance)
        return reach

    def _reached(self, first: str, second: str) -> list[float]:
        reach, found = self._reach[first], NO_LINK
        for word, weight in self._family[second].items():
            if word in reach:
                found = [max(a, weight * b) for a, b in zip(found, reach[word], strict=True)]
        return found

    def _link(self, pair: tuple[str, str]) -> tuple[float, ...]:
        first, second = pair
        if first == second:
            return (1.0, 1.0, *[0.0] * (LINK_SIZE - 3), 1.0)
        root, cosine = (
            self._family[first].get(second, 0.0),
            self.vector[first] @ self.vector[second],
        )
        backward = self._reached(second, first)[1:4]
        return (0.0, root, *self._reached(first, second), *backward, float(cosine))


def word_weight(rank: int) -> float:
    return (rank + 1) / (rank + HALF_WEIGHT_RANK)
