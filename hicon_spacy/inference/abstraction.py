"""Where an argument may be replaced by its concept: "some pasta" by "food"."""

from typing import NamedTuple

from spacy.tokens import Token

from ..concepts.annotation import get_choice, get_term
from ..concepts.concept import own_levels, passes, read_path
from ..concepts.terms import is_noun, wording
from ..graph.store import Graph
from ..reading.events import Argument
from ..reading.status.verb_words import OPEN_QUANTIFIERS
from ..words import word_set

# A toy gun is no weapon.
PRIVATIVE = word_set(
    """alleged artificial counterfeit dummy ex fake false fictional former future imaginary
    imitation miniature mock model paper plastic possible potential pretend prospective replica
    rubber stuffed supposed toy virtual would"""
)
# A stone lion is no animal, though a stone wall is a structure.
MATERIALS = word_set(
    """brass bronze cardboard ceramic china chocolate clay concrete crystal glass gold iron marble
    marzipan metal porcelain silk silver snow stone straw sugar tin wax wooden"""
)
BEINGS = ("wn:organism.n.01", "wn:spiritual_being.n.01", "wn:imaginary_being.n.01")
# The share of links from "it" and "they" that are right.
PRONOUN_PRECISION = 0.84


class Abstraction(NamedTuple):
    role: str
    name: str
    score: float
    reason: str
    is_indefinite: bool


def abstraction(argument: Argument, graph: Graph, min_score: float) -> Abstraction | None:
    if argument.polarity != "upward":
        return None
    noun = argument.head
    choice, term = get_choice(noun), get_term(noun)
    # A name's concept rests on its entity type, which is too often wrong.
    if choice is None or choice.level == 0 or term is None or not is_noun(term):
        return None
    concept = read_path(choice.paths[0])[choice.level]
    is_own = choice.level in own_levels(choice.paths[0])
    score = choice.confidence * (
        graph.surest_step if is_own else graph.step_score(concept.id, term)
    )
    if noun != argument.mention:
        score *= PRONOUN_PRECISION
    if (
        not score
        or score < min_score
        or concept.name in (wording(term), noun.lower_, noun.lemma_)
        or not _is_literal(argument, choice.paths[0])
    ):
        return None
    reason = f"'{wording(term)}' here falls under '{concept.name}' ({concept.id})"
    if noun != argument.mention:
        reason = f"'{argument.mention.text}' is '{noun.text}'; {reason}"
    before = noun.doc[argument.span.start : argument.mention.i]
    return Abstraction(argument.role, concept.name, score, reason, any(map(_is_indefinite, before)))


def _is_literal(argument: Argument, path: str) -> bool:
    noun = argument.head
    before = noun.doc[
        argument.span.start if noun == argument.mention else noun.left_edge.i : noun.i
    ]
    if any(word.lower_ in PRIVATIVE or word.lower_ in OPEN_QUANTIFIERS for word in before):
        return False
    is_image = any(word.lower_ in MATERIALS and word.head == noun for word in before)
    if is_image and any(passes(path, being) for being in BEINGS):
        return False
    # "tea or coffee" need not be either one, and "Tom and a dog met" needs both.
    return not argument.head.conjuncts


def _is_indefinite(word: Token) -> bool:
    return word.lower_ in ("a", "an", "some") or word.dep_ == "nummod"
