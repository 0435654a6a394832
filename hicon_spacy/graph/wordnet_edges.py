"""Candidate edges from WordNet's relations between verbs."""

from collections.abc import Collection, Container, Iterator
from pathlib import Path
from typing import NamedTuple

from ..concepts.wordnet import ANTONYM, CAUSES, ENTAILS, HYPERNYM, Sense, Synset, read_senses
from ..reading.frames import ADJECTIVE, GERUND, INFINITIVE, OBJECT, RECIPIENT, SUBJECT, THAT
from .nodes import ORDER
from .store import ACCOMPANIES, KIND_OF, RESULT, Template

# The numbers of WordNet's sentence frames that show each construction.
INTRANSITIVE, PREPOSITIONAL = {1, 2, 3}, {4, 12, 13, 22, 27}
TRANSITIVE, DITRANSITIVE, OBJECT_AND_PREPOSITION = {8, 9, 10, 11}, {14, 15}, {*range(15, 22), 31}
CLAUSES = {THAT: {26, 34}, INFINITIVE: {24, 28, 35}, GERUND: {33}, ADJECTIVE: {5, 6, 7}}
# WordNet's frames are incomplete, so a sense without the right one keeps some weight.
UNLISTED = 0.05
LEAST_CLARITY = 0.15


class Suggestion(NamedTuple):
    """A hypothesis that a lexicon offers for one frame."""

    lemma: str
    roles: dict[str, str]  # the premise's role for each function
    relation: str
    support: float  # the chance of the premise's senses that it follows from
    clarity: float  # the chance that the hypothesis is read in the intended sense
    reason: str


class VerbSenses:
    def __init__(self, path: Path) -> None:
        self.senses = read_senses(path, "verb")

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
        synsets = (sense.synset for sense in self.senses.get(lemma.replace(" ", "_"), []))
        opposites = (other for synset in synsets for other in synset.links.get(ANTONYM, []))
        return {word.replace("_", " ") for other in opposites for word in other.words}

    def suggestions(self, premise: Template) -> Iterator[Suggestion]:
        word, roles = premise.lemma.replace(" ", "_"), dict(premise.slots)
        for function in list(roles):
            # "look for X" is a verb of its own, with X as its object.
            if OBJECT not in roles and f"{word}_{function}" in self.senses:
                word, roles[OBJECT] = f"{word}_{function}", roles.pop(function)
        for sense, chance in self.likely(word, roles):
            for target, relation, mapped, link in _related(sense.synset, roles):
                for other in map(str.lower, target.words):
                    clarity = sum(
                        p for own, p in self.likely(other, mapped) if own.synset is target
                    )
                    if clarity >= LEAST_CLARITY and other.split("_")[0] != word.split("_")[0]:
                        lemma = other.replace("_", " ")
                        reason = f"WordNet: '{word.replace('_', ' ')}' {link} '{lemma}'"
                        yield Suggestion(lemma, mapped, relation, chance, clarity, reason)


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
    yield synset, KIND_OF, roles, "can mean"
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
