"""The encoder: hashed word features, then residual layers over a window of three tokens."""

from collections.abc import Iterable, Sequence, Sized
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from spacy.strings import get_string_id
from spacy.tokens import Doc
from spacy.util import registry
from spacy.vocab import Vocab
from thinc.api import HashEmbed, Model, NumpyOps, chain, concatenate

from .block import Array, Backprop, maxout_block
from .layout import ends_paragraph, soft_spaces, space_tokens

# The features, seeds and table width of en_core_web_sm, so that its weights can start ours.
FEATURES = ["NORM", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE"]
PREFIX, SUFFIX, SHAPE, SPACY = map(FEATURES.index, ("PREFIX", "SUFFIX", "SHAPE", "SPACY"))
SHOUTED = 2
FIRST_SEED = 8
TABLE_WIDTH = 96
# Rows encoded at a time: few enough to stay in the processor's cache.
CHUNK = 1024
MIX, SHIFT = np.array(0x9E3779B97F4A7C15, np.uint64), np.array(29, np.uint64)


@registry.architectures("hicon.Encoder.v1")
def build_encoder(width: int, depth: int, rows: list[int], pieces: int = 2) -> Model:
    tables = [
        HashEmbed(TABLE_WIDTH, size, column=column, seed=FIRST_SEED + column, dropout=0.0)
        for column, size in enumerate(rows)
    ]
    embed = chain(concatenate(*tables), maxout_block(width, TABLE_WIDTH * len(rows), pieces))
    windows = [maxout_block(width, 3 * width, pieces) for _ in range(depth)]
    return Model(
        "hicon_encoder",
        _forward,
        init=initialize_layers,
        dims={"nO": width},
        layers=[embed, *windows],
    )


def initialize_layers(model: Model, X: Any = None, Y: Any = None) -> None:
    for layer in model.layers:
        layer.initialize()


def stamp_of(model: Model) -> bytes:
    """A few weights: the same in copies of an encoder, and changed by each step of training."""
    return model.layers[-1].get_param("W")[0, :32].tobytes()


def mixed(*columns: Array) -> Array:
    """One 64-bit hash for each row of the columns."""
    result = np.zeros(len(columns[0]), np.uint64)
    for column in columns:
        result ^= column.astype(np.uint64, copy=False) ^ (result >> SHIFT)
        result *= MIX
        result += MIX
    return result


FACTORS = mixed(np.arange(len(FEATURES) + 2)) | np.uint64(1)


def summed_rows(size: int, indices: Array, rows: Array) -> Array:
    """The gradient of `table[indices]`."""
    table = np.zeros((size, rows.shape[1]), "f")
    if len(rows):
        NumpyOps().scatter_add(table, indices.astype("i"), np.ascontiguousarray(rows))
    return table


def _forward(model: Model, docs: Sequence[Doc], is_train: bool) -> tuple[list[Array], Backprop]:
    embed, *windows = model.layers
    features, soft, lengths = _layout(docs)
    # Each distinct word is embedded once.
    _, first, kinds = np.unique(features @ FACTORS, return_index=True, return_inverse=True)
    words, backprop_embed = embed(_spellings(features[first], docs[0].vocab), is_train)
    # The words around a line wrap are encoded as if it were not there. It copies the next one.
    rows = np.cumsum(~soft) - ~soft
    seen, backprop_windows = in_context(windows, words, kinds[~soft], lengths, is_train)
    encoded = seen[rows]
    encoded[soft] += words[kinds[soft]]

    def backprop(gradients: list[Array]) -> list[Doc]:
        gradient = np.concatenate(gradients)
        d_words = backprop_windows(summed_rows(len(seen), rows, gradient))
        backprop_embed(d_words + summed_rows(len(words), kinds[soft], gradient[soft]))
        return []

    # Copies, so that keeping one Doc does not keep its whole batch.
    return [part.copy() for part in split_by_doc(encoded, docs)], backprop


def _layout(docs: Sequence[Doc]) -> tuple[Array, Array, list[int]]:
    """The tokens' features, which are soft spaces, and how many others each paragraph has.

    A paragraph is encoded as if it stood alone, so it reads the same wherever a text is cut.
    """
    tables, marks = [], []
    lengths: list[int] = []
    for doc in docs:
        table: Any = doc.to_array([*FEATURES, "IS_ALPHA", "IS_UPPER"])
        spaces, soft = space_tokens(doc), np.zeros(len(doc), bool)
        soft[soft_spaces(doc, spaces)] = True
        table[:-1, SPACY] |= soft[1:]
        ends = [i + 1 for i in spaces if ends_paragraph(doc[i].text)]
        for start, end in pairwise([0, *ends, len(doc)]):
            lengths.append(end - start - int(soft[start:end].sum()))
            is_alpha, case = table[start:end, -2:].T
            if np.count_nonzero(case) > 1 and (case >= is_alpha).all():
                case *= SHOUTED
        tables.append(table)
        marks.append(soft)
    return np.concatenate(tables), np.concatenate(marks), lengths


def _spellings(features: Array, vocab: Vocab) -> Array:
    """A word in capitals gets its suffix in lower case, which is better known.

    In a paragraph of capitals, case tells nothing, and the word is read as lower case.
    """
    for row in np.flatnonzero(features[:, -1]).tolist():
        for column in (PREFIX, SUFFIX, SHAPE) if features[row, -1] == SHOUTED else (SUFFIX,):
            features[row, column] = get_string_id(vocab.strings[int(features[row, column])].lower())
    return features[:, : len(FEATURES)].copy()


def split_by_doc(rows: Array, docs: Sequence[Sized]) -> list[Array]:
    return [rows[start:end] for start, end in pairwise(offsets_of(docs))]


def offsets_of(docs: Iterable[Sized]) -> list[int]:
    """Where each starts in their batch, and where the last ends."""
    return [0, *accumulate(map(len, docs))]


def in_context(
    windows: list[Model], words: Array, kinds: Array, lengths: list[int], is_train: bool
) -> tuple[Array, Backprop]:
    """Run the window layers over `words[kinds]`, which holds texts of the given lengths."""
    # A row of zeros after each text keeps its neighbours in the batch out of its windows.
    gaps = np.array(lengths).cumsum() + np.arange(len(lengths))
    is_word = np.ones(len(kinds) + len(gaps), bool)
    is_word[gaps] = False
    rows = np.full(len(is_word), len(words))
    rows[is_word] = kinds
    words = np.concatenate([words, np.zeros((1, words.shape[1]), "f")])
    if not is_train:
        return _convolve_in_chunks(windows, words, rows)[is_word], lambda gradient: None
    encoded, backprop_windows = _convolve(windows, words, rows, is_train)

    def backprop(gradient: Array) -> Array:
        d_encoded = np.zeros_like(encoded)
        d_encoded[is_word] = gradient
        return summed_rows(len(words), rows, backprop_windows(d_encoded))[:-1]

    return encoded[is_word], backprop


def _convolve_in_chunks(windows: list[Model], words: Array, rows: Array) -> Array:
    encoded = np.empty((len(rows), words.shape[1]), "f")
    for start in range(0, len(rows), CHUNK):
        before = min(start, len(windows))
        context = rows[start - before : start + CHUNK + len(windows)]
        chunk, _ = _convolve(windows, words, context, is_train=False)
        encoded[start : start + CHUNK] = chunk[before : before + CHUNK]
    return encoded


def _convolve(
    windows: list[Model], words: Array, rows: Array, is_train: bool
) -> tuple[Array, Backprop]:
    """The last row of `words` is the gap's."""
    gap, width = len(words) - 1, words.shape[1]
    padded = words.take(np.concatenate([[gap], rows, [gap]]), axis=0)
    X, gaps, callbacks = padded[1:-1], (rows == gap).nonzero()[0], []
    # Each row with its two neighbours.
    window = np.ndarray((len(X), 3 * width), "f", padded, strides=padded.strides)
    for layer in windows:
        change, callback = layer(window.copy(), is_train)
        X += change
        X[gaps] = 0
        if is_train:
            callbacks.append(callback)

    def backprop(dX: Array) -> Array:
        for callback in reversed(callbacks):
            dX[gaps] = 0
            d_window = callback(dX).reshape(len(dX), 3, -1)
            dX += d_window[:, 1]
            dX[:-1] += d_window[1:, 0]
            dX[1:] += d_window[:-1, 2]
        return dX

    return X, backprop
