"""Entities as one BILUO tag a token. spaCy's transition system takes ten times as long."""

from typing import Any

import numpy as np
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model

from .block import Array, Backprop, maxout_block
from .encoder import in_context, initialize_layers, split_by_doc
from .output import output_layer

# Tag 0 is "outside"; then come these four for each label in turn.
BEGIN, INSIDE, LAST, UNIT = range(4)
LONGEST_ENTITY = 14
# A token whose log-odds of opening an entity are below this opens none.
LEAST_OPENING = -4.0


@registry.architectures("hicon.EntityTagger.v1")
def build_entity_tagger(tok2vec: Model, pieces: int = 2) -> Model:
    """Gives a row of tag scores for each token of the batch."""
    width = tok2vec.get_dim("nO")
    output = output_layer(width)
    return Model(
        "hicon_entity_tagger",
        _forward,
        init=initialize_layers,
        layers=[tok2vec, maxout_block(width, 3 * width, pieces), output],
        refs={"tok2vec": tok2vec, "output_layer": output},
    )


def _forward(model: Model, docs: list[Doc], is_train: bool) -> tuple[Array, Backprop]:
    tok2vec, window, output = model.layers
    vectors, backprop_tok2vec = tok2vec(docs, is_train)
    joined, lengths = np.concatenate(vectors), list(map(len, docs))
    hidden, backprop_window = in_context(
        [window], joined, np.arange(len(joined)), lengths, is_train
    )
    scores, backprop_output = output(hidden, is_train)

    def backprop(d_scores: Array) -> Any:
        return backprop_tok2vec(split_by_doc(backprop_window(backprop_output(d_scores)), docs))

    return scores, backprop


def tag_number(label: int, place: int) -> int:
    return 1 + 4 * label + place


def best_spans(scores: Array, opens_sentence: Array, is_space: Array) -> list[tuple[int, int, int]]:
    """Start, end and label of each span that beats "outside", best first. They may overlap."""
    odds = (scores[:, 1:] - scores[:, :1]).reshape(len(scores), -1, 4)
    opening = np.maximum(odds[:, :, BEGIN], odds[:, :, UNIT]).max(axis=1)
    starts = np.flatnonzero((opening > LEAST_OPENING) & ~is_space)
    if not len(starts):
        return []
    totals, so_far, found = odds[starts, :, UNIT], odds[starts, :, BEGIN], []
    for length in range(1, LONGEST_ENTITY + 1):
        best = totals.max(axis=1)
        good = (best > 0) & ~is_space[starts + length - 1]
        found.append((best[good], starts[good], starts[good] + length, totals[good].argmax(axis=1)))
        following = np.minimum(starts + length, len(scores) - 1)
        going = (starts + length < len(scores)) & ~opens_sentence[following]
        going &= so_far.max(axis=1) > 2 * LEAST_OPENING
        if not going.any():
            break
        starts, so_far, following = starts[going], so_far[going], following[going]
        totals, so_far = so_far + odds[following, :, LAST], so_far + odds[following, :, INSIDE]
    best, *columns = map(np.concatenate, zip(*found, strict=True))
    order = np.argsort(-best, kind="stable")
    return list(zip(*(column[order].tolist() for column in columns), strict=True))
