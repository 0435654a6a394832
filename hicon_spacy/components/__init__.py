"""The spaCy factories. Importing this package registers them."""

from ..network import head
from . import encoder, entities, lemmatizer, linker, pyramid, roles, scorers, selector, simplifier

__all__ = ["encoder", "entities", "head", "lemmatizer", "linker", "pyramid", "roles", "scorers", "selector", "simplifier"]
