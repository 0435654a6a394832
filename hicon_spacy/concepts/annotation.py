"""The concepts of a token, as the Doc holds them.

A record spells out its paths, so a saved Doc can be read without the taxonomy.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from spacy.tokens import Token

from ..records import read_token
from .taxonomy import Concept, Taxonomy

# Each component's records are filed under the name of its factory.
PATHS, CHOICE = "concept_pyramid", "entropy_concept"
Path = tuple[Concept, ...]


class Choice(NamedTuple):
    """The record of `entropy_concept`."""

    paths: list[str]  # likeliest in this slot first
    level: int  # the chosen concept's place on the first path
    confidence: float  # that the word is meant as a kind of the chosen concept


def spell_paths(taxonomy: Taxonomy, readings: Iterable[int]) -> list[str]:
    return [_spell_path(taxonomy, reading) for reading in readings]


@lru_cache(maxsize=20_000)
def _spell_path(taxonomy: Taxonomy, reading: int) -> str:
    return "\n".join(f"{taxonomy.ids[n]}\t{taxonomy.names[n]}" for n in taxonomy.path(reading))


@lru_cache(maxsize=10_000)
def read_path(spelled: str) -> Path:
    return tuple(Concept(*line.split("\t")) for line in spelled.split("\n"))


def get_term(token: Token) -> str | None:
    record = read_token(token, PATHS, verify=False)
    return record[0] if record else None


def get_choice(token: Token, *, verify: bool = False) -> Choice | None:
    record = read_token(token, CHOICE, verify=verify)
    return Choice(*record) if record else None


def get_concepts(token: Token) -> list[Path]:
    if choice := get_choice(token, verify=True):
        return list(map(read_path, choice.paths))
    record = read_token(token, PATHS)
    return list(map(read_path, record[1])) if record else []


def get_concept(token: Token) -> Concept | None:
    choice = get_choice(token, verify=True)
    return read_path(choice.paths[0])[choice.level] if choice else None
