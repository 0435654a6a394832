"""A score for a pair without a proof: how much of the hypothesis the premise speaks of."""

from itertools import pairwise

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


def nearness(lexicon: Lexicon, premise: Passage, hypothesis: Passage) -> Proof:
    score, missing, reasons, places = COVERED, list[str](), [], []
    for term in hypothesis.terms:
        is_number = term.amount is not None and term.amount.kind == NUMBER
        if is_number and term.amount not in premise.amounts or _is_new_modal(premise, term):
            score *= UNLIKELY
            missing.insert(0, f"'{term.text}'")
        if term.kind not in CONTENT or term.key in AUXILIARIES:
            continue
        if term.key in premise.places:
            places.append(premise.places[term.key])
            if term.kind == VERB and _is_left_open(premise, hypothesis, term):
                score *= UNLIKELY
                reasons.append(f"the premise leaves open whether '{term.text}' holds")
            continue
        chance = _covered(lexicon, premise, hypothesis, term)
        score *= NEW_WORD + (1 - NEW_WORD) * chance
        if chance < 0.5:
            missing.append(f"'{term.text}'")
    score *= MOVED ** sum(second < first for first, second in pairwise(places))
    if premise.is_negative != hypothesis.is_negative:
        score *= UNLIKELY
    if missing:
        reasons.append(f"nothing in the premise gives {', '.join(missing[:MAX_NAMED])}")
    return Proof(score, (*reasons,) or ("no safe steps lead from the premise to the hypothesis",))


def _is_new_modal(premise: Passage, term: Term) -> bool:
    return term.word.tag_ == "MD" and term.key not in premise.places


def _is_left_open(premise: Passage, hypothesis: Passage, verb: Term) -> bool:
    own = premise.tree[premise.places[verb.key]]
    is_open = own.tag_[:2] == "VB" and premise.statuses.status(own) == UNCERTAIN
    return is_open and hypothesis.statuses.status(verb.word) != UNCERTAIN


def _covered(lexicon: Lexicon, premise: Passage, hypothesis: Passage, term: Term) -> float:
    if term.kind != NOUN:
        keys = premise.keys_by_kind.get(term.kind, ())
        return max((lexicon.word_under(key, term.key, term.kind) for key in keys), default=0.0)
    if term.is_name:
        return 0.0
    senses = hypothesis.meaning[term.word].senses.items()
    return min(1.0, sum(chance * premise.kinds.get(sense, 0) for sense, chance in senses))
