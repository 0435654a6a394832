"""Candidate edges from WordNet's relations between verbs and states."""

from collections.abc import Collection, Container, Iterator
from pathlib import Path

from ...concepts.wordnet import ANTONYM, CAUSES, ENTAILS, HYPERNYM, Sense, Synset, read_parts
from ...memo import Memo
from ...reading.frames import ADJECTIVE, GERUND, INFINITIVE, OBJECT, RECIPIENT, SUBJECT, THAT
from ..nodes import ORDER
from ..store import ACCOMPANIES, EXCLUDES, KIND_OF, RESULT, SAME, Template
from .states import STATE, States
from .suggestion import Suggestion
from .words import Words

# The numbers of WordNet's sentence frames that show each construction.
INTRANSITIVE, PREPOSITIONAL = {1, 2, 3}, {4, 12, 13, 22, 27}
TRANSITIVE, DITRANSITIVE, OBJECT_AND_PREPOSITION = {8, 9, 10, 11}, {14, 15}, {*range(15, 22), 31}
CLAUSES = {THAT: {26, 34}, INFINITIVE: {24, 28, 35}, GERUND: {33}, ADJECTIVE: {5, 6, 7}}
# WordNet's frames are incomplete, so a sense without the right one keeps some weight.
UNLISTED = 0.05
LEAST_CLARITY = 0.15
# A construction is usual if this share of a verb's uses allow it.
USUAL = 0.4


class VerbSenses:
    def __init__(self, path: Path) -> None:
        parts = read_parts(path, "verb", "noun", "adj")
        self.senses = parts["verb"]
        self.words = Words(parts["verb"], parts["noun"], parts["adj"])
        self.states = States(parts["adj"], self.words)
        self.kin = Memo(self._kin)

    def likely(self, word: str, functions: Collection[str]) -> list[tuple[Sense, float]]:
        """Each sense of the verb, with its chance in this construction."""
        wanted, senses = _sentence_frames(functions), self.senses.get(word, [])
        weights = [
            s.weight * (1 if wanted & s.synset.frames.get(word, set()) else UNLISTED)
            for s in senses
        ]
        return [
            (sense, weight / sum(weights)) for sense, weight in zip(senses, weights, strict=True)
        ]

    def allows(self, lemma: str, functions: Collection[str]) -> float:
        """The share of the verb's uses that are in senses with this construction."""
        word, wanted = lemma.replace(" ", "_"), _sentence_frames(functions)
        senses = self.senses.get(word, [])
        fitting = sum(s.weight for s in senses if wanted & s.synset.frames.get(word, set()))
        return fitting / self.words.verbs[word] if senses else 0.0

    def commonness(self, lemma: str) -> float:
        if lemma.startswith(STATE):
            return self.words.adjectives.get(lemma.removeprefix(STATE), 0.0)
        return self.words.verbs.get(lemma.replace(" ", "_"), 0.0)

    def _kin(self, lemma: str) -> set[str]:
        """The verbs and states that follow from it in any of its senses."""
        found = {lemma}
        for sense in self.senses.get(lemma.replace(" ", "_"), []):
            related = _related(sense.synset, dict.fromkeys((SUBJECT, OBJECT), ""))
            found.update(w.replace("_", " ") for target, *_ in related for w in target.words)
            found.update(STATE + state for state, *_ in self.states.after(lemma, sense.synset))
        return found

    def idioms(self, nouns: Container[str]) -> list[str]:
        """ "take place", "kick bucket": the verb and noun of each listed phrase."""
        phrases = (word.split("_") for word in self.senses)
        return sorted(
            {
                f"{parts[0]} {parts[-1]}"
                for parts in phrases
                if len(parts) > 1 and parts[-1] in nouns
            }
        )

    def antonyms(self, lemma: str) -> set[str]:
        if lemma.startswith(STATE):
            related = self.states.suggestions(Template(lemma, ((SUBJECT, ""),)))
            return {own.lemma for own in related if own.relation == EXCLUDES}
        synsets = (sense.synset for sense in self.senses.get(lemma.replace(" ", "_"), []))
        opposites = (other for synset in synsets for other in synset.links.get(ANTONYM, []))
        return {word.replace("_", " ") for other in opposites for word in other.words}

    def suggestions(self, premise: Template) -> Iterator[Suggestion]:
        if premise.lemma.startswith(STATE):
            yield from self.states.suggestions(premise)
            return
        word, roles = premise.lemma.replace(" ", "_"), dict(premise.slots)
        for function in list(roles):
            # "look for X" is a verb of its own, with X as its object.
            if OBJECT not in roles and f"{word}_{function}" in self.senses:
                word, roles[OBJECT] = f"{word}_{function}", roles.pop(function)
        for sense, chance in self.likely(word, roles):
            for target, relation, mapped, link in _related(sense.synset, roles):
                for other in map(str.lower, target.words):
                    clarity = self._clarity(other, target, mapped)
                    if clarity >= LEAST_CLARITY and other.split("_")[0] != word.split("_")[0]:
                        lemma = other.replace("_", " ")
                        reason = f"WordNet: '{word.replace('_', ' ')}' {link} '{lemma}'"
                        yield Suggestion(lemma, mapped, relation, chance, clarity, reason)
            yield from self._opposites(word, sense.synset, roles, chance)
            yield from self.states.results(word, sense.synset, roles, chance)

    def _opposites(
        self, word: str, synset: Synset, roles: dict[str, str], chance: float
    ) -> Iterator[Suggestion]:
        for symbol, own, target, other in synset.word_links:
            is_opposite = symbol == ANTONYM and own == word
            if is_opposite and (clarity := self._clarity(other, target, roles)) >= LEAST_CLARITY:
                verb, lemma = word.replace("_", " "), other.replace("_", " ")
                reason = f"WordNet: '{verb}' is the opposite of '{lemma}'"
                yield Suggestion(lemma, roles, EXCLUDES, chance, clarity, reason)

    def _clarity(self, word: str, synset: Synset, functions: Collection[str]) -> float:
        return sum(p for own, p in self.likely(word, functions) if own.synset is synset)


def _sentence_frames(functions: Collection[str]) -> set[int]:
    for marker, numbers in CLAUSES.items():
        if marker in functions:
            return numbers
    has_preposition = any(function not in ORDER for function in functions)
    if RECIPIENT in functions:
        return DITRANSITIVE
    if OBJECT in functions:
        return OBJECT_AND_PREPOSITION | TRANSITIVE if has_preposition else TRANSITIVE
    return PREPOSITIONAL | INTRANSITIVE if has_preposition else INTRANSITIVE


def _related(
    synset: Synset, roles: dict[str, str]
) -> Iterator[tuple[Synset, str, dict[str, str], str]]:
    yield synset, SAME, roles, "can mean"
    for parent in synset.links.get(HYPERNYM, []):
        for above in (parent, *parent.links.get(HYPERNYM, [])):
            yield above, KIND_OF, roles, "is a way to"
    for entailed in synset.links.get(ENTAILS, []):
        yield entailed, ACCOMPANIES, roles, "entails"
        yield entailed, ACCOMPANIES, {SUBJECT: roles[SUBJECT]}, "entails"
    for caused in synset.links.get(CAUSES, []):
        if RECIPIENT in roles and OBJECT in roles:
            yield caused, RESULT, {SUBJECT: roles[RECIPIENT], OBJECT: roles[OBJECT]}, "causes"
        elif OBJECT in roles:
            yield caused, RESULT, {SUBJECT: roles[OBJECT]}, "causes"
