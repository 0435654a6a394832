"""Concepts and paths as users read them, and a path as the text that components pass on."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import Any

from ..errors import HiconError, import_extra

WORDNET, LEARNED = "wn:", "learned:"
ROOT, PERSON = "wn:entity.n.01", "wn:person.n.01"
# Too general to say anything.
TOP_LEVELS = frozenset(
    f"wn:{name}"
    for name in (
        "entity.n.01", "physical_entity.n.01", "abstraction.n.06", "object.n.01", "whole.n.02",
        "matter.n.03",
    )
)  # fmt: skip
# A spelled path has a line for each concept: its id, a tab and its name. This ends the line of a
# concept whose parent the user has named or has had learned. A learned one has its chance before.
OWN_STEP = "\t\town"
LEARNED_STEP = re.compile(rf"\t([\d.]+){OWN_STEP}")
AS_LEARNED = ", as learned from a corpus"


@dataclass(frozen=True)
class Concept:
    id: str
    name: str

    @property
    def is_learned(self) -> bool:
        """Whether its place is a guess from a corpus."""
        return self.id.startswith(LEARNED)

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name}

    def synset(self) -> Any:
        """NLTK's synset, or None for a concept that is not from WordNet 3.0."""
        if not self.id.startswith(WORDNET):
            return None
        wordnet = import_extra("nltk.corpus", "interop").wordnet
        try:
            return wordnet.synset(self.id.removeprefix(WORDNET))
        except LookupError as error:
            raise HiconError(
                "NLTK cannot find its WordNet data. Run: python -m nltk.downloader wordnet omw-1.4"
            ) from error

    def __str__(self) -> str:
        return self.name


Path = tuple[Concept, ...]


@lru_cache(maxsize=10_000)
def read_path(spelled: str) -> Path:
    return tuple(Concept(*line.split("\t")[:2]) for line in spelled.split("\n"))


def first_id(spelled: str) -> str:
    return spelled[: spelled.index("\t")]


def passes(spelled: str, concept_id: str) -> bool:
    return f"\n{concept_id}\t" in f"\n{spelled}"


def learned_chance(spelled: str) -> float:
    """That all of the path's learned steps are right."""
    return prod(map(float, LEARNED_STEP.findall(spelled))) if LEARNED in spelled else 1.0


def own_levels(spelled: str) -> list[int]:
    """The places on the path of the parents that the user has named. The root is not one."""
    lines = spelled.split("\n")[:-2] if OWN_STEP in spelled else []
    return [level for level, line in enumerate(lines, 1) if line.endswith(OWN_STEP)]
