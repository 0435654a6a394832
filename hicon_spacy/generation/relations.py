"""The relations of the knowledge graph, and how each is put into words."""

from enum import Enum, auto
from typing import NamedTuple


class Form(Enum):
    """How a concept is worded in one place of a sentence."""

    BARE = auto()  # "clock"
    DO = auto()  # "tell time"
    THING = auto()  # "a clock"
    ACT = auto()  # "telling time"
    EITHER = auto()  # a thing, or an act if it is no noun
    AIM = auto()  # "to tell time", or a thing
    DONE = auto()  # "worn on foot"


class Relation(NamedTuple):
    name: str
    head: Form
    link: str
    tail: Form
    source: str = "conceptnet"
    is_vague: bool = False


BARE, DO, THING, ACT, EITHER, AIM, DONE = Form
# Where two concepts have several, the first stands. Stored graphs number them in this order.
RELATIONS = (
    Relation("kind of", THING, "is a kind of", BARE, "pyramid"),
    Relation("entails", ACT, "implies", ACT, "entailment graph"),
    Relation("used for", EITHER, "is used for", ACT),
    Relation("at location", THING, "is found at or in", THING),
    Relation("capable of", THING, "can", DO),
    Relation("not capable of", THING, "cannot", DO),
    Relation("made of", THING, "is made of", BARE),
    Relation("part of", THING, "is part of", THING),
    Relation("has", THING, "has", THING),
    Relation("has property", EITHER, "can be", BARE),
    Relation("lacks property", EITHER, "is not", BARE),
    Relation("receives action", THING, "can be", DONE),
    Relation("needs", ACT, "requires", EITHER),
    Relation("causes", EITHER, "can cause", EITHER),
    Relation("involves", ACT, "can involve", ACT),
    Relation("motivated by", ACT, "is done for", EITHER),
    Relation("makes want", EITHER, "makes you want", AIM),
    Relation("desires", THING, "wants", AIM),
    Relation("shuns", THING, "does not want", AIM),
    Relation("created by", THING, "is created by", EITHER),
    Relation("is a", THING, "is a kind of", BARE),
    Relation("differs from", BARE, "differs from", BARE, is_vague=True),
    Relation("similar to", BARE, "is similar to", BARE, is_vague=True),
    Relation("related to", BARE, "is related to", BARE, is_vague=True),
)
NUMBERS = {relation.name: number for number, relation in enumerate(RELATIONS)}
KIND_OF, ENTAILS = NUMBERS["kind of"], NUMBERS["entails"]
KINDS = KIND_OF, NUMBERS["is a"]
