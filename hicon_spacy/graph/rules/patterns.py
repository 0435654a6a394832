"""One side of a rule, such as "X gives Y Z:food": a verb, and what fills each function."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ...errors import HiconError
from ...reading.frames import OBJECT, RECIPIENT, SUBJECT, THAT
from ...words import word_set
from .verbs import Verbs

PARTICLES = word_set("ahead apart aside away back down forward off out together up")
PREPOSITIONS = word_set(
    """about above across after against along among around as at before behind below beside between
    beyond by for from in inside into like near of on onto outside over past that through to toward
    towards under until upon via with within without"""
)
ARTICLES = word_set("a an the some")
AUXILIARIES = word_set("can could may might must shall should will would")
VARIABLE = re.compile(r"([A-Zw-z])(?::(.+))?")
WORD = re.compile(r"[^\W\d_]+(?:['-]\w+)*")


class Filler(NamedTuple):
    variable: str = ""
    kind: str = ""  # as it is written after the variable
    concepts: tuple[str, ...] = ()  # the ids that `kind` may mean
    words: tuple[str, ...] = ()  # in place of a variable

    @property
    def is_narrow(self) -> bool:
        return bool(self.kind or self.words)


class Pattern(NamedTuple):
    lemma: str  # with any fixed words after the verb
    slots: dict[str, Filler]  # by function in the active voice, in sentence order


@dataclass
class PatternReader:
    """Words may be read in two ways ("Y is cleaned", "X turns on Y"): the likelier comes first."""

    verbs: Verbs
    lemmas: Container[str]  # of the shipped graph, which show that "turn on" is a phrasal verb
    concepts: Callable[[str], list[str]]

    def premises(self, words: list[str]) -> list[Pattern]:
        return list(self._readings(words, self._premise_slots))

    def hypotheses(self, words: list[str]) -> list[Pattern]:
        return list(self._readings(words, self._hypothesis_slots))

    def _readings(
        self, words: list[str], read: Callable[[str, list[str]], Iterator[Pattern]]
    ) -> Iterator[Pattern]:
        if len(words) < 2 or not VARIABLE.fullmatch(words[0]) or VARIABLE.fullmatch(words[1]):
            raise HiconError(
                f"'{' '.join(words)}' must start with a letter and a verb, as in 'X cleans Y'."
            )
        for word in words:
            if not (VARIABLE.fullmatch(word) or WORD.fullmatch(word)):
                raise HiconError(f"'{word}' is neither a word nor a letter such as X or Y:food.")
        subject, verb = self._variable(words[0]), self.verbs.lemma(words[1].lower())
        rest = [word if VARIABLE.fullmatch(word) else word.lower() for word in words[2:]]
        if words[1].lower() in AUXILIARIES or (verb == "be" and _is_progressive(rest)):
            raise HiconError(f"write '{' '.join(words)}' in the simple present: 'X cleans Y'.")
        passive = self.verbs.of_participle(rest[0]) if verb == "be" and rest else None
        has_agent = len(rest) > 2 and rest[-2] == "by" and VARIABLE.fullmatch(rest[-1])
        if not (passive and has_agent):
            for lemma, slots in read(verb, rest):
                yield Pattern(lemma, {SUBJECT: subject} | slots)
        if passive:
            agent = {SUBJECT: self._variable(rest[-1])} if has_agent else {}
            for lemma, slots in read(passive, rest[1:-2] if has_agent else rest[1:]):
                yield Pattern(
                    lemma, agent | {RECIPIENT if OBJECT in slots else OBJECT: subject} | slots
                )

    def _variable(self, word: str) -> Filler:
        letter, _, kind = word.partition(":")
        kind = kind.strip('"')
        return Filler(letter.upper(), kind, tuple(self.concepts(kind)) if kind else ())

    def _premise_slots(self, verb: str, rest: list[str]) -> Iterator[Pattern]:
        if verb == "be" and len(rest) == 1 and not VARIABLE.fullmatch(rest[0]):
            yield Pattern(f"be {rest[0]}", {})
            yield Pattern("be", self._slots(rest))  # "X is money"
            return
        for place in (0, -1) if rest else ():
            word = rest[place]
            if word in PARTICLES or (word in PREPOSITIONS and not (place and len(rest) == 1)):
                others = rest[:-1] if place else rest[1:]
                yield Pattern(f"{verb} {word}", self._slots(others))
                if place or not others:
                    return
        yield Pattern(verb, self._slots(rest))

    def _hypothesis_slots(self, verb: str, rest: list[str]) -> Iterator[Pattern]:
        first = next((i for i, word in enumerate(rest) if VARIABLE.fullmatch(word)), len(rest))
        fixed, rest = rest[:first], rest[first:]
        if rest and rest[-1] in PARTICLES | PREPOSITIONS and not fixed:  # "X gives Y up"
            fixed, rest = rest[-1:], rest[:-1]
        elif rest and fixed and fixed[-1] in PREPOSITIONS:
            if " ".join([verb, *fixed]) in self.lemmas:
                yield Pattern(" ".join([verb, *fixed]), self._slots(rest))
                return
            fixed, rest = fixed[:-1], [fixed[-1], *rest]
        slots = self._slots(rest)
        for filler in slots.values():
            if filler.words:
                raise HiconError(
                    f"after '=>', fixed words such as '{' '.join(filler.words)}' must come "
                    "right after the verb, as in 'X pays money to Y'."
                )
        yield Pattern(" ".join([verb, *fixed]), slots)

    def _slots(self, words: list[str]) -> dict[str, Filler]:
        found: list[tuple[str, Filler]] = []
        function = ""
        for place, word in enumerate(words):
            if VARIABLE.fullmatch(word):
                found.append((function, self._variable(word)))
                function = ""
            elif not function and (word in PREPOSITIONS or (word in PARTICLES and not place)):
                function = THAT if word == "that" else word
            elif found and found[-1][1].words and not function:
                found[-1] = found[-1][0], Filler(words=(*found[-1][1].words, word))
            else:
                found.append((function, Filler(words=(word,))))
                function = ""
        bare = sum(not function for function, _ in found)
        functions = iter([RECIPIENT, OBJECT] if bare > 1 else [OBJECT])
        slots = {function or next(functions, OBJECT): filler for function, filler in found}
        if function or len(slots) < len(found):
            raise HiconError(
                f"cannot tell what '{' '.join(words)}' is to the verb. It may have two objects, "
                "and each preposition once, with something after it."
            )
        return slots


def _is_progressive(rest: list[str]) -> bool:
    """ "X is cleaning Y", but not "X is boring"."""
    return len(rest) > 1 and rest[0].endswith("ing") and bool(VARIABLE.fullmatch(rest[1]))
