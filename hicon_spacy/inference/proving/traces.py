"""A quick test that no word of a text leads to a given one, which settles most unrelated pairs.

It must let through whatever `Lexicon` relates, in either direction. It may let through more.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ...concepts.concept import PERSON
from .kinship import ADULT, ALSO, GENDERS, OTHER_WORDS, PEOPLE, YOUNG
from .prepositions import IMPLIES, OPPOSITES, PLACES
from .terms import THING_WORD, Term

ANYTHING, GROWN_UP = "(anything)", "(grown-up)"
# These lead to one another whatever their part of speech, and a setting may go unsaid.
FREE_WORDS = {word for pair in (*IMPLIES, *OPPOSITES, *OTHER_WORDS) for word in pair} | PLACES


class Traces(NamedTuple):
    """The spellings and the concept ids of one term, or of several."""

    own: set[str]
    above: set[str]  # all that it may fall under or imply

    @classmethod
    def of(cls, term: Term, senses: Iterable[str], kinds: Iterable[str]) -> "Traces":
        key, spelled = term.key, spellings(term)
        own, above = {*spelled, *senses, *ALSO.get(key, ())}, {*spelled, *kinds, ANYTHING}
        if key == THING_WORD or key in FREE_WORDS:
            own.add(ANYTHING)
        if key in PEOPLE or key == "they":
            above.add(PERSON)
        if ADULT in above:
            own.add(GROWN_UP)
        if key in YOUNG:
            above.add(GROWN_UP)
        above.update(pronoun for pronoun, nouns in GENDERS.items() if key in nouns)
        return cls(own, above)

    def meets(self, other: "Traces") -> bool:
        return not (self.own.isdisjoint(other.above) and self.above.isdisjoint(other.own))


def spellings(term: Term) -> tuple[str, ...]:
    return term.key, term.text.lower(), term.word.lower_


def joined(terms: list[Term]) -> list[str]:
    """Each term and the next as one word: "birdcage"."""
    texts = [term.text.lower() for term in terms]
    return list(map(str.__add__, texts, texts[1:]))
