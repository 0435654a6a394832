"""The sum of the vectors of each row's hashed features."""

from typing import Any

import numpy as np
from thinc.api import Model

from .block import Array, Backprop
from .encoder import summed_rows

WIDTH = 32
# Adam moves a rare feature slowly, so features weigh in at several times their stored size.
GAIN = np.float32(10)


def feature_embedding(rows: int) -> Model:
    return Model(
        "hicon_features",
        _forward,
        init=_initialize,
        dims={"rows": rows},
        params={"E": None},
        attrs={"dropout_rate": 0.0},
    )


def _initialize(model: Model, X: Any = None, Y: Any = None) -> None:
    model.set_param("E", np.random.normal(0, 0.01, (model.get_dim("rows"), WIDTH)).astype("f"))


def _forward(model: Model, hashes: Array, is_train: bool) -> tuple[Array, Backprop]:
    table = np.asarray(model.get_param("E"))
    # Scaling a 32-bit hash is several times faster than taking its remainder.
    ids = ((hashes.T * np.uint64(len(table))) >> np.uint64(32)).astype(np.intp)
    vectors = table.take(ids, axis=0)
    kept = np.ones((1, 1, 1), "f")
    if is_train and (rate := model.attrs["dropout_rate"]):
        kept = (np.random.random((*ids.shape, 1)) >= rate) / np.float32(1 - rate)
        vectors *= kept

    def backprop(gradient: Array) -> None:
        d_vectors = np.broadcast_to(gradient * GAIN * kept, vectors.shape).reshape(-1, WIDTH)
        model.inc_grad("E", summed_rows(len(table), ids.ravel(), d_vectors))

    return vectors.sum(axis=0) * GAIN, backprop
