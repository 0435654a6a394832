"""Reasons to trust the scorer less. It judges loosely, and a wrong "entailment" costs most."""

from ...graph.scoring.evidence import Evidence
from ...graph.scoring.predicate import COPULAR, LIGHT, MODALITIES, UNREALISED, Predicate
from ...graph.scoring.spelling import DROPPED
from ...reading.status.verb_words import ATTITUDE_VERBS
from ...words import word_set
from ..proving.narrowing import NOT_SO
from .alignment import Alignment

# What is left of a chance if the premise only says that it may be so, or that it is not quite so.
MODAL, UNREAL = 0.55, 0.35
# Without support, chances above the first are squeezed below the second.
UNSQUEEZED, UNSUPPORTED = 0.4, 0.58
SHORT_OF = NOT_SO | ATTITUDE_VERBS | word_set("avoid cease deputy quit stop vice")


def doubted(chance: float, alignment: Alignment, evidence: Evidence) -> float:
    pair = alignment.premise, alignment.hypothesis
    old, new = (evidence.side[own].predicate for own in pair)
    if not (alignment.keeps_time and evidence.supports(*pair)) or _loses_a_noun(
        alignment, old, new
    ):
        slope = (UNSUPPORTED - UNSQUEEZED) / (1 - UNSQUEEZED)
        chance = min(chance, UNSQUEEZED + slope * (chance - UNSQUEEZED))
    lost, governing = old.marks - new.marks, set(old.content[:-1]) - set(new.content)
    if not lost.isdisjoint(UNREALISED) or not governing.isdisjoint(SHORT_OF):
        return chance * UNREAL
    return chance if lost.isdisjoint(MODALITIES) else chance * MODAL


def _loses_a_noun(alignment: Alignment, old: Predicate, new: Predicate) -> bool:
    """Meeting the brother of Tom is not meeting Tom, and killing him is not dying."""
    if len(new.order) == 1:
        return DROPPED in alignment.premise
    is_own_verb = old.lemma not in LIGHT and COPULAR not in old.marks and len(old.content) > 1
    return is_own_verb and old.content[0] in new.content and old.head not in new.content
