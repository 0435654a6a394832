"""The differences between two texts that no likeness of their predicates can bridge."""

from ...reading.grammar import is_progressive
from ...reading.status.cue_words import HEARSAY, HEDGES
from ...reading.status.verb_words import STATIVE_VERBS
from .passage import Passage
from .prepositions import OPPOSITES
from .terms import CONTENT, VERB

OPERATORS = HEDGES | HEARSAY | {"never", "only"}


def is_blocked(premise: Passage, hypothesis: Passage) -> bool:
    old, new = premise.places.keys(), hypothesis.places.keys()
    lost, gained = old - new, new - old
    if not OPERATORS.isdisjoint(lost | gained):
        return True
    if any(pair & lost and pair & gained for pair in OPPOSITES):
        return True
    if any(term.amount and not term.amount.low for term in hypothesis.terms):
        return True
    return _is_only_edited(premise, hypothesis, lost, gained) or _is_unfinished(premise, gained)


def _is_only_edited(
    premise: Passage, hypothesis: Passage, lost: set[str], gained: set[str]
) -> bool:
    """Words are left out where the statement may need them. Their direction settles that."""
    terms = [term for term in hypothesis.terms if term.kind in CONTENT]
    if not lost or any(term.key in gained for term in terms):
        return False
    return any(hypothesis.direction[term.word] <= 0 for term in terms)


def _is_unfinished(premise: Passage, gained: set[str]) -> bool:
    """Whoever is buying a house does not own it yet."""
    if (STATIVE_VERBS - {"be"}).isdisjoint(gained):
        return False
    verbs = (term.word for term in premise.terms if term.kind == VERB)
    return any(verb.head is verb and is_progressive(verb) for verb in verbs)
