"""Where an argument may be replaced by its concept: "some pasta" by "food"."""

from typing import NamedTuple

from spacy.tokens import Token

from ..concepts.annotation import get_choice, read_path
from ..concepts.taxonomy import PERSON
from ..reading.events import Argument
from ..reading.status_words import OPEN_QUANTIFIERS

# A toy gun is no weapon.
PRIVATIVE = frozenset(
    [
        "alleged",
        "artificial",
        "counterfeit",
        "dummy",
        "ex",
        "fake",
        "false",
        "fictional",
        "former",
        "future",
        "imaginary",
        "imitation",
        "miniature",
        "mock",
        "model",
        "paper",
        "plastic",
        "possible",
        "potential",
        "pretend",
        "prospective",
        "replica",
        "rubber",
        "stuffed",
        "supposed",
        "toy",
        "virtual",
        "would",
    ]
)
# WordNet's classes of abstract nouns are seldom what a reader would call them.
TANGIBLE = frozenset({"wn:object.n.01", "wn:matter.n.03", "wn:thing.n.12", "wn:organization.n.01"})
# Above this depth, in bits, a concept says next to nothing: "an object".
LEAST_DEPTH = 4.0


class Abstraction(NamedTuple):
    role: str
    name: str
    confidence: float
    score: float
    reason: str
    is_indefinite: bool


def abstraction(argument: Argument, reliability: float) -> Abstraction | None:
    noun = argument.head
    choice = get_choice(noun)
    if (
        choice is None
        or choice.level == 0
        or choice.depth < LEAST_DEPTH
        or not _is_literal(argument)
    ):
        return None
    path = read_path(choice.paths[0])
    ids = {concept.id for concept in path[choice.level :]}
    name = path[choice.level].name
    if not ids & TANGIBLE or name in (noun.lemma_.lower(), noun.lower_):
        return None
    if noun.pos_ != "NOUN" and PERSON in ids:
        return None
    word = path[0].name if noun.lemma_.lower() in path[0].name.lower() else noun.lemma_
    return Abstraction(
        role=argument.role,
        name=name,
        confidence=choice.confidence,
        score=choice.confidence * reliability,
        reason=f"'{word}' here falls under '{name}' ({path[choice.level].id})",
        is_indefinite=any(
            _is_indefinite(word) for word in argument.span[: noun.i - argument.span.start]
        ),
    )


def _is_literal(argument: Argument) -> bool:
    before = argument.span.doc[argument.span.start : argument.head.i]
    if any(word.lower_ in PRIVATIVE or word.lower_ in OPEN_QUANTIFIERS for word in before):
        return False
    # "tea or coffee" need not be either one, and "Tom and a dog met" needs both.
    return not argument.head.conjuncts


def _is_indefinite(word: Token) -> bool:
    return word.lower_ in ("a", "an", "some") or word.dep_ == "nummod"
