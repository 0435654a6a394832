"""The spaCy factories. Importing this package registers them."""

from ..network import head
from . import (
    breaks,
    encoder,
    entities,
    lemmatizer,
    linker,
    pyramid,
    roles,
    scorers,
    selector,
    simplifier,
)

__all__ = [
    "breaks",
    "encoder",
    "entities",
    "head",
    "lemmatizer",
    "linker",
    "pyramid",
    "roles",
    "scorers",
    "selector",
    "simplifier",
]
