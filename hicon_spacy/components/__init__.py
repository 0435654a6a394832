"""The spaCy factories and extensions. Importing this package registers them."""

from ..network import head
from . import encoder, lemmatizer, roles, scorers, simplifier
