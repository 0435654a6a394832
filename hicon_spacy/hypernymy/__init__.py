"""Which nouns are kinds of which, learned from a corpus. Scoring needs NumPy alone."""

from .scorer import Hypernyms, load

__all__ = ["Hypernyms", "load"]
