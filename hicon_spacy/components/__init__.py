"""The spaCy factories. Importing this package registers them."""

from ..network import narrow, role_head
from . import (
    breaks,
    compressor,
    encoder,
    entities,
    lemmatizer,
    linker,
    pyramid,
    roles,
    scorers,
    selector,
    simplifier,
    syntax,
)

__all__ = [
    "breaks",
    "compressor",
    "encoder",
    "entities",
    "lemmatizer",
    "linker",
    "narrow",
    "pyramid",
    "role_head",
    "roles",
    "scorers",
    "selector",
    "simplifier",
    "syntax",
]
