"""A head that labels each pair from the encoder's vectors and the pair's features."""

import numpy as np
from spacy.util import registry
from thinc.api import Model

from .block import Array, Backprop, maxout_block
from .embedding import WIDTH, feature_embedding
from .encoder import initialize_layers, summed_rows
from .output import output_layer
from .pairs import Pairs

PIECES = 2
CHUNK = 384


@registry.architectures("hicon.PairHead.v1")
def build_head(width: int, hidden: int, rows: int) -> Model:
    """Takes the batch's token vectors and its `Pairs`; gives their label scores and vectors."""
    output = output_layer(hidden)
    return Model(
        "hicon_pair_head",
        _forward,
        init=initialize_layers,
        layers=[feature_embedding(rows), maxout_block(hidden, 3 * width + WIDTH, PIECES), output],
        refs={"output_layer": output},
    )


def _forward(
    model: Model, inputs: tuple[Array, Pairs], is_train: bool
) -> tuple[tuple[Array, Array], Backprop]:
    vectors, pairs = inputs
    embed, block, output = model.layers[:3]  # a listener may follow
    tokens = np.array([pairs.predicate, pairs.word, pairs.inner]).T
    size = len(tokens) if is_train else CHUNK
    parts = []
    for start in range(0, len(tokens), size):
        features, backprop_embed = embed(pairs.features[start : start + size], is_train)
        words = vectors.take(tokens[start : start + size], axis=0).reshape(len(features), -1)
        part, backprop_block = block(np.concatenate([words, features], axis=1), is_train)
        parts.append(part)
    hidden = np.concatenate(parts)
    scores, backprop_output = output(hidden, is_train)

    def backprop(gradients: tuple[Array, Array | float]) -> Array:
        d_scores, d_hidden = gradients
        d_inputs = backprop_block(backprop_output(d_scores) + d_hidden)
        backprop_embed(d_inputs[:, -WIDTH:])
        d_words = d_inputs[:, :-WIDTH].reshape(-1, vectors.shape[1])
        return summed_rows(len(vectors), tokens.ravel(), d_words)

    return (scores, hidden), backprop
