"""What a noun phrase's quantifier does to its own noun, and to the rest of its clause."""

from typing import NamedTuple

from ...words import word_set
from ..heads import PARTITIVES, QUANTITY_TAGS
from ..tree import Word
from .negation import first_word, following, is_negation

# Directions compose by multiplying.
UP, NEITHER, DOWN = 1, 0, -1
# The factors of an operator that has a direction in its usual reading, or in one of two.
USUALLY, PERHAPS = 0.9, 0.5
MAX_PREMODIFIERS = 8
MAX_PARTITIVES = 3


class Quantifier(NamedTuple):
    noun: float
    scope: int
    kind: str = ""


DEFINITE = Quantifier(UP, UP, "definite")
INDEFINITE = Quantifier(UP, UP, "indefinite")
BARE = Quantifier(UP, UP, "bare")
# "didn't see some dogs" may be about certain dogs.
SPECIFIC = Quantifier(UP, UP, "specific")
ANY = Quantifier(UP, UP, "any")
UNIVERSAL = Quantifier(DOWN, UP, "universal")
NEGATIVE = Quantifier(DOWN, DOWN)
PROPORTIONAL = Quantifier(NEITHER, UP)
EXACT = Quantifier(NEITHER, NEITHER)
# An older brother is a relative, but may not be an older relative.
COMPARED = Quantifier(USUALLY, UP)

_WORDS = {
    DEFINITE: "the this that these those",
    INDEFINITE: "a an another",
    SPECIFIC: "certain many much numerous several some somebody someone something various",
    ANY: "any anybody anyone anything",
    UNIVERSAL: "all each every everybody everyone everything",
    NEGATIVE: "few little no nobody none noone nothing zero",
    Quantifier(NEITHER, DOWN): "neither",
    PROPORTIONAL: """% both either enough fewer first half last less majority minority more most
        next other percent quarter rest same second sole third""",
    EXACT: "exactly only precisely what whatever which whichever",
}
WORDS = {word: quantifier for quantifier, text in _WORDS.items() for word in text.split()}
PAIRS = {
    ("a", "few"): SPECIFIC,
    ("a", "little"): INDEFINITE,
    ("at", "least"): INDEFINITE,
    ("more", "than"): INDEFINITE,
    ("at", "most"): NEGATIVE,
    ("fewer", "than"): NEGATIVE,
    ("less", "than"): NEGATIVE,
    ("up", "to"): EXACT,
    ("very", "few"): NEGATIVE,
    ("too", "many"): EXACT,
    ("too", "few"): EXACT,
    ("too", "much"): EXACT,
    ("how", "many"): EXACT,
    ("how", "much"): EXACT,
    ("all", "but"): EXACT,
    ("hardly", "any"): NEGATIVE,
    ("barely", "any"): NEGATIVE,
    ("scarcely", "any"): NEGATIVE,
    ("hardly", "anyone"): NEGATIVE,
    ("hardly", "anything"): NEGATIVE,
}
# Before a number or a quantifier: "about ten", "almost all", "just two".
APPROXIMATORS = word_set(
    "about almost approximately around between exactly just nearly only precisely roughly under"
)
OPENERS = APPROXIMATORS | {first for first, _ in PAIRS} | {"no", "not"}
# A phrase that starts with none of these leaves the rest of its clause as it is.
OPERATORS = (
    (OPENERS - {"a"}) | {"most", "than"} | {word for word, own in WORDS.items() if own.scope != UP}
)
RANKING_TAGS = ("JJS", "JJR", "RBS")


def quantified(noun: Word) -> tuple[Quantifier, Word]:
    """The quantifier over a noun, and the head of its phrase: "two" in "two of the dogs"."""
    top = noun
    for _ in range(MAX_PARTITIVES):
        if top.dep_ != "pobj" or top.head.lower_ != "of":
            break
        whole = top.head.head
        is_part = whole.tag_ in QUANTITY_TAGS or whole.lower_ in WORDS
        if not is_part and whole.lemma_ not in PARTITIVES:
            break
        top = whole
    own = quantifier(top)
    if top is not noun and quantifier(noun).noun != UP:  # "one of the best dogs"
        return Quantifier(NEITHER, own.scope), top
    return own, top


def quantifier(noun: Word) -> Quantifier:
    first = first_word(noun)
    if first is noun:
        is_relative = noun.tag_ == "WDT" and noun.head.dep_ == "relcl"
        if noun.pos_ == "PROPN" or noun.tag_ == "PRP" or is_relative:
            return DEFINITE
        return WORDS.get(noun.lower_) or (SPECIFIC if noun.tag_ == "CD" else BARE)
    if first.lower_ in OPENERS and (compound := _compound(first, noun)):
        return compound
    found = WORDS.get(noun.lower_) if noun.tag_ != "NN" or noun.lower_ in PARTITIVES else None
    if found is not None and found.noun != UP:
        return found
    return _from_premodifiers(noun) or found or (DEFINITE if noun.pos_ == "PROPN" else BARE)


def _from_premodifiers(noun: Word) -> Quantifier | None:
    found = None
    for word in noun.lefts[:MAX_PREMODIFIERS]:
        own = WORDS.get(word.lower_)
        if word.dep_ == "poss":  # "every man's dog" is no one dog
            own = DEFINITE if word.tag_ == "PRP$" or _names_one(word) else EXACT
        elif own is None:
            if word.tag_ == "JJR" and found in (None, INDEFINITE, ANY):
                found = found if found is ANY else COMPARED
            elif word.tag_ in RANKING_TAGS or word.left_edge.tag_ in RANKING_TAGS:
                own = PROPORTIONAL
            elif word.tag_ == "CD" and found is None:
                own = SPECIFIC
        elif word.lower_ == "little" and noun.tag_ != "NN":
            continue  # "little dogs"
        if own is not None and (found is None or (own.noun == NEITHER and found.scope == UP)):
            found = own
    return found


def _names_one(owner: Word) -> bool:
    return owner.left_edge.lower_ not in WORDS or WORDS[owner.left_edge.lower_].noun == UP


def _compound(first: Word, noun: Word) -> Quantifier | None:
    """A quantifier of several words, which parsers attach in many ways."""
    second = first.nbor()
    if first.lower_ in ("no", "not"):
        if not is_negation(first) and second.lower_ not in ("more", "fewer", "less"):
            return EXACT
        inner = PAIRS.get((second.lower_, following(second)))
        if inner is None and first.lower_ == "not":
            inner = WORDS.get(second.lower_) or SPECIFIC
        return None if inner is None else _negated(inner)
    if pair := PAIRS.get((first.lower_, second.lower_)):
        is_share = any(word.lower_ in ("%", "half", "percent") for word in (noun, *noun.lefts[:2]))
        return Quantifier(NEITHER, pair.scope) if is_share else pair
    if first.lower_ in APPROXIMATORS and (second.like_num or second.lower_ in WORDS):
        return PROPORTIONAL if WORDS.get(second.lower_) is UNIVERSAL else EXACT
    return None


def _negated(inner: Quantifier) -> Quantifier:
    if (inner.noun, inner.scope) == (UP, UP):
        return NEGATIVE
    return INDEFINITE if inner is NEGATIVE else Quantifier(-inner.noun, -inner.scope)
