"""A score for a pair without a proof: how much of the hypothesis the premise speaks of."""

from itertools import pairwise

from .lexicon import Lexicon
from .passage import Passage
from .terms import CONTENT, NOUN, Term
from .verdict import Proof

AUXILIARIES = ("be", "do", "have")
# Roughly the share of entailments among such pairs when the premise has every word in the same
# order; and what is left of it by each word that is new, and by each that is out of order.
COVERED, NEW_WORD, MOVED = 0.45, 0.35, 0.55
OTHER_SIGN = 0.1
MAX_NAMED = 5


def nearness(lexicon: Lexicon, premise: Passage, hypothesis: Passage) -> Proof:
    score, missing, places = COVERED, [], []
    for term in hypothesis.terms:
        if term.kind not in CONTENT or term.key in AUXILIARIES:
            continue
        if term.key in premise.places:
            places.append(premise.places[term.key])
            continue
        chance = _covered(lexicon, premise, hypothesis, term)
        score *= NEW_WORD + (1 - NEW_WORD) * chance
        if chance < 0.5:
            missing.append(f"'{term.text}'")
    score *= MOVED ** sum(second < first for first, second in pairwise(places))
    if premise.is_negative != hypothesis.is_negative:
        score *= OTHER_SIGN
    if missing:
        return Proof(score, (f"nothing in the premise gives {', '.join(missing[:MAX_NAMED])}",))
    return Proof(score, ("no safe steps lead from the premise to the hypothesis",))


def _covered(lexicon: Lexicon, premise: Passage, hypothesis: Passage, term: Term) -> float:
    if term.kind != NOUN:
        keys = premise.keys_by_kind.get(term.kind, ())
        return max((lexicon.word_under(key, term.key, term.kind) for key in keys), default=0.0)
    if term.is_name:
        return 0.0
    senses = hypothesis.meaning[term.word].senses.items()
    return min(1.0, sum(chance * premise.kinds.get(sense, 0) for sense, chance in senses))
