"""The chance that a hypothesis rephrases what a sentence of the premise says."""

from dataclasses import dataclass
from itertools import product, starmap

from ...graph.knowledge import Knowledge
from ...graph.scoring.model import Scorer
from ...graph.scoring.spelling import DROPPED, LETTERS
from ..proving.verdict import Proof
from .alignment import Alignment, align
from .doubts import doubted
from .statement import Statement

Readings = list[list[Statement]]  # what `read_statements` gives for a Doc


def alignments(premise: Readings, hypothesis: Readings) -> list[Alignment]:
    """At most one for each sentence of the premise. The hypothesis must be a single sentence."""
    if len(hypothesis) != 1:
        return []
    found = []
    for sentence in premise:
        pairs = product(sentence, hypothesis[0])
        if aligned := list(filter(None, starmap(align, pairs))):
            found.append(max(aligned, key=_size))
    return found


def _size(alignment: Alignment) -> tuple[int, float, int]:
    shared = alignment.participants
    return len(shared), alignment.fit, sum(len(own.new.keys) for own in shared)


@dataclass
class Rephraser:
    knowledge: Knowledge

    def __call__(self, premise: Readings, hypothesis: Readings) -> Proof | None:
        """None without a scorer, or if the hypothesis has details that the premise lacks."""
        scorer = self.knowledge.scorer
        if scorer is None or not (found := alignments(premise, hypothesis)):
            return None
        allowed = (own for own in found if not self._is_banned(scorer, own))
        return max((_scored(scorer, own) for own in allowed), default=None)

    def _is_banned(self, scorer: Scorer, alignment: Alignment) -> bool:
        """What the user has banned between two verbs, the scorer must not bring back."""
        if not self.knowledge.rules:
            return False
        sides = scorer.evidence.side
        old, new = sides[alignment.premise].predicate, sides[alignment.hypothesis].predicate
        return self.knowledge.may_be_banned(old.lemma, new.content)


def _scored(scorer: Scorer, alignment: Alignment) -> Proof:
    chance = scorer.chance(alignment.premise, alignment.hypothesis)
    chance = doubted(chance, alignment, scorer.evidence) * alignment.fit
    old, new = (own.replace(DROPPED, "...") for own in (alignment.premise, alignment.hypothesis))
    names = (own.new.text for own in alignment.participants)
    cast = ", ".join(f"{letter} = {name}" for letter, name in zip(LETTERS, names, strict=False))
    step = f"the scorer gives {chance:.0%} that '{old}' entails '{new}' ({cast})"
    return Proof(chance, (step,))
