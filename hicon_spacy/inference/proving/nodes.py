"""A sentence as things and events with links between them, free of voice and word order."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ...reading.events import Event
from ...reading.tree import Word
from .amounts import DEFINITE, SOME, Amount
from .lexicon import Mention
from .passage import Passage
from .terms import Term
from .traces import Traces

if TYPE_CHECKING:
    from .rewrites import Rewrites

THING, CLAUSE, QUALITY, GROUP = "thing", "clause", "quality", "group"
# The labels of links, beside prepositions and those of `frames` and `prepositions`.
IS, COMPLEMENT, RELATIVE = "is", "complement", "relative"
AND, OR, AS_LISTED = "and", "or", "as listed"
STATED, ASKED, ORDERED = "stated", "asked", "ordered"
SURELY_UPWARD = 0.8


class Link(NamedTuple):
    label: str
    node: "Node"
    word: Word  # heads the phrase: "in" in "in the park"
    role: str = ""


@dataclass(eq=False)
class Node:
    kind: str
    passage: Passage
    term: Term
    key: str
    # What its own phrase says of it, and what the rest of the text adds.
    links: list[Link] = field(default_factory=list)
    facts: list[Link] = field(default_factory=list)
    # Of a thing.
    amount: Amount = SOME
    amount_text: str = ""
    is_denied: bool = False  # "no dog" is "a dog" in a negated clause
    aliases: list["Node"] = field(default_factory=list)
    referent: "Node | None" = None  # of a pronoun
    # Of a clause.
    negation: int = 0  # how many
    is_never: bool = False
    modal: str = ""
    tense: str = ""
    mood: str = STATED
    is_passive: bool = False
    subject: "Node | None" = None  # as the sentence has it, also in the passive
    event: Event | None = None
    # Worked out on first use, and not passed on to a copy.
    rewrites: "Rewrites | None" = field(default=None, init=False)
    participants: "list[tuple[Node, Traces]] | None" = field(default=None, init=False)
    # Of a group.
    joiner: str = ""
    members: list["Node"] = field(default_factory=list)

    @property
    def word(self) -> Word:
        return self.term.word

    @property
    def verb(self) -> str:
        """Without a particle or fixed words."""
        return self.key.partition(" ")[0]

    @property
    def mention(self) -> Mention:
        return Mention(self.passage, self.term)

    @property
    def direction(self) -> float:
        return self.passage.direction[self.word]

    @property
    def place(self) -> float:
        place = self.passage.place[self.word]
        return -place if self.is_denied else place

    @property
    def is_particular(self) -> bool:
        """It is about certain things, and not about whatever fits the words."""
        return not self.is_denied and (self.amount == DEFINITE or self.direction > SURELY_UPWARD)

    @property
    def counted(self) -> str:
        counted = self.passage.amount_of.get(self.word)
        return self.passage.counted(counted) if counted else self.term.text

    @property
    def parts(self) -> list["Node"]:
        """The members of a group that holds of each; else the node itself."""
        return self.members if self.joiner == AND else [self]

    def linked(self, *labels: str) -> list["Node"]:
        return [link.node for link in (*self.links, *self.facts) if link.label in labels]

    def __repr__(self) -> str:
        return f"Node({self.key!r})"
