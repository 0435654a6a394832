"""The tree of concepts and the words for them, in arrays that can be memory-mapped."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray
from spacy.strings import hash_string  # type: ignore[attr-defined]

from ..errors import HiconError
from ..memo import Memo
from ..storage.tables import Tables
from ..words import one_line
from .concept import OWN_STEP, ROOT

# One index holds nouns, names and ids. A mark that no key has tells them apart.
NAME, ID = ":", "="
# The first bits of a hash say where to look for it.
BUCKETS, BUCKET_SHIFT = 2**16, 48
MAX_DEPTH = 100
DROPPED, WORD = re.compile(r"[.\u0300-\u036f]"), re.compile(r"(?:[^\W_]|[+#%])+")
# Concepts by number, each with its weight.
Readings = list[tuple[int, float]]
WEIGHT = itemgetter(1)


def fold(text: str) -> str:
    """The key of a word or a phrase, free of case, accents and punctuation: "us_open"."""
    if text.isascii() and text.isalpha():
        return text.lower()
    return "_".join(WORD.findall(DROPPED.sub("", normalize("NFKD", text).lower())))


class Entry(NamedTuple):
    """A concept to add. If its id is known, only the words are new."""

    id: str
    name: str
    parent: str | None  # an id; None for the root
    nouns: Mapping[str, float] = {}  # each with a weight against the noun's other readings
    names: Mapping[str, float] = {}  # each with the chance that it means this concept
    is_everyday: bool = False  # whether people speak of things as being of this class
    is_ceiling: bool = False  # and of nothing above it: a violin is not called a device


@dataclass(eq=False, repr=False)
class Taxonomy(Tables):
    text: NDArray[np.uint8]  # each concept's id, a tab and its name
    bounds: NDArray[np.uint32]  # each concept's stretch of `text`
    parents: NDArray[np.int32]
    is_everyday: NDArray[np.bool_]
    is_ceiling: NDArray[np.bool_]
    keys: NDArray[np.uint64]  # sorted hashes; a key is repeated for each of its concepts
    numbers: NDArray[np.int32]
    weights: NDArray[np.float32]
    own_terms: dict[str, list[int]] = field(default_factory=dict)  # the user's, by marked key
    own_steps: list[int] = field(default_factory=list)  # concepts whose parent the user named
    learned: list[list[Any]] = field(default_factory=list)  # a concept, and its parent's chance

    def __post_init__(self) -> None:
        # Views give Python's own numbers, several times faster than arrays do.
        arrays = (self.text, self.bounds, self.parents, self.keys, self.numbers, self.weights)
        self._text, self._bounds, self._parents, self._keys, self._numbers, self._weights = (
            array.data for array in arrays
        )
        firsts = np.arange(BUCKETS, dtype=np.uint64) << np.uint64(BUCKET_SHIFT)
        self._buckets = np.append(self.keys.searchsorted(firsts), len(self.keys)).data
        self._own_steps, self._learned = set(self.own_steps), dict(self.learned)
        self.spelled, self.known = Memo(self._spell), Memo(self._known)
        self.root = self.number(ROOT) or 0

    @classmethod
    def empty(cls) -> "Taxonomy":
        def none(kind: type) -> NDArray:
            return np.zeros(0, kind)

        kinds = (np.int32, np.bool_, np.bool_, np.uint64, np.int32, np.float32)
        return cls(none(np.uint8), np.zeros(1, np.uint32), *map(none, kinds))  # type: ignore[arg-type]

    def __len__(self) -> int:
        return len(self.parents)

    def _first_row(self, hashed: int) -> int | None:
        bucket = hashed >> BUCKET_SHIFT
        limit = self._buckets[bucket + 1]
        row = bisect_left(self._keys, hashed, self._buckets[bucket], limit)
        return row if row < limit and self._keys[row] == hashed else None

    def __contains__(self, noun: object) -> bool:
        return self._first_row(hash_string(noun)) is not None

    def has_name(self, key: str) -> bool:
        return self._first_row(hash_string(NAME + key)) is not None

    def of_noun(self, key: str) -> Readings:
        if (start := self._first_row(hashed := hash_string(key))) is None:
            return []
        end = bisect_right(self._keys, hashed, start, self._buckets[(hashed >> BUCKET_SHIFT) + 1])
        return list(zip(self._numbers[start:end], self._weights[start:end], strict=True))

    def of_name(self, key: str) -> Readings:
        return self.of_noun(NAME + key)

    def number(self, concept_id: str) -> int | None:
        """Also for an id that is linked to a concept: a Wikidata class, or a merged twin."""
        row = self._first_row(hash_string(ID + concept_id))
        return None if row is None else self._numbers[row]

    def _known(self, ids: tuple[str, ...]) -> list[int]:
        return [number for number in map(self.number, ids) if number is not None]

    def _line(self, number: int) -> str:
        return str(self._text[self._bounds[number] : self._bounds[number + 1]], "utf8")

    def id(self, number: int) -> str:
        return self._line(number).partition("\t")[0]

    def name(self, number: int) -> str:
        return self._line(number).partition("\t")[2]

    def path(self, number: int) -> list[int]:
        """From the concept up to the root."""
        path = []
        while number >= 0:
            path.append(number)
            number = self._parents[number]
        return path

    def _spell(self, number: int) -> str:
        line, parent = self._line(number), self._parents[number]
        if chance := self._learned.get(number):
            line += f"\t{chance}{OWN_STEP}"
        elif number in self._own_steps:
            line += OWN_STEP
        return line if parent < 0 else f"{line}\n{self.spelled[parent]}"

    def extended(
        self, entries: Iterable[Entry], links: Mapping[str, str] = {}, *, own: bool = False
    ) -> "Taxonomy":
        """A taxonomy with more concepts and words. `links` gives more ids for concepts.

        The user's `own` entries come first: their words lose all other readings, and a known
        concept moves to the parent that they name.
        """
        entries, fresh = list(entries), dict[str, int]()
        lines, added = [], []
        for entry in entries:
            if entry.id not in fresh and self.number(entry.id) is None:
                fresh[entry.id] = len(self) + len(fresh)
                lines.append(f"{one_line(entry.id)}\t{one_line(entry.name)}".encode())
                added.append(entry)

        def number(concept_id: str) -> int:
            found = fresh.get(concept_id, self.number(concept_id))
            if found is None and concept_id not in links:
                raise HiconError(f"There is no concept with the id '{concept_id}'.")
            return number(links[concept_id]) if found is None else found

        parents = np.append(self.parents, np.full(len(fresh), -1, np.int32))
        rows = {(ID + i, number(i)): 1.0 for i in (*fresh, *links) if self.number(i) is None}
        own_terms: dict[str, list[int]] = defaultdict(list)
        for entry in entries:
            concept = number(entry.id)
            if entry.parent and (own or entry.id in fresh):
                parents[concept] = number(entry.parent)
            for mark, words in (("", entry.nouns), (NAME, entry.names)):
                for word, weight in words.items():
                    if (key := fold(word)) and not own:
                        rows[mark + key, concept] = max(weight, rows.get((mark + key, concept), 0))
                    elif key and concept not in own_terms[mark + key]:
                        own_terms[mark + key].append(concept)
        _check_depth(parents)
        steps = [number(entry.id) for entry in entries if own and entry.parent]
        return Taxonomy(
            np.append(self.text, np.frombuffer(b"".join(lines), np.uint8)),
            np.append(self.bounds, len(self.text) + np.cumsum([*map(len, lines)])).astype("u4"),
            parents,
            np.append(self.is_everyday, np.array([entry.is_everyday for entry in added], bool)),
            np.append(self.is_ceiling, np.array([entry.is_ceiling for entry in added], bool)),
            *self._index_with(rows),
            own_terms=self.own_terms | own_terms,
            own_steps=sorted({*self.own_steps, *steps}),
            learned=self.learned,
        )

    def without(self, *, keys: Iterable[str] = (), concepts: Set[int] = frozenset()) -> "Taxonomy":
        """One in which these marked keys mean nothing, and no word or id means these concepts."""
        kept = ~np.isin(self.keys, np.array([*map(hash_string, keys)], np.uint64))
        kept &= ~np.isin(self.numbers, [*concepts])
        return replace(
            self,
            keys=self.keys[kept],
            numbers=self.numbers[kept],
            weights=self.weights[kept],
            own_terms={k: own for k, own in self.own_terms.items() if concepts.isdisjoint(own)},
        )

    def _index_with(
        self, rows: Mapping[tuple[str, int], float]
    ) -> tuple[NDArray, NDArray, NDArray]:
        """Where a word already has the concept, the greater weight stands."""
        keys = np.append(self.keys, np.array([hash_string(key) for key, _ in rows], np.uint64))
        numbers = np.append(self.numbers, np.array([number for _, number in rows], np.int32))
        weights = np.append(self.weights, np.array([*rows.values()], np.float32))
        order = np.lexsort((-weights, numbers, keys))
        keys, numbers, weights = keys[order], numbers[order], weights[order]
        is_first = np.ones(len(keys), bool)
        is_first[1:] = (keys[1:] != keys[:-1]) | (numbers[1:] != numbers[:-1])
        return keys[is_first], numbers[is_first], weights[is_first]


def _check_depth(parents: NDArray[np.int32]) -> None:
    above = parents
    for _ in range(MAX_DEPTH):
        above = parents[above[above >= 0]]
    if len(above):
        raise HiconError(f"The concepts form a cycle, or a path of more than {MAX_DEPTH} steps.")


def normalised(readings: Readings) -> Readings:
    """With chances for weights, likeliest first."""
    total = sum(map(WEIGHT, readings))
    return sorted([(n, weight / total) for n, weight in readings], key=WEIGHT, reverse=True)
