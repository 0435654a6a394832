"""What follows from English text, as spaCy components. Start with `spacy.load("en_hicon")`."""

__version__ = "0.1.0"

from . import hypernymy
from .building.build import build_graph
from .building.hypernyms import train_hypernyms
from .components.abstractions import abstractions
from .components.annotations import register_extensions
from .components.interop import to_networkx
from .concepts.concept import Concept
from .entailing import entails, entails_many
from .errors import HiconError
from .inference.entailment import Entailment, Hypothesis
from .inference.generalising import AbstractConcept
from .inference.proving.verdict import Verdict
from .reading.clauses.clause import Clause
from .reading.events import Argument, Event

__all__ = [
    "AbstractConcept",
    "Argument",
    "Clause",
    "Concept",
    "Entailment",
    "Event",
    "HiconError",
    "Hypothesis",
    "Verdict",
    "abstractions",
    "build_graph",
    "entails",
    "entails_many",
    "hypernymy",
    "to_networkx",
    "train_hypernyms",
]

# So that saved Docs can be read without loading a pipeline.
register_extensions(required=False)
