"""Copying the weights of `en_core_web_sm` into the wider network."""

from typing import Any

import numpy as np
import spacy
from thinc.api import Model

from ..network.block import Array


def warm_start(nlp: Any, source: str | None) -> None:
    """Start the encoder, tagger and parser from the weights of `en_core_web_sm`."""
    if not source:
        return
    small: Any = spacy.load(source)
    nlp.vocab.lookups = small.vocab.lookups  # its norms: "colour" is "color"
    old: dict[str, Any]
    new: dict[str, Any]
    old, new = ({name: getattr(p, "model", None) for name, p in n.pipeline} for n in (small, nlp))
    _copy_encoder(old["tok2vec"], new["tok2vec"])
    width = new["tok2vec"].get_dim("nO")
    (old_tags,), (new_tags,) = _layers(old["tagger"], "softmax"), _layers(new["tagger"], "softmax")
    _copy_classes(
        old_tags, new_tags, small.get_pipe("tagger").labels, nlp.get_pipe("tagger").labels
    )
    (old_in, old_moves), (new_in, new_moves) = (_parser_layers(m["parser"]) for m in (old, new))
    new_in.set_param("W", _padded(old_in.get_param("W"), width))
    new_in.set_param("b", old_in.get_param("b"))
    new["parser"].get_ref("lower").from_bytes(old["parser"].get_ref("lower").to_bytes())
    _copy_classes(old_moves, new_moves, _moves(small), _moves(nlp))


def _layers(model: Model, name: str) -> list[Model]:
    return [layer for layer in model.walk(order="dfs_pre") if layer.name == name]


def _parser_layers(parser: Model) -> tuple[Model, Model]:
    return parser.get_ref("tok2vec").layers[-1], parser.get_ref("upper")


def _moves(nlp: Any) -> list[str]:
    moves = nlp.get_pipe("parser").moves
    return [moves.get_class_name(i) for i in range(moves.n_moves)]


def _padded(weights: Array, width: int) -> Array:
    """Zero weights for the new input units, so that they change nothing at first."""
    return np.pad(weights, [(0, 0)] * (weights.ndim - 1) + [(0, width - weights.shape[-1])])


def _copy_classes(old: Model, new: Model, old_labels: list[str], new_labels: list[str]) -> None:
    W, b = new.get_param("W"), new.get_param("b")
    b[:] = old.get_param("b").min()
    for row, label in enumerate(new_labels):
        if label in old_labels:
            W[row] = _padded(old.get_param("W")[old_labels.index(label)], W.shape[1])
            b[row] = old.get_param("b")[old_labels.index(label)]


def _copy_encoder(old: Model, new: Model) -> None:
    for source, target in zip(_layers(old, "hashembed"), _layers(new, "hashembed"), strict=True):
        # Tiling keeps each word's vector, if the new size is a multiple of the old.
        target.set_param("E", np.resize(source.get_param("E"), target.get_param("E").shape))
    width, old_width = new.get_dim("nO"), old.get_dim("nO")
    # The new units repeat old ones, which keeps the layer norms' statistics.
    units = np.arange(width) % old_width
    blocks = _layers(new, "hicon_block")
    sources = list(zip(_layers(old, "maxout"), _layers(old, "layernorm"), strict=True))
    for block, (maxout, norm) in zip(blocks, sources, strict=False):
        pieces = block.get_dim("nP")
        W = maxout.get_param("W")[units, :pieces]
        if block is not blocks[0]:
            W = _padded(W.reshape(*W.shape[:2], 3, old_width), width).reshape(*W.shape[:2], -1)
        block.set_param("W", np.ascontiguousarray(W.transpose(2, 1, 0).reshape(W.shape[2], -1)))
        block.set_param("b", maxout.get_param("b")[units, :pieces].T.flatten())
        block.set_param("gain", norm.get_param("G")[units])
        block.set_param("shift", norm.get_param("b")[units])
    for block in blocks[len(sources) :]:
        block.get_param("gain")[:] = 0.05
