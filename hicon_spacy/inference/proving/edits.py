"""Turning one sentence into the other, word by word, by edits that their places allow.

This needs only the direction of each edit, so it survives most faults of the parser.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from .amounts import DEFINITE, SOME, Amount, amount_step
from .lexicon import Lexicon, Mention
from .narrowing import added, dropped

from .spans import Stretch, Stretches
from .terms import AMOUNT, NOUN, VERB, Term
from .verdict import CERTAIN, FAILED, LEAST_CHANCE, Proof, step

# What the last edit was. A phrase that goes where another comes is replaced, not left out.
KEPT, DROPPED, ADDED = range(3)
Move = tuple[int, int, int, Proof]
MAX_STATES = 2_000


def joint_direction(first: float, second: float) -> float:
    """Of a place that both sentences have. One parse may show what the other does not."""
    if first * second < 0:
        return 0.0
    if not first or not second:
        return 0.55 * (first + second)
    return max(first, second, key=abs)


class Editor:
    def __init__(self, lexicon: Lexicon, premise: Stretches, hypothesis: Stretches) -> None:
        self.lexicon, self.old, self.new = lexicon, premise, hypothesis

    def proof(self) -> Proof:
        """The likeliest series of edits."""
        goal, order = (len(self.old.terms), len(self.new.terms)), count()
        waiting, seen = [(-1.0, 0, (0, 0, KEPT), CERTAIN)], set()
        while waiting and len(seen) < MAX_STATES:
            _, _, state, proof = heappop(waiting)
            if state[:2] == goal:
                return proof
            if state in seen:
                continue
            seen.add(state)
            for i, j, last, edit in self._moves(*state):
                if (score := proof.score * edit.score) >= LEAST_CHANCE:
                    heappush(waiting, (-score, -next(order), (i, j, last), proof.then(edit)))
        return FAILED

    def _moves(self, i: int, j: int, last: int) -> Iterator[Move]:
        old, new = self.old, self.new
        first = old.terms[i] if i < len(old.terms) else None
        second = new.terms[j] if j < len(new.terms) else None
        if first and last != ADDED:
            for own in old.starting_at(i):
                yield own.end, j, DROPPED, _left_out(old, own)
        if second and last != DROPPED:
            for own in new.starting_at(j):
                yield i, own.end, ADDED, _put_in(new, own)
        if first and first.amount and not (second and second.amount):
            yield i + 1, j, last, self._amounts(first, None)
        if second and second.amount and not (first and first.amount):
            yield i, j + 1, last, self._amounts(None, second)
        if first and second:
            yield i + 1, j + 1, KEPT, self._replaced(first, second)
            if first.key != second.key:
                yield from self._longer_words(i, j)

    def _replaced(self, first: Term, second: Term) -> Proof:
        if first.text.lower() == second.text.lower() and first.key == second.key:
            return CERTAIN
        if AMOUNT in (first.kind, second.kind):
            return self._amounts(first, second) if first.kind == second.kind else FAILED
        old, new = self.old.passage, self.new.passage
        if first.word.lower_ == second.word.lower_ and len(first.words) == len(second.words):
            return CERTAIN
        direction = joint_direction(old.direction[first.word], new.direction[second.word])
        if first.key == "never":
            direction = old.place[first.word.head]
        counted = new.amount_of.get(second.word)
        if second.kind == NOUN and counted and counted.amount == DEFINITE:
            proof = self.lexicon.definite_step(Mention(old, first), Mention(new, second), direction)
        else:
            proof = self.lexicon.step(Mention(old, first), Mention(new, second), direction)
        return proof.times(_agreement(first, second, direction)) if proof.score else proof

    def _longer_words(self, i: int, j: int) -> Iterator[Move]:
        """ "hot dog" for "sandwich", and "bird cage" for "birdcage"."""
        old, new = self.old.terms, self.new.terms
        for a, b in ((2, 1), (1, 2)):
            spelled = ("".join(t.text.lower() for t in own) for own in (old[i:][:a], new[j:][:b]))
            if len(set(spelled)) == 1:
                yield i + a, j + b, KEPT, CERTAIN
        ends = _listed_end(self.old, i), _listed_end(self.new, j)
        if ends != (i, j) and old[ends[0]].key != new[ends[1]].key:
            yield ends[0] + 1, ends[1] + 1, KEPT, self._replaced(old[ends[0]], new[ends[1]])

    def _amounts(self, first: Term | None, second: Term | None) -> Proof:
        """A noun without an amount stands for some."""
        places, amounts, texts = [], list[Amount](), []
        for own, term in ((self.old, first), (self.new, second)):
            amounts.append(term.amount if term and term.amount else SOME)
            texts.append(term.text if term else "some")
            if term:
                places.append(own.passage.place[term.noun or term.word])
        is_bare = any(term and not term.noun for term in (first, second))
        if is_bare and not (first and second):
            return FAILED
        place = joint_direction(places[0], places[-1])
        return amount_step(amounts[0], amounts[1], place, (texts[0], texts[1]))


def _listed_end(sentence: Stretches, start: int) -> int:
    """Of the listed noun that starts with this term."""
    terms = sentence.terms
    for end in range(start + 1, min(start + 3, len(terms))):
        noun = terms[end]
        if noun.kind == NOUN and sentence.passage.listed_words(noun.word)[:1] == terms[start].words:
            return end if terms[start].words else start
    return start


def _agreement(first: Term, second: Term, direction: float) -> float:
    """The chance that a change of tense or number does no harm."""
    if first.form == second.form:
        return 1.0
    if VERB in (first.kind, second.kind):
        return 0.95 if {first.form, second.form} == {"present", ""} else 0.3
    return 0.5 if second.form == "plural" and direction >= 0 else 0.97


def _text(sentence: Stretches, own: Stretch) -> str:
    last = sentence.terms[own.end - 1]
    return sentence.passage.quote(sentence.terms[own.start].word, (last.words or [last.word])[-1])


def _left_out(sentence: Stretches, own: Stretch) -> Proof:
    if own.chance == 1 and own.is_free:
        return CERTAIN
    text = _text(sentence, own)
    if _is_alternative(text):
        return step(own.chance * own.direction, f"the premise covers each case, '{text}' aside")
    return dropped(text, own.chance, own.direction, is_free=own.is_free)


def _put_in(sentence: Stretches, own: Stretch) -> Proof:
    if own.chance == 1 and own.is_free:
        return CERTAIN
    text = _text(sentence, own)
    if _is_alternative(text):
        return step(own.chance * -own.direction, f"'{text}' only adds another possibility")
    return added(text, own.chance, own.direction, is_free=own.is_free)


def _is_alternative(text: str) -> bool:
    return text.startswith(("or ", "nor ")) or text.endswith((" or", " nor"))
