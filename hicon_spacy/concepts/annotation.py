"""The concepts of a token, as the Doc holds them.

A record spells out its paths, so a saved Doc can be read without the taxonomy.
"""

from collections.abc import Sequence
from typing import NamedTuple

from spacy.tokens import Token

from ..records import read_token
from .concept import Concept, Path, read_path
from .selection import Choice

# Each component's records are filed under the name of its factory.
PATHS, CHOICE = "concept_pyramid", "entropy_concept"


class Pyramid(NamedTuple):
    """The record of `concept_pyramid`. That of `entropy_concept` is a `Choice`."""

    term: str
    paths: Sequence[str]  # likeliest in this sentence first
    chances: Sequence[float]


def get_term(token: Token) -> str | None:
    record = read_token(token, PATHS, verify=False)
    return record[0] or None if record else None


def get_choice(token: Token, *, verify: bool = False) -> Choice | None:
    record = read_token(token, CHOICE, verify=verify)
    return Choice(*record) if record else None


def get_concepts(token: Token) -> list[Path]:
    if choice := get_choice(token, verify=True):
        return list(map(read_path, choice.paths))
    record = read_token(token, PATHS)
    return list(map(read_path, Pyramid(*record).paths)) if record else []


def get_concept(token: Token) -> Concept | None:
    choice = get_choice(token, verify=True)
    return read_path(choice.paths[0])[choice.level] if choice else None
