"""One edge of the knowledge graph, as a short sentence."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

MOST_FACTS = 8


class Fact(NamedTuple):
    text: str
    head: str
    relation: str
    tail: str
    source: str

    def __repr__(self) -> str:
        return f"Fact({self.text!r})"

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, str]:
        return self._asdict()

    def to_item(self) -> list[str]:
        return list(self)

    @classmethod
    def from_item(cls, item: Any) -> Self:
        return cls(*item)


def as_prompt(facts: Iterable[Fact]) -> str:
    return " ".join(fact.text for fact in facts)
