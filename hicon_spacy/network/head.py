"""A head that labels each pair from the encoder's vectors and the pair's features."""

from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Model, chain

from .block import Array, Backprop, maxout_block
from .encoder import initialize_layers, summed_rows
from .output import output_layer
from .pairs import Pairs

FEATURE_WIDTH = 32
# Adam moves a rare feature slowly, so features weigh in at several times their stored size.
FEATURE_GAIN = np.float32(10)
PIECES = 2
CHUNK = 512


@registry.architectures("hicon.PairHead.v1")
def build_head(width: int, hidden: int, rows: int) -> Model:
    """Takes the batch's token vectors and its `Pairs`; gives each pair's label scores."""
    output = output_layer(hidden)
    layers = chain(maxout_block(hidden, 3 * width + FEATURE_WIDTH, PIECES), output)
    return Model(
        "hicon_pair_head",
        _forward,
        init=_initialize,
        dims={"rows": rows},
        params={"E": None},
        layers=[layers],
        refs={"output_layer": output},
        attrs={"dropout_rate": 0.0},
    )


def _initialize(model: Model, X: Any = None, Y: Any = None) -> None:
    shape = (model.get_dim("rows"), FEATURE_WIDTH)
    model.set_param("E", np.random.normal(0, 0.02, shape).astype("f"))
    initialize_layers(model)


def _forward(model: Model, inputs: tuple[Array, Pairs], is_train: bool) -> tuple[Array, Backprop]:
    vectors, pairs = inputs
    table = np.asarray(model.get_param("E"))
    tokens = np.stack([pairs.verb, pairs.word, pairs.inner], axis=1)
    ids = (pairs.features % np.uint64(len(table))).astype(np.intp)
    weights = np.full(ids.shape, FEATURE_GAIN)
    if is_train and (rate := model.attrs["dropout_rate"]):
        weights *= (np.random.random(ids.shape) >= rate) / np.float32(1 - rate)

    def score(rows: slice) -> tuple[Array, Backprop]:
        words = vectors[tokens[rows]].reshape(-1, 3 * vectors.shape[1])
        features = np.einsum("pf,pfw->pw", weights[rows], table[ids[rows]])
        return model.layers[0](np.concatenate([words, features], axis=1), is_train)

    if not is_train:
        chunks = [score(slice(i, i + CHUNK))[0] for i in range(0, len(ids), CHUNK)]
        return np.concatenate(chunks), lambda gradient: None
    scores, backprop_layers = score(slice(None))

    def backprop(d_scores: Array) -> Array:
        d_words, d_features = np.split(backprop_layers(d_scores), [-FEATURE_WIDTH], axis=1)
        d_rows = (weights[:, :, None] * d_features[:, None]).reshape(-1, FEATURE_WIDTH)
        model.inc_grad("E", summed_rows(len(table), ids.ravel(), d_rows))
        d_words = d_words.reshape(-1, vectors.shape[1])
        return summed_rows(len(vectors), tokens.ravel(), d_words)

    return scores, backprop
