"""Reading the tail of a commonsense assertion as a short hypothesis about the head's parties."""

import re
from itertools import dropwhile
from typing import NamedTuple

from spacy.lang.en.stop_words import STOP_WORDS

from ...reading.frames import INTENSIFIERS, OBJECT, SUBJECT
from ...words import word_set
from .heads import ANYTHING, LINKING_VERBS, Head
from .usage import ARTICLES, PREPOSITIONS, TOKEN, Collocation
from .wordnet import USUAL, VerbSenses

PARTY = re.compile(r"\bperson ?([xy])\b")
SUBJECT_PRONOUNS = word_set("i you he she they we")
OBJECT_PRONOUNS = word_set("him her them person someone")
AUXILIARIES = word_set("that to will would may might can could must also usually probably")
BE = word_set("is are am was were being got felt became feeling getting becoming")
PARTICLES = word_set("up down out off away back over around")
DEGREES = INTENSIFIERS | word_set("more slightly highly")
# What follows one of these only explains the state before it: "full from the pizza".
EXPLAINING = word_set(", ; and because from after that they he she")
# These do so after a participle; after an adjective they may be needed: "good for".
AGENTS = word_set("about by for with")
# One who feels so need not be so.
ONLY_FELT = word_set(
    "good bad better worse great fine well awful terrible horrible wonderful nice important "
    "special smart stupid superior useful powerful guilty"
)
# These say nothing, or nothing without a complement.
NO_STATES = word_set("none nan na like able sure near close same different neutral ok okay")
WISH = "want"


class Tail(NamedTuple):
    lemma: str
    slots: tuple[tuple[str, str], ...]  # each function, with the head's function that fills it
    fixed: Collocation | None = None  # words that belong after the verb, yet to be worded
    is_wish: bool = False


class TailReader:
    """Tails are fragments, which a parser misreads, so a small grammar reads them."""

    def __init__(self, wordnet: VerbSenses, *, lemmatised: bool) -> None:
        self.wordnet, self.words, self.lemmatised = wordnet, wordnet.words, lemmatised

    def read(self, text: str, head: Head, *, of_other: bool, is_goal: bool) -> Tail | None:
        written = TOKEN.findall(PARTY.sub(r"\1", text.lower()).strip(" .!"))
        tokens = _without_auxiliaries(written)
        subjects = dict.fromkeys(SUBJECT_PRONOUNS, head.other if of_other else SUBJECT)
        subjects |= {"x": SUBJECT, "y": head.other}
        if self.lemmatised:  # ConceptNet calls the one who acts "you"
            subjects["they"] = head.function_of(person=True)
        has_subject = bool(tokens) and tokens[0] in subjects
        subject = subjects[tokens[0] if has_subject else "you"]
        tokens = _without_auxiliaries(tokens[has_subject:])
        is_wish = is_goal and not has_subject
        if tokens[1:2] == ["to"] and self.words.verb_of[tokens[0]] == WISH:
            is_wish, tokens = True, tokens[2:]
        if not tokens or subject is None:
            return None
        if state := self._state(tokens):
            is_felt = state in ONLY_FELT and (not is_wish or tokens[0] != "be")
            return Tail(
                f"{'feel' if is_felt else 'be'} {state}", ((SUBJECT, subject),), None, is_wish
            )
        verb = self.words.verb_of[tokens[0]]
        if verb is None or verb in ("be", "do") or self._is_participle(tokens[0]):
            return None
        if tokens == written and not self.words.is_mostly(self.words.verbs, verb):
            return None  # nothing before it shows that it is a verb
        tail = self._action(verb, tokens[1:], subject, _parties(head, subject))
        if tail is None or (is_wish and OBJECT in dict(tail.slots)):
            return None  # an object cannot be worded after two verbs
        return tail._replace(is_wish=is_wish)

    def _state(self, tokens: list[str]) -> str | None:
        words = self.words
        is_linked = tokens[0] in BE or (words.verb_of[tokens[0]] or tokens[0]) in LINKING_VERBS
        word, *rest = [token for token in tokens[is_linked:] if token not in DEGREES] or ["none"]
        clipped = EXPLAINING | AGENTS if self._is_participle(word) else EXPLAINING
        if word in NO_STATES or word.endswith("ing") or len(rest) == 1:
            return None
        if (rest and rest[0] not in clipped) or word in PARTICLES:
            return None
        if is_linked and self.lemmatised and (participle := words.participle(word)):
            is_thing = not words.is_mostly(words.verbs, word)
            if not is_thing and words.adjectives[participle] > words.adjectives.get(word, 0):
                return participle
        if words.is_mostly(words.adjectives, word):
            return word
        is_passive = is_linked and self._is_participle(word)
        takes_object = self.wordnet.allows(words.verb_of[word] or "", [OBJECT]) >= USUAL
        return word if is_passive and takes_object else None

    def _is_participle(self, word: str) -> bool:
        return word.endswith("ed") and self.words.verb_of[word] not in (None, word)

    def _action(
        self, verb: str, following: list[str], subject: str, parties: dict[str, str]
    ) -> Tail | None:
        rest = [token for token in following if token not in ARTICLES and token != "some"]
        for particle in dict.fromkeys(rest[:1] + rest[-1:]):
            if particle in PARTICLES and f"{verb}_{particle}" in self.wordnet.senses:
                verb = f"{verb} {rest.pop(rest.index(particle))}"
        preposition = rest.pop(0) if len(rest) > 1 and rest[0] in PREPOSITIONS else ""
        alone = ((SUBJECT, subject),)
        if not rest:
            is_whole = verb not in STOP_WORDS and self.wordnet.allows(verb, []) >= USUAL
            return Tail(verb, alone) if is_whole else None
        noun = self.words.noun_of[rest[0]] or ""
        party = parties.get(rest[0], parties.get(noun))
        if len(rest) > 1 or party in ("", subject):
            return None
        if party:
            is_usual = preposition or self.wordnet.allows(verb, [OBJECT]) >= USUAL
            return Tail(verb, (*alone, (preposition or OBJECT, party))) if is_usual else None
        is_noun = noun and rest[0] not in STOP_WORDS and rest[0] not in ANYTHING
        return Tail(verb, alone, Collocation(verb, preposition, noun)) if is_noun else None


def _without_auxiliaries(tokens: list[str]) -> list[str]:
    return list(dropwhile(AUXILIARIES.__contains__, tokens))


def _parties(head: Head, subject: str) -> dict[str, str]:
    """The head's function that each word of a tail may stand for; empty if it has none."""
    person, thing = (head.function_of(person=kind) or "" for kind in (True, False))
    parties = dict.fromkeys(OBJECT_PRONOUNS, person if subject == SUBJECT else SUBJECT)
    parties |= {"x": SUBJECT, "y": person, "it": thing, "item": thing}
    parties["them"] = parties["them"] or thing
    return parties | {own.word: function for function, own in head.fillers.items() if own.word}
