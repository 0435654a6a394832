"""The last layer of a head, whose size follows its labels."""

import numpy as np
from thinc.api import Linear, Model, zero_init


def output_layer(inputs: int, classes: int | None = None) -> Model:
    return Linear(classes, inputs, init_W=zero_init)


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
