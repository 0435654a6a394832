"""A sentence without its one negation. Whatever implies that contradicts the sentence."""

from dataclasses import replace

from ...reading.grammar import FINITE_TAGS
from ...reading.status.cue_words import CONDITION_MARKS, HEARSAY, HEDGES
from ...reading.status.negation import is_negation
from ...words import word_set
from .amounts import ALL, NONE, SOME, THE
from .spans import Stretches
from .terms import VERB, Term

# With one of these, the negation may not cover the whole sentence.
SPLITTERS = (
    CONDITION_MARKS
    | HEDGES
    | HEARSAY
    | word_set("? although because but may might only or since until")
)


def affirmed(sentence: Stretches) -> list[Stretches]:
    terms = sentence.terms
    places = [n for n, term in enumerate(terms) if is_negation(term.word) and term.text]
    places = [n for n in places if terms[n].amount or terms[n].key in ("not", "never")]
    if len(places) != 1 or any(term.key in SPLITTERS for term in terms):
        return []
    before, negation, after = terms[: places[0]], terms[places[0]], terms[places[0] + 1 :]
    # In "is singing and is not dancing", the first verb is not denied.
    if sum(map(_is_finite, terms)) > 1 and any(term.key == "and" for term in terms):
        return []
    if negation.amount == NONE:
        some = replace(negation, amount=SOME, text="any", key="any")
        is_existential = [term.key for term in before] == ["there", "be"]
        forms = [[some, *after]] * (is_existential or not before)
        forms += [[*before, some, *after]] * is_existential
    else:
        forms = [_without_not(before, after)] if not negation.amount and _is_main(before) else []
    return [Stretches(sentence.passage, own) for own in forms if own]


def _is_finite(term: Term) -> bool:
    return term.word.tag_ in FINITE_TAGS


def _is_main(before: list[Term]) -> bool:
    """The negation follows the first verb, and the subject picks out certain things."""
    if not before or not _is_finite(before[-1]) or any(map(_is_finite, before[:-1])):
        return False
    if any(term.key == "that" for term in before[1:]):
        return False
    amounts = ((term.amount, term.key) for term in before if term.amount)
    return all(amount.kind in (THE, ALL) or key in ("a", "an") for amount, key in amounts)


def _without_not(before: list[Term], after: list[Term]) -> list[Term]:
    auxiliary = before[-1]
    if auxiliary.key != "do":
        return before + after
    verbs = (
        replace(term, form=auxiliary.form) if term.kind == VERB else term for term in after[:1]
    )
    return [*before[:-1], *verbs, *after[1:]]
