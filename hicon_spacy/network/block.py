"""A maxout layer with layer normalisation, on NumPy's matrix product.

Thinc's own layers multiply through BLIS, which takes about three times as long, and
swapping its backend would change every other pipeline in the process.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc.api import Model

Array = NDArray[Any]
Backprop = Callable[[Any], Any]
EPSILON = np.float32(1e-8)


def maxout_block(width: int, inputs: int, pieces: int) -> Model:
    return Model(
        "hicon_block",
        _forward,
        init=_initialize,
        dims={"nO": width, "nI": inputs, "nP": pieces},
        params={"W": None, "b": None, "gain": None, "shift": None},
        attrs={"dropout_rate": 0.0},
    )


def _initialize(model: Model, X: Any = None, Y: Any = None) -> None:
    width, inputs, pieces = map(model.get_dim, ("nO", "nI", "nP"))
    limit = np.sqrt(6 / (width + inputs))
    model.set_param("W", np.random.uniform(-limit, limit, (inputs, pieces * width)).astype("f"))
    model.set_param("b", np.zeros(pieces * width, "f"))
    model.set_param("gain", np.ones(width, "f"))
    model.set_param("shift", np.zeros(width, "f"))


def _forward(model: Model, X: Array, is_train: bool) -> tuple[Array, Backprop]:
    W: Any
    W, b, gain, shift = map(model.get_param, ("W", "b", "gain", "shift"))
    width = len(gain)
    pieces = X @ W
    pieces += b
    pieces = pieces.reshape(len(X), len(b) // width, width)
    best = np.maximum(pieces[:, 0], pieces[:, 1])
    for piece in range(2, pieces.shape[1]):
        np.maximum(best, pieces[:, piece], out=best)
    normal = best - _row_mean(best)
    Y = normal * normal
    scale = (_row_mean(Y) + EPSILON) ** -0.5
    normal *= scale
    np.multiply(normal, gain, out=Y)
    Y += shift
    rate = model.attrs["dropout_rate"] if is_train else 0
    kept: Any = 1
    if rate:
        noise = np.random.randint(0, 256, Y.shape, dtype=np.uint8)
        kept = (noise >= 256 * rate) * np.float32(1 / (1 - rate))
        Y *= kept

    def backprop(dY: Array) -> Array:
        dY = dY * kept
        model.inc_grad("shift", dY.sum(axis=0))
        model.inc_grad("gain", np.einsum("ij,ij->j", dY, normal))
        dY *= gain
        d_best = (dY - _row_mean(dY) - normal * _row_mean(dY * normal)) * scale
        d_pieces = ((pieces == best[:, None]) * d_best[:, None]).reshape(len(X), len(b))
        model.inc_grad("b", d_pieces.sum(axis=0))
        model.inc_grad("W", X.T @ d_pieces)
        return d_pieces @ W.T

    return Y, backprop


def _row_mean(rows: Array) -> Array:
    """A matrix product beats `mean` on short rows."""
    return np.dot(rows, _shares(rows.shape[1]))


@cache
def _shares(width: int) -> Array:
    return np.full((width, 1), 1 / width, "f")
