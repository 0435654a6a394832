"""The cost of a concept in a slot (a verb and a role). docs/method.md explains the formula."""

from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Granularity = Literal["coarse", "medium", "fine"]
GRANULARITIES: tuple[Granularity, ...] = get_args(Granularity)
DEFAULT_DEPTH_WEIGHT = 0.2
# Depth is measured in bits: a concept that covers one argument in 180 lies 7.5 bits deep.
MIDDLE_DEPTH, DEPTH_SCALE = 7.5, 4.5
# Where the coarse concepts end, and where the fine ones begin.
BANDS = (4.5, 10.5)
# A slot with this many fillers is half trusted.
HALF_TRUST = 20
TINY = 1e-12


def _entropy(chance: Floats) -> Floats:
    chance = np.minimum(np.maximum(chance, TINY), 1 - TINY)
    return -chance * np.log2(chance) - (1 - chance) * np.log2(1 - chance)


def relative_entropy(both: Floats, slot: Floats, concept: Floats, total: float) -> Floats:
    """What slot and concept leave unknown of each other, from counts. 1 if they are unrelated."""
    others, whole = total - concept, total + TINY
    shares = [
        both / (concept + TINY),
        (slot - both) / (others + TINY),
        slot / whole,
        concept / whole,
    ]
    inside, outside, of_slot, of_concept = _entropy(np.array(shares, np.float64))
    information = of_slot - (concept * inside + others * outside) / whole
    known = 2 * information / (of_slot + of_concept) * slot / (slot + HALF_TRUST)
    return 1 - np.minimum(np.maximum(known, 0), 1) * (both * total > slot * concept)


def depth(concept: Floats, total: float) -> Floats:
    return np.log2((total + 1) / (concept + 1))


def band(bits: Floats) -> NDArray[np.intp]:
    """The place in `GRANULARITIES` of each depth."""
    return np.searchsorted(BANDS, bits)


def costs(
    both: Floats, slot: Floats, concept: Floats, total: float, chance: Floats, depth_weight: float
) -> Floats:
    """Of `total` arguments, `slot` fill the slot, `concept` fall under the concept, `both` do both.

    `chance` is that the word, as it is meant here, falls under the concept.
    """
    penalty = ((depth(concept, total) - MIDDLE_DEPTH) / DEPTH_SCALE) ** 2
    entropy = relative_entropy(both, slot, concept, total)
    return entropy + (1 - chance) ** 2 + depth_weight * penalty
