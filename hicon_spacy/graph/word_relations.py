"""How two words are related in WordNet, weighted by how often each has the sense that matters."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..memo import Memo
from ..tables import Tables

# What the second word is to the first. "Kill" causes "die": its object is the one that dies.
STORED = SYNONYM, MORE_GENERAL, ENTAILS, CAUSES, ANTONYM, DERIVED = (
    "synonym",
    "more general",
    "entails",
    "causes",
    "antonym",
    "derived",
)
MORE_SPECIFIC = "more specific"
PARTS = NOUN, VERB, ADJ, ADV = "NOUN", "VERB", "ADJ", "ADV"
SHARE_STEPS = 25


class Related(NamedTuple):
    word: str  # a lemma in lower case, with spaces: "give up"
    part: str  # one of `PARTS`, which are values of `Token.pos_`
    relation: str
    share: float  # of the first word's uses, those in a sense that is so related
    other_share: float  # the same for this word

    @property
    def chance(self) -> float:
        """That the relation holds where both words are said of the same things."""
        return float((self.share * self.other_share) ** 0.5)


@dataclass(eq=False, repr=False)
class WordRelations(Tables):
    """Both tables stay compressed until a word is looked up."""

    packed_words: NDArray[np.uint8]  # a line each
    packed_rows: NDArray[np.uint8]  # the columns of `_rows`, one byte place after another

    @classmethod
    def of(cls, related: Mapping[tuple[str, str], Sequence[Related]]) -> Self:
        """From each word and part of speech, with the words that it is related to."""
        others = {other.word for own in related.values() for other in own}
        words = sorted(others.union(word for word, _ in related))
        numbers = {word: number for number, word in enumerate(words)}
        rows = sorted(
            (
                numbers[word] * len(PARTS) + PARTS.index(part),
                STORED.index(other.relation) * len(PARTS) + PARTS.index(other.part),
                numbers[other.word] - numbers[word],
                round(other.share * SHARE_STEPS),
                round(other.other_share * SHARE_STEPS),
            )
            for (word, part), own in related.items()
            for other in own
        )
        columns = np.array(rows, "<i4").reshape(-1, 5).T.copy()
        columns[0] = np.diff(columns[0], prepend=0)
        places = columns.view(np.uint8).reshape(-1, 4).T
        return cls(_packed("\n".join(words).encode()), _packed(places.tobytes()))

    @cached_property
    def words(self) -> list[str]:
        return zlib.decompress(self.packed_words.data).decode().split("\n")

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def _rows(self) -> NDArray[np.int32]:
        places = np.frombuffer(zlib.decompress(self.packed_rows.data), np.uint8).reshape(4, -1)
        columns = places.T.copy().view("<i4").reshape(5, -1)
        columns[0] = columns[0].cumsum()
        return columns

    @cached_property
    def _related(self) -> Mapping[tuple[str, str], list[Related]]:
        return Memo(self._read)

    def _read(self, key: tuple[str, str]) -> list[Related]:
        word, part = key
        if word not in self._numbers or part not in PARTS:
            return []
        number, found = self._numbers[word], []
        first = number * len(PARTS) + PARTS.index(part)
        start, end = self._rows[0].searchsorted(np.array([first, first + 1], np.int32))
        for kind, step, *shares in self._rows[1:, start:end].T.tolist():
            relation, other_part = divmod(kind, len(PARTS))
            other = self.words[number + step], PARTS[other_part], STORED[relation]
            found.append(Related(*other, shares[0] / SHARE_STEPS, shares[1] / SHARE_STEPS))
        return sorted(found, key=lambda other: -other.chance)

    def related(self, word: str, part: str, *relations: str) -> list[Related]:
        """Likeliest first; in any of the `STORED` relations if none is named."""
        found = self._related[word, part]
        return [other for other in found if not relations or other.relation in relations]

    def relations(self, first: str, second: str, part: str) -> dict[str, float]:
        """All that the second word may be to the first, each with its chance."""
        ahead, back = self._related[first, part], self._related[second, part]
        found = {r.relation: r.chance for r in ahead if r.word == second and r.part == part}
        for other in back:
            if other.word == first and other.relation == MORE_GENERAL:
                found[MORE_SPECIFIC] = other.chance
        return found

    def relation(self, first: str, second: str, part: str) -> tuple[str, float] | None:
        """The likeliest of those: "stroll", "walk" gives `MORE_GENERAL`."""
        return max(self.relations(first, second, part).items(), key=lambda r: r[1], default=None)

    def hypernyms(self, word: str, part: str = VERB) -> list[Related]:
        return self.related(word, part, MORE_GENERAL)

    def antonyms(self, word: str, part: str) -> list[Related]:
        return self.related(word, part, ANTONYM)

    def derivations(self, word: str, part: str) -> list[Related]:
        """Words of the same root, mostly in other parts of speech: "owner" gives "own"."""
        return self.related(word, part, DERIVED)


def _packed(data: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(zlib.compress(data, 9), np.uint8)
