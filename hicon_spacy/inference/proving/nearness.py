"""A score for a pair without a proof: how much of the hypothesis the premise speaks of."""

from typing import NamedTuple

from ...reading.status.readings import UNCERTAIN
from .amounts import NUMBER
from .lexicon import Lexicon
from .passage import Passage
from .terms import CONTENT, NOUN, VERB, Term
from .verdict import Proof

AUXILIARIES = ("be", "do", "have")
# Roughly the share of entailments among such pairs when the premise has every word in the same
# order; and what is left of it by each word that is new, and by each that is out of order.
COVERED, NEW_WORD, MOVED = 0.48, 0.5, 0.65
# And by another number, modal, status or sign.
UNLIKELY = 0.2
MAX_NAMED = 5


class Wanted(NamedTuple):
    """A term of the hypothesis that counts, worked out once for all premises."""

    term: Term
    quoted: str
    is_number: bool
    is_modal: bool
    is_content: bool


def wanted_terms(hypothesis: Passage) -> list[Wanted]:
    found = []
    for term in hypothesis.terms:
        is_number = term.amount is not None and term.amount.kind == NUMBER
        is_modal = term.word.tag_ == "MD"
        is_content = term.kind in CONTENT and term.key not in AUXILIARIES
        if is_number or is_modal or is_content:
            found.append(Wanted(term, f"'{term.text}'", is_number, is_modal, is_content))
    return found


def nearness(
    lexicon: Lexicon, premise: Passage, hypothesis: Passage, wanted: list[Wanted]
) -> Proof:
    score, missing, reasons = COVERED, list[str](), []
    places, last, moved = premise.places, -1, 0
    for term, quoted, is_number, is_modal, is_content in wanted:
        place = places.get(term.key)
        if is_number and term.amount not in premise.amounts or is_modal and place is None:
            score *= UNLIKELY
            missing.insert(0, quoted)
        if not is_content:
            continue
        if place is not None:
            last, moved = place, moved + (place < last)
            if term.kind == VERB and _is_left_open(premise, hypothesis, term):
                score *= UNLIKELY
                reasons.append(f"the premise leaves open whether {quoted} holds")
            continue
        chance = _covered(lexicon, premise, hypothesis, term)
        score *= NEW_WORD + (1 - NEW_WORD) * chance
        if chance < 0.5:
            missing.append(quoted)
    score *= MOVED**moved
    if premise.is_negative != hypothesis.is_negative:
        score *= UNLIKELY
    if missing:
        reasons.append(f"nothing in the premise gives {', '.join(missing[:MAX_NAMED])}")
    return Proof(score, (*reasons,) or ("no safe steps lead from the premise to the hypothesis",))


def _is_left_open(premise: Passage, hypothesis: Passage, verb: Term) -> bool:
    own = premise.tree[premise.places[verb.key]]
    is_open = own.tag_[:2] == "VB" and premise.statuses.status(own) == UNCERTAIN
    return is_open and hypothesis.statuses.status(verb.word) != UNCERTAIN


def _covered(lexicon: Lexicon, premise: Passage, hypothesis: Passage, term: Term) -> float:
    if term.kind != NOUN:
        if term.key not in premise.traces.above:
            return 0.0
        keys = premise.keys_by_kind.get(term.kind, ())
        return max((lexicon.word_under(key, term.key, term.kind) for key in keys), default=0.0)
    senses, kinds = hypothesis.meaning[term.word].senses, premise.kinds
    if kinds.keys().isdisjoint(senses) or term.is_name:
        return 0.0
    return min(1.0, sum([chance * kinds.get(sense, 0) for sense, chance in senses.items()]))
