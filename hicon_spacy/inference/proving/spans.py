"""The stretches of a sentence that can be left out, by its parse or else by its tags alone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ...reading.grammar import FINITE_TAGS
from ...reading.heads import PARTITIVES
from ...reading.tree import Word
from ...words import word_set
from .narrowing import IDLE, UNDOING, before_noun, is_aside, is_joint, narrows, shares_amount
from .passage import CLOTHING, Passage
from .prepositions import PLACES
from .terms import ADJ, ADV, AMOUNT, CONTENT, NOUN, PREPOSITION, PRONOUN, VERB, Term
from .traces import Traces, joined
from .verdict import LEAST_CHANCE

PHRASES = word_set(
    """acl advcl advmod agent amod appos compound dative dobj intj nmod npadvmod poss prep prt
    relcl xcomp ccomp oprd parataxis"""
)
JOINERS = {"and": 1, "but": 1, "or": -1, "nor": -1}
# What the tags alone suggest is less sure than what the parse shows.
BY_TAGS = 0.88
LONGEST_PHRASE = 25


class Stretch(NamedTuple):
    """Terms from `start` up to `end`, which narrow the sentence with this chance."""

    start: int
    end: int
    chance: float
    direction: float  # turned round for an alternative, which widens
    is_free: bool = False


class Stretches:
    def __init__(self, passage: Passage, terms: list[Term]) -> None:
        self.passage, self.terms = passage, terms
        self.is_caption = not any(term.word.tag_ in FINITE_TAGS for term in terms)
        self._places = [term.word.i for term in terms]
        self._found: dict[int, list[Stretch]] = {}
        self.optional: set[int] | None = None  # the terms that an edit may add, once that is asked

    @cached_property
    def _heads(self) -> dict[int, list[Word]]:
        """By the term that opens their phrase."""
        found: dict[int, list[Word]] = {}
        for word in self.passage.tree[self._places[0] : self._places[-1] + 1]:
            found.setdefault(self._first(word.left_edge), []).append(word)
        return found

    @cached_property
    def traces(self) -> Traces:
        is_whole = self.terms == self.passage.terms
        return self.passage.traces if is_whole else self.passage.traces_in(self.terms)

    @cached_property
    def content(self) -> list[tuple[int, Traces]]:
        """By place, last first. An edit can pass over "be", and over the "hot" of "hot dog"."""
        inner = {n for first, last in self.listed_nouns.items() for n in range(first, last)}
        pairs, found = joined(self.terms), []
        for n, term in enumerate(self.terms):
            if term.kind in CONTENT and term.key != "be" and n not in inner:
                own, above = self.passage.traces_of[term]
                found.append((n, Traces(own.union(pairs[max(n - 1, 0) : n + 1]), above)))
        return found[::-1]

    def _first(self, word: Word) -> int:
        return bisect_left(self._places, word.i)

    def _after(self, word: Word) -> int:
        return bisect_right(self._places, word.i)

    @cached_property
    def listed_nouns(self) -> dict[int, int]:
        """From the first term of each listed noun of several words to its last."""
        nouns = ((n, term.word) for n, term in enumerate(self.terms) if term.kind == NOUN)
        listed = ((n, self.passage.listed_words(noun)) for n, noun in nouns)
        return {self._first(words[0]): n for n, words in listed if words}

    def starting_at(self, start: int) -> list[Stretch]:
        if start not in self._found:
            parsed = [*self._parsed(start), *self._conjuncts(start)]
            ends = {own.end for own in parsed}
            tagged = [own for own in self._tagged(start) if own.end not in ends]
            self._found[start] = [own for own in parsed + tagged if own.chance >= LEAST_CHANCE]
        return self._found[start]

    def _parsed(self, start: int) -> Iterator[Stretch]:
        passage, term = self.passage, self.terms[start]
        if term.key in IDLE or term.word.dep_ == "preconj" or _is_plain_that(term):
            yield Stretch(start, start + 1, 1, 1, is_free=True)
            return
        if term.kind == PRONOUN and term.word.tag_ == "PRP$":
            yield Stretch(start, start + 1, 0.98, passage.direction[term.word.head])
        for word in self._heads.get(start, ()):
            if word.dep_ in PHRASES and word.tag_ != "PRP$" and passage.term_of.get(word):
                if passage.term_of[word].kind == AMOUNT and not word.rights:
                    continue
                is_own = word.dep_ == "advcl" and passage.statuses.reading(word).is_finite
                direction = passage.place[word] if is_own else _of_modifier(passage, word)
                end, chance = self._after(word.right_edge), narrows(passage, word)
                yield Stretch(start, end, chance, direction, is_aside(word))
        if term.kind == NOUN and self._key(start + 1) == "of" and self._measures(term.word):
            for end in self._through_article(start + 2):
                yield Stretch(start, end, 0.95, passage.direction[term.word])

    def _measures(self, noun: Word) -> bool:
        inner = [word for word in noun.nbor().rights if word.dep_ == "pobj"]
        return noun.lemma_ in PARTITIVES or any(word in self.passage.contents for word in inner)

    def _through_article(self, end: int) -> list[int]:
        return [end, end + 1] if self._key(end) == "the" else [end]

    def _key(self, index: int) -> str:
        return self.terms[index].key if index < len(self.terms) else ""

    def _conjuncts(self, start: int) -> Iterator[Stretch]:
        """ "and pears" or "apples and", in "apples and pears"."""
        passage, terms = self.passage, self.terms
        word = terms[start].word
        if word.lower_ in JOINERS and start:
            later = [own for own in word.head.rights if own.dep_ == "conj" and own > word]
            for last in later[:1] or word.doc[word.i + 1 : word.i + 2]:
                end = self._after(last.right_edge)
                yield self._conjunct(start, end, word.head, last, JOINERS[word.lower_])
            return
        for first in dict.fromkeys((word, *self._heads.get(start, ()), max(word, word.head))):
            joiner = next((own for own in first.rights if own.lower_ in JOINERS), None)
            second = next((own for own in first.rights if own.dep_ == "conj"), None)
            if joiner is None or second is None or not joiner < second:
                continue
            is_clause = first.tag_[:2] == "VB" and first is not word
            if not is_clause or passage.statuses.reading(second).subject is not None:
                sign = JOINERS[joiner.lower_]
                yield self._conjunct(start, self._after(joiner), first, second, sign)

    def _conjunct(self, start: int, end: int, first: Word, second: Word, sign: int) -> Stretch:
        passage = self.passage
        if second.tag_[:2] == "VB":
            direction = passage.place[second]
            if direction > 0 and self._shares_operator(first, second):
                direction = passage.direction[first]
        elif sign < 0 and shares_amount(first, second):
            direction = passage.direction[first]
        else:  # "every man and woman" is every man and every woman
            counted = passage.amount_of.get(first)
            is_open = counted and counted.amount and not counted.amount.low
            direction = passage.direction[first] if is_open else passage.place[first]
        return Stretch(start, end, 0.3 if is_joint(first) else 0.97, sign * direction)

    def _shares_operator(self, first: Word, second: Word) -> bool:
        clause = self.passage.statuses.reading(second)
        return clause.subject is None and not clause.is_finite and not clause.negations

    def _tagged(self, start: int) -> Iterator[Stretch]:
        passage, terms = self.passage, self.terms
        term, word = terms[start], terms[start].word
        if term.key in UNDOING or term.kind == AMOUNT:
            return
        following = terms[start + 1] if start + 1 < len(terms) else None
        before = terms[start - 1] if start else None
        is_participle = term.kind == VERB and term.form in ("past", "ing")
        is_nominal = following and (following.kind == NOUN or following.word.dep_ == "amod")
        if following and is_nominal and following.word.i == word.i + 1:
            is_inside = before is None or before.kind in (AMOUNT, ADJ, PREPOSITION)
            if term.kind in (ADJ, NOUN) or (is_participle and is_inside):
                chance = before_noun(passage, word) * BY_TAGS
                yield Stretch(start, start + 1, chance, passage.direction[following.word])
        if term.kind == ADV and word.head is not word:
            chance = narrows(passage, word) * BY_TAGS
            yield Stretch(start, start + 1, chance, _of_modifier(passage, word))
        is_on_noun = before is not None and before.kind == NOUN
        # "a man sitting in the room" is a man in the room.
        if is_on_noun and word.dep_ == "acl" and following and following.key in PLACES:
            yield Stretch(start, start + 1, BY_TAGS, _of_modifier(passage, word))
        opens = word.dep_ in PHRASES or (word.head.dep_ == "relcl" and word is word.head.left_edge)
        if before and opens and (term.kind == PREPOSITION or is_on_noun and term.kind != NOUN):
            head = word if word.dep_ in PHRASES else word.head
            chance = narrows(passage, head) * BY_TAGS
            for end in self._phrase_ends(start, head):
                yield Stretch(start, end, chance, _of_modifier(passage, head))

    def _phrase_ends(self, start: int, head: Word) -> Iterator[int]:
        """Where a phrase may end, if the parser has made it too long or too short."""
        terms = self.terms
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(terms))):
            term, last = terms[end], terms[end - 1]
            if term.key in UNDOING or (last.word.tag_ in FINITE_TAGS and last.word > head):
                return
            is_complete = last.kind in (NOUN, PRONOUN, ADV) or last.word is head
            if not is_complete or term.word.i <= head.i:
                continue
            if term.word.tag_ in FINITE_TAGS or term.key in JOINERS:
                yield end
                return
            if self._is_circumstance(term) and terms[start].key != "of" or term.form == "ing":
                yield end
        rest = terms[start : start + LONGEST_PHRASE]
        if rest[-1] is terms[-1] and not any(t.word.tag_ in FINITE_TAGS for t in rest[3:]):
            yield len(terms)

    def _is_circumstance(self, term: Term) -> bool:
        """It opens a phrase that may belong to the verb as well as to the noun before it."""
        word = term.word
        if term.kind != PREPOSITION:
            return any(
                own.dep_ == "npadvmod" and own.left_edge is word for own in (word, word.head)
            )
        worn = (self.passage.is_a(own, CLOTHING) for own in word.rights)
        return term.key not in ("of", "with") and not any(worn)


def _of_modifier(passage: Passage, word: Word) -> float:
    """That of the word that it modifies, unless it stands before a negation that it escapes."""
    direction = passage.direction[word.head]
    is_fronted = word.head.tag_[:2] == "VB" and word.left_edge is word.head.left_edge
    return passage.place[word] if is_fronted and word.dep_ != "advmod" else direction


def _is_plain_that(term: Term) -> bool:
    return term.word.lower_ == "that" and term.word.dep_ == "mark"
