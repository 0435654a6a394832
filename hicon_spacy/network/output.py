"""Linear layers, and the last layer of a head, whose size follows its labels."""

from typing import Any

import numpy as np
from thinc.api import Model, NumpyOps

from .block import Array, Backprop

# In place of a class, for a row that teaches nothing.
UNKNOWN = -1
OPS = NumpyOps()


def linear(outputs: int | None, inputs: int, spread: float = 1.0) -> Model:
    """Like thinc's, on NumPy's matrix product."""
    return Model(
        "hicon_linear",
        _forward,
        init=_initialize,
        dims={"nO": outputs, "nI": inputs},
        params={"W": None, "b": None},
        attrs={"spread": spread},
    )


def _initialize(model: Model, X: Any = None, Y: Any = None) -> None:
    shape = (model.get_dim("nO"), model.get_dim("nI"))
    deviation = model.attrs["spread"] / np.sqrt(sum(shape))
    model.set_param("W", np.random.normal(0, deviation, shape).astype("f"))
    model.set_param("b", np.zeros(shape[0], "f"))


def _forward(model: Model, X: Array, is_train: bool) -> tuple[Array, Backprop]:
    W = np.asarray(model.get_param("W"))

    def backprop(dY: Array) -> Array:
        model.inc_grad("W", dY.T @ X)
        model.inc_grad("b", dY.sum(axis=0))
        return dY @ W

    Y = X @ W.T
    Y += model.get_param("b")
    return Y, backprop


def output_layer(inputs: int, classes: int | None = None) -> Model:
    return linear(classes, inputs, spread=0.0)


def resize_output(model: Model, classes: int) -> None:
    """Classes that it has learned keep their weights; new ones start as the least likely."""
    old = model.get_ref("output_layer")
    new = output_layer(old.get_dim("nI"), classes).initialize()
    if old.has_param("W"):
        kept = min(classes, old.get_dim("nO"))
        new.get_param("W")[:kept] = old.get_param("W")[:kept]
        new.get_param("b")[:] = np.min(old.get_param("b"))
        new.get_param("b")[:kept] = old.get_param("b")[:kept]
    model.replace_node(old, new)


def softmax(scores: Array) -> Array:
    return np.asarray(OPS.softmax(scores))


def class_gradient(scores: Array, truths: Array) -> Array:
    """Of the cross-entropy."""
    gradient = softmax(scores)
    gradient[np.arange(len(truths)), truths] -= 1
    gradient[truths == UNKNOWN] = 0
    return gradient
