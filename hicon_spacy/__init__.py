"""What follows from English text, as spaCy components. Start with `spacy.load("en_hicon")`."""

__version__ = "0.1.0"

from .building.build import build_graph
from .components.annotations import register_extensions
from .concepts.concept import Concept
from .concepts.interop import to_networkx
from .errors import HiconError
from .inference.entailment import Entailment, Hypothesis
from .reading.clauses.clause import Clause
from .reading.events import Argument, Event

__all__ = [
    "Argument",
    "Clause",
    "Concept",
    "Entailment",
    "Event",
    "HiconError",
    "Hypothesis",
    "build_graph",
    "to_networkx",
]

# So that saved Docs can be read without loading a pipeline.
register_extensions(required=False)
