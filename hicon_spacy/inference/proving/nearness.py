"""A score for a pair without a proof: how much of the hypothesis the premise speaks of."""

from .lexicon import Lexicon, Mention
from .statements import Statements
from .terms import ADJ, ADV, NOUN, VERB
from .verdict import Proof

CONTENT = (NOUN, VERB, ADJ, ADV)
# The share of entailments among such pairs, when all is covered; and what each gap leaves of it.
COVERED, GAP = 0.3, 0.3


def nearness(lexicon: Lexicon, premise: Statements, hypothesis: Statements) -> Proof:
    old, new = premise.passage, hypothesis.passage
    score, missing = COVERED, []
    for term in new.terms:
        if term.kind not in CONTENT or term.key in old.keys or term.key in ("be", "do", "have"):
            continue
        wanted = Mention(new, term)
        alike = (Mention(old, own) for own in old.terms if own.kind == term.kind)
        chance = max((lexicon.under(own, wanted) for own in alike), default=0.0)
        score *= GAP + (1 - GAP) * chance
        if chance < 0.5:
            missing.append(f"'{term.text}'")
    if old.is_negative != new.is_negative:
        score *= GAP**2
    if missing:
        return Proof(score, (f"nothing in the premise gives {', '.join(missing[:5])}",))
    return Proof(score, ("no safe steps lead from the premise to the hypothesis",))
