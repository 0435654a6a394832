"""Turning one sentence into the other, word by word, by edits that their places allow.

This needs only the direction of each edit, so it survives most faults of the parser.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import count

from ...reading.status.verb_words import STATIVE_VERBS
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


def by_edits(
    lexicon: Lexicon, old: Stretches, new: Stretches, *, is_affirmed: bool = False
) -> Proof:
    """There is no search if the hypothesis needs a word that nothing in the premise leads to."""
    for place, traces in new.content:
        if not traces.meets(old.traces) and (is_affirmed or place not in _optional(new)):
            return FAILED
    return Editor(lexicon, old, new, is_affirmed).proof()


def _optional(sentence: Stretches) -> set[int]:
    if sentence.optional is None:
        stretches = (own for n in range(len(sentence.terms)) for own in sentence.starting_at(n))
        # One without a direction may get that of the other sentence.
        free = (own for own in stretches if not own.direction or _put_in(sentence, own).score)
        sentence.optional = {n for own in free for n in range(own.start, own.end)}
    return sentence.optional


@dataclass
class Editor:
    """An affirmed hypothesis has lost its negation, so only the premise's directions count."""

    lexicon: Lexicon
    old: Stretches
    new: Stretches
    is_affirmed: bool

    def proof(self) -> Proof:
        """The likeliest series of edits."""
        goal, order = (len(self.old.terms), len(self.new.terms)), count()
        waiting, seen = [(-1.0, 0, (0, 0, KEPT), CERTAIN)], set[tuple[int, int, int]]()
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
                yield own.end, j, DROPPED, _left_out(old, _placed(old, own, new, second))
        if second and last != DROPPED and not self.is_affirmed:
            for own in new.starting_at(j):
                yield i, own.end, ADDED, _put_in(new, _placed(new, own, old, first))
        if first and first.amount and not (second and second.amount):
            yield i + 1, j, last, self._amounts(first, None)
        if second and second.amount and not (first and first.amount):
            yield i, j + 1, last, self._amounts(None, second)
        if first and second:
            yield i + 1, j + 1, KEPT, self._replaced(first, second)
            if first.key != second.key:
                yield from self._longer_words(i, j)
                yield from self._aspects(i, j)

    def _replaced(self, first: Term, second: Term) -> Proof:
        if first.text.lower() == second.text.lower() and first.key == second.key:
            return CERTAIN
        if AMOUNT in (first.kind, second.kind):
            return self._amounts(first, second) if first.kind == second.kind else FAILED
        old, new = self.old.passage, self.new.passage
        if first.word.lower_ == second.word.lower_ and len(first.words) == len(second.words):
            return CERTAIN
        direction = joint_direction(old.direction[first.word], new.direction[second.word])
        if self.is_affirmed:
            direction = old.direction[first.word]
        elif first.key == "never":
            direction = old.place[first.word.head]
        counted = new.amount_of.get(second.word)
        if second.kind == NOUN and counted and counted.amount == DEFINITE:
            proof = self.lexicon.definite_step(Mention(old, first), Mention(new, second), direction)
        else:
            proof = self.lexicon.step(Mention(old, first), Mention(new, second), direction)
        return proof.then(_agreement(first, second, direction)) if proof.score else proof

    def _aspects(self, i: int, j: int) -> Iterator[Move]:
        """ "is riding" for "rides", or for "riding" in a caption that has no finite verb."""
        old, new = self.old.terms, self.new.terms
        if old[i].key == "be" and (self.is_affirmed or old[i].form == "present"):
            if self.new.is_caption:
                yield i + 1, j, KEPT, CERTAIN
            elif _is_doing(old, i) and new[j].form == "present":
                yield (
                    i + 2,
                    j + 1,
                    KEPT,
                    self._replaced(replace(old[i + 1], form="present"), new[j]),
                )
        if new[j].key == "be" and new[j].form == "present":
            if self.old.is_caption or (old[i].form == "ing" and _is_doing(new, j)):
                yield i, j + 1, KEPT, Proof(0.95)
            if _is_doing(new, j) and old[i].form == "present" and old[i].key not in STATIVE_VERBS:
                doing = self._replaced(replace(old[i], form="ing"), new[j + 1])
                yield i + 1, j + 2, KEPT, doing.times(0.9)

    def _longer_words(self, i: int, j: int) -> Iterator[Move]:
        """ "hot dog" for "sandwich", and "bird cage" for "birdcage"."""
        old, new = self.old.terms, self.new.terms
        is_joined = old[i].key.startswith(new[j].key) or new[j].key.startswith(old[i].key)
        for a, b in ((2, 1), (1, 2)) if is_joined else ():
            spelled = (
                "".join(t.text.lower() for t in own) for own in (old[i : i + a], new[j : j + b])
            )
            if i + a <= len(old) and j + b <= len(new) and len(set(spelled)) == 1:
                yield i + a, j + b, KEPT, CERTAIN
        ends = self.old.listed_nouns.get(i, i), self.new.listed_nouns.get(j, j)
        if ends != (i, j) and old[ends[0]].key != new[ends[1]].key:
            yield ends[0] + 1, ends[1] + 1, KEPT, self._replaced(old[ends[0]], new[ends[1]])

    def _amounts(self, first: Term | None, second: Term | None) -> Proof:
        """A noun without an amount stands for some."""
        places, amounts, texts = [], list[Amount](), []
        for own, term in ((self.old, first), (self.new, second)):
            amounts.append(term.amount if term and term.amount else SOME)
            texts.append(own.passage.counted(term) if term else "some")
            if term and not (self.is_affirmed and own is self.new):
                places.append(own.passage.place[term.noun or term.word])
        is_bare = any(term and not term.noun for term in (first, second))
        if is_bare and not (first and second):
            return FAILED
        place = joint_direction(places[0], places[-1]) if places else 1
        return amount_step(amounts[0], amounts[1], place, (texts[0], texts[1]))


def _is_doing(terms: list[Term], be: int) -> bool:
    return be + 1 < len(terms) and terms[be + 1].form == "ing"


def _agreement(first: Term, second: Term, direction: float) -> Proof:
    """That a change of tense or number does no harm."""
    if first.form == second.form:
        return CERTAIN
    if VERB in (first.kind, second.kind):
        is_alike = {first.form, second.form} == {"present", ""}
        return Proof(0.95) if is_alike else step(0.3, "the verbs differ in tense or voice")
    if second.form == "plural" and direction >= 0:
        return step(0.5, f"the premise speaks of only one '{first.text}'")
    return Proof(0.97)


def _placed(sentence: Stretches, own: Stretch, other: Stretches, term: Term | None) -> Stretch:
    """In "their worst mistakes", the adjective itself takes the noun's direction away."""
    is_before = term and own.end < len(sentence.terms) and sentence.terms[own.end].key == term.key
    if own.direction or term is None or not is_before or term.kind != NOUN:
        return own
    return own._replace(direction=0.85 * other.passage.direction[term.word])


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
