"""Finding the participants that two statements share, and spelling what each says of them."""

from math import prod
from typing import NamedTuple

from ...graph.scoring.predicate import PARTICLES
from ...graph.scoring.spelling import DROPPED, LETTERS
from ...reading.grammar import SUBJECTS
from .phrases import DOUBTFUL, EXACT, Phrase
from .statement import Statement

LONGEST_PREDICATE = 9


class Shared(NamedTuple):
    old: Phrase  # in the premise
    new: Phrase
    fit: float


class Alignment(NamedTuple):
    premise: str  # spelled
    hypothesis: str
    participants: list[Shared]  # in the order of their letters
    fit: float  # the chance that the participants carry over
    keeps_time: bool
    is_past: bool  # the hypothesis


def align(premise: Statement, hypothesis: Statement) -> Alignment | None:
    """None if the hypothesis has a participant or a detail that the premise lacks."""
    if any(map(premise.answers_to.isdisjoint, hypothesis.needs)):
        return None
    shared = _shared(premise, hypothesis)
    if not shared or len(shared) > len(LETTERS) or shared[0].old is not premise.subject:
        return None
    end = premise.end_of_predicate(shared[-1].old.end)
    if end is None or _adds_detail(premise, hypothesis, shared):
        return None
    old = _spelled(premise, [own.old for own in shared], end, is_premise=True)
    new = _spelled(hypothesis, [own.new for own in shared], None, is_premise=False)
    if old is None or new is None:
        return None
    # Without a new predicate, the difference lies in something that is not judged here.
    fit = prod(own.fit for own in shared) * (DOUBTFUL if old == new else EXACT)
    is_under_way = premise.is_progressive and not hypothesis.is_progressive
    keeps_time = premise.is_past == hypothesis.is_past and not (is_under_way and premise.is_past)
    return Alignment(old, new, shared, fit, keeps_time, hypothesis.is_past)


def _adds_detail(premise: Statement, hypothesis: Statement, shared: list[Shared]) -> bool:
    """After its last participant, the hypothesis goes on: "ate the soup (quickly)"."""
    last, said = max(own.new.end for own in shared), set(premise.spelled.values())
    tail = (word for i, word in hypothesis.spelled.items() if i >= last and word not in PARTICLES)
    return len(shared) > 1 and not said.issuperset(tail)


def _shared(premise: Statement, hypothesis: Statement) -> list[Shared] | None:
    """In the premise's order."""
    exactly = premise.is_negated or hypothesis.is_negated
    found: list[Shared] = []

    def find(wanted: Phrase, among: list[Phrase], *, exactly: bool = exactly) -> Shared | None:
        free = (
            p for p in among if all(p.end <= f.old.start or f.old.end <= p.start for f in found)
        )
        fits = (Shared(own, wanted, own.fit(wanted, exactly=exactly)) for own in free)
        return max((own for own in fits if own.fit), key=lambda own: own.fit, default=None)

    everything = [premise.subject, *premise.phrases]
    subject = hypothesis.subject
    if not (first := find(subject, everything) or find(subject, premise.tails, exactly=True)):
        return None
    found.append(first)
    for wanted, tail in zip(hypothesis.phrases, [*hypothesis.tails, None], strict=False):
        if tail and (whole := find(tail, [premise.subject], exactly=True)):
            found.append(whole)
            break
        if tail and wanted.is_particular and (whole := find(tail, premise.tails, exactly=True)):
            found.append(whole)
            break
        own = find(wanted, everything, exactly=exactly or tail is not None)
        if own and not (tail and _is_wording(own, premise)):
            found.append(own)
        elif not own and not hypothesis.can_be_wording(wanted, is_last=tail is None):
            return None
    return sorted(found, key=lambda own: own.old.start)


def _is_wording(own: Shared, premise: Statement) -> bool:
    """ "Border" belongs to both "shares a border with" and "has a border with"."""
    is_inside = own.old in premise.phrases[:-1] and premise.spelled.get(own.old.end)
    return bool(is_inside) and not own.new.is_particular


def _spelled(
    statement: Statement, participants: list[Phrase], end: int | None, *, is_premise: bool
) -> str | None:
    places = {
        own.start: (letter, own.end) for letter, own in zip(LETTERS, participants, strict=False)
    }
    last = max(own.end for own in participants)
    if is_premise:
        for own in statement.phrases:
            is_title = statement.spelled.get(own.end) == "of"
            is_object = own.start >= last and not statement.can_be_wording(own, is_last=True)
            if is_object or own.is_particular and not is_title:
                places.setdefault(own.start, (DROPPED, own.end))
    words, resume = [places[statement.subject.start][0]], 0
    for token in statement.rest:
        if end is not None and token.i >= end:
            break
        if token.i < resume:
            continue
        if token.dep_ in SUBJECTS and token.head.i > token.i and token.head.dep_ != "ROOT":
            return None  # another clause starts
        word, resume = places.get(token.i, (statement.spelled[token.i], 0))
        words.append(word)
    words = list(filter(None, words))
    is_said = any(word.islower() for word in words)
    return " ".join(words) if is_said and len(words) <= LONGEST_PREDICATE + 2 else None
