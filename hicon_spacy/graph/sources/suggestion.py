"""What every source of candidate edges gives."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol

from ..store import Template


class Suggestion(NamedTuple):
    """A hypothesis that a source offers for one frame."""

    lemma: str  # may hold fixed words after the verb: "be tired", "spend money"
    roles: dict[str, str]  # the premise's role for each function
    relation: str
    support: float  # how much of the premise's use it follows from, or how firmly it is stated
    clarity: float  # the chance that the hypothesis is read in the intended sense
    reason: str
    types: Mapping[str, str] = MappingProxyType({})  # by role, a concept that its filler is under


class Source(Protocol):
    def suggestions(self, premise: Template) -> Iterable[Suggestion]: ...
