"""Reasons to trust the scorer less. It judges loosely, and a wrong "entailment" costs most."""

from ...graph.scoring.evidence import Evidence
from ...graph.scoring.predicate import COPULAR, LIGHT, MODALITIES, PASSIVE, UNREALISED, Predicate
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
# What these take for granted held before, and holds no more: "leaves", "is in".
ENDINGS = word_set(
    """abandon betray cede depart dismiss divorce donate drop eliminate escape exit expel fire flee
    forget give graduate leave lend lose off out quit recover release relinquish remove resign
    retire return sell separate strip surrender waste widow withdraw"""
)


def doubted(chance: float, alignment: Alignment, evidence: Evidence) -> float:
    pair = alignment.premise, alignment.hypothesis
    old, new = (evidence.side[own].predicate for own in pair)
    is_over = _is_ending(old) and not _is_ending(new) and not alignment.is_past
    is_supported = alignment.keeps_time and not is_over and evidence.supports(*pair)
    if not is_supported or _loses_a_noun(alignment, old, new):
        slope = (UNSUPPORTED - UNSQUEEZED) / (1 - UNSQUEEZED)
        chance = min(chance, UNSQUEEZED + slope * (chance - UNSQUEEZED))
    lost, governing = old.marks - new.marks, set(old.content[:-1]) - set(new.content)
    if not lost.isdisjoint(UNREALISED) or not governing.isdisjoint(SHORT_OF):
        return chance * UNREAL
    return chance if lost.isdisjoint(MODALITIES) else chance * MODAL


def _is_ending(predicate: Predicate) -> bool:
    is_away = "from" in predicate.words and predicate.marks.isdisjoint((COPULAR, PASSIVE))
    return is_away or not ENDINGS.isdisjoint((*predicate.words, *predicate.content))


def _loses_a_noun(alignment: Alignment, old: Predicate, new: Predicate) -> bool:
    """Meeting the brother of Tom is not meeting Tom, and killing him is not dying."""
    if len(new.order) == 1:
        return DROPPED in alignment.premise
    is_own_verb = old.lemma not in LIGHT and COPULAR not in old.marks and len(old.content) > 1
    return is_own_verb and old.content[0] in new.content and old.head not in new.content
