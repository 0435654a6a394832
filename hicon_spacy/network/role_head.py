"""The role head: it labels pairs, then scores the options that those labels open."""

from collections.abc import Callable
from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Model

from .block import Array, Backprop
from .embedding import WIDTH, feature_embedding
from .encoder import initialize_layers, summed_rows
from .forest import distinct
from .head import build_head
from .options import KINDS, Options
from .output import linear
from .pairs import Pairs

SCALE = np.float32(WIDTH**-0.5)
CHUNK = 2048


@registry.architectures("hicon.RoleHead.v1")
def build_role_head(width: int, hidden: int, rows: int, option_rows: int) -> Model:
    """Takes token vectors, `Pairs`, and a function from their label scores to `Options`.

    Gives the label scores, the options, and the options' scores. An option's score is the
    product of a query from its pair and a key from its tokens and features.
    """
    head = build_head(width, hidden, rows)
    return Model(
        "hicon_role_head",
        _forward,
        init=initialize_layers,
        layers=[
            head,
            linear(len(KINDS) * WIDTH, hidden),
            linear(2 * WIDTH, width),
            feature_embedding(option_rows),
        ],
        refs={"output_layer": head.get_ref("output_layer")},
    )


def _forward(
    model: Model, inputs: tuple[Array, Pairs, Callable[[Array], Options]], is_train: bool
) -> tuple[Any, Backprop]:
    vectors, pairs, choose = inputs
    head, to_queries, to_keys, embed = model.layers[:4]
    (scores, hidden), backprop_head = head((vectors, pairs), is_train)
    options = choose(scores)
    rows = distinct(options.pair)
    queries, backprop_queries = to_queries(hidden[rows], is_train)
    token_keys, backprop_keys = to_keys(vectors, is_train)
    queries, token_keys = queries.reshape(-1, WIDTH) * SCALE, token_keys.reshape(-1, WIDTH)
    query_ids = (rows.searchsorted(options.pair) * len(KINDS) + options.kind)[options.choice]
    key_ids = options.tokens.T * 2 + np.arange(2)[:, None]
    size, parts = len(query_ids) if is_train else CHUNK, []
    for start in range(0, len(query_ids), size):
        own = slice(start, start + size)
        keys, backprop_embed = embed(options.features[own], is_train)
        keys += token_keys.take(key_ids[:, own], axis=0).sum(axis=0)
        parts.append(np.einsum("ow,ow->o", queries.take(query_ids[own], axis=0), keys))

    def backprop(gradients: tuple[Array, Array]) -> Array:
        d_scores, d_options = gradients[0], gradients[1][:, None]
        d_keys = d_options * queries[query_ids]
        backprop_embed(d_keys)
        d_token_keys = summed_rows(len(token_keys), key_ids.ravel(), np.tile(d_keys, (2, 1)))
        d_queries = summed_rows(len(queries), query_ids, d_options * keys) * SCALE
        d_hidden = np.zeros_like(hidden)
        d_hidden[rows] = backprop_queries(d_queries.reshape(len(rows), -1))
        d_vectors = backprop_keys(d_token_keys.reshape(len(vectors), -1))
        return d_vectors + backprop_head((d_scores, d_hidden))

    return (scores, options, np.concatenate(parts)), backprop
