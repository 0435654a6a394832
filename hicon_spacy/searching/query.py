"""What a query asks for: a verb, and what each of its slots must hold."""

from dataclasses import dataclass, field

from ..reading.frames import SUBJECT


@dataclass
class Wanted:
    """One slot. With no `head`, anything fills it."""

    function: str
    text: str  # the query's words for it, and its name among the fillers
    head: str = ""
    name: list[str] = field(default_factory=list)  # its words, if it may be a name
    is_name: bool = False
    is_whole_name: bool = False  # a longer name is another's: "Japan" is not "Japan Airlines"
    is_person: bool = False
    words: list[str] = field(default_factory=list)  # that must be on the noun
    concepts: list[str] = field(default_factory=list)  # ids; what falls under one fits
    covered: list[str] = field(default_factory=list)  # the words that those concepts take in
    topics: list[str] = field(default_factory=list)  # the concepts of its only other word
    is_unknown: bool = False  # a noun that the pyramid lacks
    is_open: bool = False  # its fillers are listed
    is_agent: bool = False
    is_optional: bool = False  # "someone" is implied by a passive
    clause: "Pattern | None" = None


@dataclass
class Pattern:
    verb: str
    slots: list[Wanted]
    is_negated: bool = False
    # The weight of an event that has an object, where the pattern has none.
    with_object: float = 1.0

    def walk(self) -> list["Pattern"]:
        """Itself, then the clauses inside it."""
        inner = (own for slot in self.slots if slot.clause for own in slot.clause.walk())
        return [self, *inner]

    def __str__(self) -> str:
        ordered = sorted(self.slots, key=lambda slot: slot.function != SUBJECT)
        slots = ", ".join(f"{slot.function}: {slot.clause or slot.text}" for slot in ordered)
        return f"{'not ' * self.is_negated}{self.verb}({slots})"
