"""Clauses of time, reason and manner, and clauses that serve as a subject or an object."""

from ..events import Status
from .cue_words import FACT_MARKS, TIME_MARKS
from .readings import ASSERTED, NEGATED, UNCERTAIN, Reading, asserted_if
from .verb_words import CLAIM_VERBS, INTERRUPTING_VERBS, SIGNATURES

PARTICIPLE_MARKS = FACT_MARKS | {"after", "once", "when"}


def adverbial(clause: Reading, above: Reading) -> Status:
    verb = clause.word
    if verb is above.condition or not above.is_writers:
        return UNCERTAIN
    if clause.is_infinitive:  # a purpose, except in "only to find it closed"
        is_outcome = verb.left_edge.lower_ == "only" and verb.left_edge.i > above.word.i
        return asserted_if(is_outcome and above.status == ASSERTED and above.is_past)
    return _finite(clause, above) if clause.is_finite else _participle(clause, above)


def _finite(clause: Reading, above: Reading) -> Status:
    openers, host = clause.openers, above.host or above
    if not openers:  # "did what she was told"
        first = clause.word.left_edge
        if first.lower_ == "which":
            return asserted_if(above.status != UNCERTAIN)
        is_free = first.lower_ == "what" or first.tag_[:1] != "W" and not clause.is_inverted
        return asserted_if(is_free and above.status == ASSERTED and above.lemma not in CLAIM_VERBS)
    opener = openers[0]
    if opener in TIME_MARKS:
        if opener == "before" and (above.status != ASSERTED or above.lemma in INTERRUPTING_VERBS):
            return UNCERTAIN
        # In "would pay when she had sold it" the past is a future seen from the past.
        is_ahead = host.auxiliary is not None and host.auxiliary.lower_ in ("would", "'d", "’d")
        is_ahead |= (host.is_modal or above is not host) and opener != "when"
        is_dated = opener == "when" and host.is_past and not clause.is_perfect and _is_free(host)
        is_real = above.status != UNCERTAIN or ((_is_stated(host) or is_dated) and not is_ahead)
        return asserted_if(clause.is_past and is_real and (above.is_past or not clause.is_perfect))
    if opener == "for":  # "He stayed, for he was ill"
        return asserted_if(clause.is_past and _is_stated(host))
    if opener in ("so", "that", "like"):  # a result only in the past; else a purpose or a likeness
        is_result = opener != "like" and clause.is_past and above.lemma not in CLAIM_VERBS
        is_result &= len(openers) == 1 or clause.word.left_edge.nbor(-1).text == ","
        return asserted_if(is_result and above.status == ASSERTED and above.is_past)
    if opener == "than":  # "took longer than we had planned"
        is_compared = clause.is_past and len(openers) == 1 and clause.word.nbor(-1).lower_ != "ever"
        return asserted_if(is_compared and above.status == ASSERTED)
    if opener not in FACT_MARKS or openers[1:2] in (("if",), ("though",)):
        return UNCERTAIN
    if above.status != UNCERTAIN:
        return ASSERTED
    is_reason = opener not in ("as", "where", "while", "whilst", "how")
    is_comment = opener == "as" and clause.lemma in CLAIM_VERBS  # "as you say"
    return asserted_if(_is_stated(host) and (is_reason or is_comment or clause.is_past))


def _is_stated(clause: Reading) -> bool:
    """Whatever doubt there is comes from the clause itself, and spares those beside it."""
    return clause.footing == ASSERTED and clause.condition is None


def _is_free(clause: Reading) -> bool:
    """Neither a condition nor bound by one."""
    is_condition = clause.above is not None and clause.above.condition is clause.word
    return clause.condition is None and not is_condition and not clause.is_modal


def _participle(clause: Reading, above: Reading) -> Status:
    verb = clause.word
    if verb.left_edge.lower_ in ("rather", "than", "instead"):
        return NEGATED if above.status == ASSERTED else UNCERTAIN
    if verb.tag_ not in ("VBG", "VBN") or not PARTICIPLE_MARKS.issuperset(clause.openers):
        return UNCERTAIN
    if "as" in clause.openers and clause.lemma not in CLAIM_VERBS and verb.tag_ == "VBG":
        return UNCERTAIN  # "described him as running away"
    if above.status != ASSERTED:
        is_fronted = verb.i < above.word.i and (above.status == NEGATED or verb.tag_ == "VBN")
        is_given = clause.is_perfect or clause.openers == ("as",)
        is_given |= is_fronted and not clause.openers and not above.is_modal
        return asserted_if(is_given and _is_stated(above.host or above))
    complement = above.complement
    # After a complement it may belong to what was only planned or said, unless it says more.
    is_clear = complement is None or complement.i > verb.i or clause.lemma in CLAIM_VERBS
    is_clear |= any(key in SIGNATURES for key in (("ing", above.lemma), ("bare", above.lemma)))
    return asserted_if(is_clear)


def gerund(clause: Reading, above: Reading) -> Status:
    """ "Selling the farm ruined him", but not "Selling it was impossible"."""
    is_real = above.status == ASSERTED and above.is_past and not above.is_passive
    has_effect = above.object is not None or above.lemma in ("help", "make")
    return asserted_if(is_real and has_effect and above.lemma not in ("mean", "need", "require"))
