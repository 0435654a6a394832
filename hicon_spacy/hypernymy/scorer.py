"""The scorer that users hold."""

from functools import cached_property
from importlib.resources import files
from os import PathLike
from pathlib import Path

import numpy as np

from ..concepts.own_words import word_keys
from ..concepts.taxonomy import fold
from ..defaults import SHIPPED, Method
from ..errors import HiconError
from ..words import with_s
from .evidence import Evidence, sigmoid
from .graphs import Array
from .store import MODEL_FOLDER, NounTables


class Hypernyms:
    """What a corpus shows of which nouns are kinds of which."""

    def __init__(self, tables: NounTables, method: str = Method.joined) -> None:
        self.tables, self.method = tables, _checked(method)

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.tables)

    @property
    def words(self) -> list[str]:
        """Commonest first."""
        return list(self.evidence.nouns)

    @cached_property
    def _folded(self) -> dict[str, int]:
        """A common noun comes before a name that is spelled like it."""
        ranked = sorted(self.evidence.numbers.items(), key=lambda own: (own[0].islower(), -own[1]))
        return {fold(noun): number for noun, number in [*self.tables.plurals.items(), *ranked]}

    def number(self, word: str) -> int | None:
        if not isinstance(word, str):
            raise HiconError(f"A word must be a string, not {word!r}.")
        if (number := self.evidence.numbers.get(word)) is not None:
            return number
        # Some nouns were met in the plural alone. But "new" is not "news".
        keys = word_keys(word) + [with_s(fold(word))] * (len(fold(word)) > len("new"))
        return next((self._folded[key] for key in keys if key in self._folded), None)

    def __contains__(self, word: str) -> bool:
        return self.number(word) is not None

    def score(self, hyponym: str, hypernym: str, *, method: str | None = None) -> float | None:
        """Higher if the first is likelier a kind of the second. None if either is unknown."""
        method = _checked(method or self.method)
        low, high = self.number(hyponym), self.number(hypernym)
        if low is None or high is None:
            return None
        if method == Method.fds:
            return float(self.evidence.fds(low, np.array([high]))[0])
        scores = self.chances if method == Method.joined else self.evidence.inclusion
        return 1.0 if low == high else float(scores(low, np.array([high]))[0])

    def chances(self, noun: int, highs: Array) -> Array:
        return sigmoid(self.evidence.features(noun, highs) @ self.tables.pair_weights)

    def __reduce__(self) -> tuple[type, tuple[NounTables, str]]:
        """A copy leaves the caches behind."""
        return Hypernyms, (self.tables, self.method)

    def __repr__(self) -> str:
        return f"Hypernyms({len(self.words):,} words, method={self.method.value!r})"


def load(model: str | PathLike[str] = SHIPPED, *, method: str = Method.joined) -> Hypernyms:
    """The shipped scorer, or the one in a folder that `hicon hypernyms train` has written."""
    if not isinstance(model, str | PathLike):
        raise HiconError(f"Name a hypernym model by its folder, or as {SHIPPED!r}, not {model!r}.")
    if model == SHIPPED:
        data = files("en_hicon").joinpath(MODEL_FOLDER.result).read_bytes()
        return Hypernyms(NounTables.from_bytes(data), method)
    return Hypernyms(MODEL_FOLDER.read(Path(model)), method)


def _checked(method: str) -> Method:
    if method not in list(Method):
        raise HiconError(f"method must be one of {', '.join(Method)}, not {method!r}.")
    return Method(method)
