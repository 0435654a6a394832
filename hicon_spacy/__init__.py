"""What follows from English text, as spaCy components. Start with `spacy.load("en_hicon")`."""

from importlib import import_module
from typing import TYPE_CHECKING

from .extensions import register_with_spacy

__version__ = "0.1.0"

# Each is imported on first use, so that `hicon --help` does not wait for spaCy.
_MODULES = {
    "AbstractConcept": "inference.generalising",
    "Answer": "generation.reasoner",
    "Argument": "reading.events",
    "Clause": "reading.clauses.clause",
    "Concept": "concepts.concept",
    "Document": "inputs",
    "Entailment": "inference.entailment",
    "Event": "reading.events",
    "Fact": "generation.facts",
    "HiconError": "errors",
    "Hypothesis": "inference.entailment",
    "Index": "searching.index",
    "Reasoner": "generation.reasoner",
    "Verdict": "inference.proving.verdict",
    "abstractions": "components.abstractions",
    "build_graph": "building.build",
    "entails": "entailing",
    "entails_many": "entailing",
    "event_frame": "coding.frames",
    "hypernymy": "hypernymy",
    "read_documents": "inputs",
    "render": "viewer.rendering",
    "to_networkx": "components.interop",
    "train_hypernyms": "building.hypernyms",
}
__all__ = [*_MODULES]

if TYPE_CHECKING:
    from . import hypernymy as hypernymy
    from .building.build import build_graph as build_graph
    from .building.hypernyms import train_hypernyms as train_hypernyms
    from .coding.frames import event_frame as event_frame
    from .components.abstractions import abstractions as abstractions
    from .components.interop import to_networkx as to_networkx
    from .concepts.concept import Concept as Concept
    from .entailing import entails as entails
    from .entailing import entails_many as entails_many
    from .errors import HiconError as HiconError
    from .generation.facts import Fact as Fact
    from .generation.reasoner import Answer as Answer
    from .generation.reasoner import Reasoner as Reasoner
    from .inference.entailment import Entailment as Entailment
    from .inference.entailment import Hypothesis as Hypothesis
    from .inference.generalising import AbstractConcept as AbstractConcept
    from .inference.proving.verdict import Verdict as Verdict
    from .inputs import Document as Document
    from .inputs import read_documents as read_documents
    from .reading.clauses.clause import Clause as Clause
    from .reading.events import Argument as Argument
    from .reading.events import Event as Event
    from .searching.index import Index as Index
    from .viewer.rendering import render as render
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(f".{_MODULES[name]}", __name__)
        value = globals()[name] = module if name == _MODULES[name] else getattr(module, name)
        return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


# So that saved Docs can be read without loading a pipeline, whichever is imported first.
register_with_spacy()
