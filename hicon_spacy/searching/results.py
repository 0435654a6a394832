"""What a search gives."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Words:
    """`start` and `end` count characters of the hit's sentence."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Participant(Words):
    slot: str  # the query's words for it
    role: str  # in the query: "subject", "object", "modifier" or a preposition
    filler: str  # as it is counted: a name in full, or the noun that a pronoun stands for


@dataclass(frozen=True)
class Hit:
    id: str  # of the document
    sentence: str
    start: int  # of the sentence, in the document
    end: int
    score: float
    status: str  # "asserted", "reported", "uncertain" or "negated"
    predicate: Words
    arguments: list[Participant]
    steps: list[str]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Filler:
    text: str
    count: int  # of hits


@dataclass(frozen=True, repr=False)
class Results:
    query: str
    reading: str  # how the query was understood
    total: int  # of hits, whatever the limit
    hits: list[Hit]
    fillers: dict[str, list[Filler]]  # by open slot, commonest first, counted over all hits
    distinct: dict[str, int]  # by open slot, how many fillers there are
    notes: list[str]  # what may be wrong with a query that has no hits

    def __iter__(self) -> Iterator[Hit]:
        return iter(self.hits)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        return f"Results({self.reading!r}, total={self.total})"
