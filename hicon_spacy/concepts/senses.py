"""How well each reading of a noun suits the sentence around it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.strings import get_string_id

from ..memo import Memo
from ..network.encoder import offsets_of
from ..storage.tables import Tables
from .concept import first_id

Matrix = NDArray[np.float32]
COLUMNS = ["LOWER", "HEAD", "DEP", "SENT_START"]
# Words on each side, within the sentence, whose vectors are summed.
WINDOWS = (3, 25)
# The length of a word's vector in whole numbers, in which sums are exact.
WORD_SCALE, BIAS = 400, 128
OBJECT_OF_PREPOSITION = get_string_id("pobj")


@dataclass(eq=False, repr=False)
class WordVectors(Tables):
    word_keys: NDArray[np.uint64]  # sorted hashes of words in lower case
    word_vectors: NDArray[np.int8]  # with a last row of zeros, for other words

    def features(
        self, tables: Sequence[NDArray[np.uint64]], encoded: Matrix, nouns: NDArray[np.intp]
    ) -> Matrix:
        """A row for each of these tokens, from each Doc's `COLUMNS` and the encoder's vectors."""
        lower, steps, deps, starts = np.concatenate(tables).T
        rows = self.word_keys.searchsorted(lower) % len(self.word_keys)
        words = self.word_vectors[np.where(self.word_keys[rows] == lower, rows, -1)]
        sums = _running_sums(words)
        opens = np.concatenate([starts == 1, [True]])
        opens[offsets_of(tables)] = True
        (bounds,) = opens.nonzero()
        sentence = bounds.searchsorted(nouns, "right")
        first, end = bounds[sentence - 1], bounds[sentence]
        heads = np.arange(len(steps)) + steps.astype(np.int64)
        governors = heads[np.where(deps[nouns] == OBJECT_OF_PREPOSITION, heads[nouns], nouns)]
        own = words[nouns]
        blocks = [words[governors] * (governors != nouns)[:, None]]
        blocks.append(words[nouns - 1] * (nouns > first)[:, None])
        for reach in WINDOWS:
            left, right = np.maximum(nouns - reach, first), np.minimum(nouns + reach + 1, end)
            scale = (right - left).astype("f") ** -0.5
            blocks.append((sums(left, right) - own).astype("f") * scale[:, None])
        context = np.concatenate(blocks, axis=1, dtype="f") / WORD_SCALE
        return np.concatenate([encoded[nouns], context], axis=1)


def _running_sums(words: NDArray[np.int8]) -> Callable[[Any, Any], NDArray[np.int16]]:
    """Gives the sums of short stretches of rows. Four columns are added as one 64-bit number."""
    packed = np.zeros((len(words) + 1, words.shape[1]), np.int16)
    np.add(words, BIAS, out=packed[1:], dtype=np.int16)  # so that no column borrows from the next
    totals = packed.view(np.uint64).cumsum(axis=0)

    def sums(starts: Any, ends: Any) -> NDArray[np.int16]:
        biases = (BIAS * (ends - starts)).astype(np.int16)[:, None]
        return (totals[ends] - totals[starts]).view(np.int16) - biases

    return sums


@dataclass(eq=False, repr=False)
class SenseModel(WordVectors):
    """Gives the log of how much likelier a context is with one sense than with another."""

    first_layer: Matrix  # to the hidden units, then straight to the output
    bias: Matrix
    second_layer: Matrix
    ids: list[str]
    sense_vectors: NDArray[np.int8]  # with a last row of zeros

    def __post_init__(self) -> None:
        self._rows = dict(zip(self.ids, range(len(self.ids)), strict=True))
        self.row_of = Memo(self._row)

    def _row(self, path: str) -> int:
        """A concept without a vector has that of its nearest ancestor."""
        if (row := self._rows.get(first_id(path))) is not None:
            return row
        above = path.partition("\n")[2]
        return self.row_of[above] if above else -1

    def scores(self, features: Matrix, owners: NDArray[np.intp], rows: NDArray[np.intp]) -> Matrix:
        """Of each sense's row, in the context of its owner."""
        first, size = features @ self.first_layer + self.bias, len(self.second_layer)
        contexts = np.maximum(first[:, :size], 0) @ self.second_layer + first[:, size:]
        return np.einsum("ij,ij->i", contexts[owners], self.sense_vectors[rows].astype("f"))
