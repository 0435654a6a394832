"""The settings of FDS. The defaults are for real text."""

from dataclasses import dataclass

from ..defaults import Universal


@dataclass(frozen=True)
class Settings:
    universal: Universal = Universal.every
    seed: int = 0
    width: int = 32  # of an entity's vector
    negatives: int = 4  # the paper's K
    universal_negatives: int = 16  # what those draws count as in the universal term
    # Negatives are drawn by their counts to these powers.
    smoothing: float = 0.5
    universal_smoothing: float = 1.0
    mean_cost: float = 0.02  # the paper's β1
    rate: float = 0.03
    spread: float = 0.05  # of the starting weights
    # A rare word gets too few steps to find its bias, so each starts where it would end with no
    # context. Otherwise all start at 0.
    has_warm_biases: bool = True
