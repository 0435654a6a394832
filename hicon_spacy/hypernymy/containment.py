"""The hypernymy score of Functional Distributional Semantics."""

import numpy as np

from .graphs import Array


def containment(hyponyms: Array, hypernyms: Array) -> Array:
    """Of semantic functions sigmoid(v·z + b), each a row of v and then b.

    It is the least by which the hypernym's logit exceeds the hyponym's on the unit ball, so it
    is above 0 just when the hypernym is the truer of every entity there.
    """
    gaps = hypernyms - hyponyms
    return gaps[..., -1] - np.linalg.norm(gaps[..., :-1], axis=-1)
