"""Whether one text follows from another, for single pairs and for tables of them."""

from .verdicts import LONGEST_HYPOTHESIS, entails, entails_many, prover_of

__all__ = ["LONGEST_HYPOTHESIS", "entails", "entails_many", "prover_of"]
