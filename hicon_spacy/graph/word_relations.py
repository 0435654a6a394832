"""How two words are related in WordNet, weighted by how often each has the sense that matters."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ..memo import Memo
from ..storage.tables import Tables

# What the second word is to the first. "Kill" causes "die": its object is the one that dies.
STORED = SYNONYM, MORE_GENERAL, ENTAILS, CAUSES, ANTONYM, DERIVED = (
    "synonym",
    "more general",
    "entails",
    "causes",
    "antonym",
    "derived",
)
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
    """A row for each relation. Those of one word and part of speech stand together."""

    lines: str  # the words, sorted
    starts: NDArray[np.int32]  # the first row of each word, in each part of speech
    others: NDArray[np.int32]
    details: NDArray[np.uint8]  # the relation with the other's part of speech, and both shares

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
                numbers[other.word],
                round(other.share * SHARE_STEPS),
                round(other.other_share * SHARE_STEPS),
            )
            for (word, part), own in related.items()
            for other in own
        )
        table = np.array(rows, np.int32).reshape(-1, 5)
        starts = table[:, 0].searchsorted(np.arange(len(words) * len(PARTS) + 1))
        details = table[:, [1, 3, 4]].astype(np.uint8)
        return cls("\n".join(words), starts.astype(np.int32), table[:, 2].copy(), details)

    @cached_property
    def words(self) -> list[str]:
        return self.lines.splitlines()

    @cached_property
    def _related(self) -> Mapping[tuple[str, str], list[Related]]:
        return Memo(self._read)

    def _read(self, key: tuple[str, str]) -> list[Related]:
        word, part = key
        words, found = self.words, []
        number = bisect_left(words, word)
        if words[number : number + 1] != [word] or part not in PARTS:
            return []
        first = number * len(PARTS) + PARTS.index(part)
        rows = slice(*self.starts[first : first + 2].tolist())
        for other, (kind, *shares) in zip(
            self.others[rows].tolist(), self.details[rows].tolist(), strict=True
        ):
            relation, other_part = divmod(kind, len(PARTS))
            named = words[other], PARTS[other_part], STORED[relation]
            found.append(Related(*named, shares[0] / SHARE_STEPS, shares[1] / SHARE_STEPS))
        return sorted(found, key=lambda other: -other.chance)

    def related(self, word: str, part: str, *relations: str) -> list[Related]:
        """Likeliest first; in any of the `STORED` relations if none is named."""
        found = self._related[word, part]
        return [other for other in found if not relations or other.relation in relations]

    def derivations(self, word: str, part: str) -> list[Related]:
        """Words of the same root, mostly in other parts of speech: "owner" gives "own"."""
        return self.related(word, part, DERIVED)
