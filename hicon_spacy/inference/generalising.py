"""The concepts above a noun, a verb or a whole event, best first."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from spacy.tokens import Span, Token

from ..concepts.annotation import get_choice, get_concept, get_concepts
from ..concepts.concept import TOP_LEVELS
from ..concepts.taxonomy import Taxonomy, fold, normalised
from ..concepts.terms import EVENT
from ..graph.doubts import SURE_SENSE
from ..graph.knowledge import Knowledge
from ..graph.store import KIND_OF, SAME, read_template
from ..graph.word_relations import ADJ, DERIVED, MORE_GENERAL, NOUN, SYNONYM, VERB, WordRelations
from ..reading.events import Event
from .usual_concepts import UsualConcepts, complement_of, event_keys, noun_key, noun_of
from .verb_kinds import is_state

# What a noun must mean to name an event, and not who or what takes part in it.
OCCURRENCES = (
    EVENT, "wn:process.n.06", "wn:state.n.02", "wn:cognition.n.01", "wn:communication.n.02",
)  # fmt: skip
# How far each kind of evidence is trusted.
CHOSEN, PARENT, OWN_NOUN, NOMINAL, KINDRED, BESIDE_COMPLEMENT = 0.3, 0.3, 0.5, 0.35, 0.5, 0.3
STEP_UP, OTHER_READING = 0.7, 0.4
ACTIVITY, ANY_VERB = "activity", 0.1
NARROWING = ("amod", "compound", "prep", "relcl", "acl")
ENDING = re.compile(r"(?<=...)(?:ings?|es|e|(?<!s)s)$")
LEAST_CHANCE = 0.4

Evidence = Iterator[tuple[str, float, str]]  # a concept's name, its weight and its source


@dataclass(frozen=True)
class AbstractConcept:
    name: str
    score: float  # from 0 to 1; it ranks, and is no measured chance
    source: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        return self.name


@dataclass
class Generaliser:
    knowledge: Knowledge
    taxonomy: Taxonomy
    words: WordRelations | None
    usual: UsualConcepts | None

    def of_noun(self, phrase: Span) -> list[AbstractConcept]:
        noun = noun_of(phrase)
        is_narrowed = any(word.dep_ in NARROWING and word in phrase for word in noun.children)
        own = noun.lemma_.lower()
        evidence = [*self._above(noun), *self._usual(noun_key(noun), 1)]
        if noun.pos_ == ADJ:
            evidence += self._nominals(own, ADJ, 1)
        elif is_narrowed:  # "a new job" is a job
            return _ranked([(own, OWN_NOUN, "text"), *evidence], {phrase.text.lower()})
        return _ranked(evidence, {own, noun.lower_})

    def of_verb(self, verb: Token, event: Event | None) -> list[AbstractConcept]:
        lemma = event.lemma if event else verb.lemma_.lower()
        return _ranked(self._verbs(lemma, event, KIND_OF, MORE_GENERAL), {lemma})

    def of_event(self, event: Event) -> list[AbstractConcept]:
        """Nouns for the event, whether or not it happened."""
        word = complement_of(event)
        weight = 1 if word is None else BESIDE_COMPLEMENT
        verb, *specific = event_keys(event)
        evidence = [] if event.lemma == "be" else [*self._usual(verb, weight)]
        if not is_state(event.lemma):
            evidence.append((ACTIVITY, ANY_VERB, "text"))
        evidence += [own for key in specific for own in self._usual(key, 1)]
        evidence += self._nominals(event.lemma, VERB, weight)
        for relations in ((SAME, SYNONYM), (KIND_OF, MORE_GENERAL)):
            for other in _ranked(self._verbs(event.lemma, event, *relations), {event.lemma}):
                evidence += self._nominals(other.name, VERB, weight * other.score * KINDRED)
        if word is not None and word.pos_ == NOUN:
            evidence += self._occurrence(word.lemma_.lower(), OWN_NOUN)
        elif word is not None:
            evidence += self._nominals(word.lemma_.lower(), word.pos_, 1)
        return _ranked(evidence, set())

    def _usual(self, key: str, weight: float) -> Evidence:
        shares = self.usual.shares(key) if self.usual else {}
        return ((name, weight * share, "examples") for name, share in shares.items())

    def _above(self, noun: Token) -> Evidence:
        if chosen := get_concept(noun):
            yield chosen.name, CHOSEN, "taxonomy"
        choice = get_choice(noun, verify=True)
        is_sure = choice is not None and choice.confidence >= SURE_SENSE
        for place, path in enumerate(get_concepts(noun)[: 1 if is_sure else 2]):
            numbers = map(self.taxonomy.number, (concept.id for concept in path[1:]))
            yield from self._classes(numbers, PARENT * OTHER_READING**place)

    def _classes(self, numbers: Iterable[int | None], weight: float) -> Evidence:
        """Those that people speak of, each weighing less than the one below it."""
        taxonomy = self.taxonomy
        for number in numbers:
            if number is None or taxonomy.id(number) in TOP_LEVELS:
                continue
            if taxonomy.is_everyday[number]:
                yield taxonomy.name(number), weight, "taxonomy"
                weight *= STEP_UP

    def _verbs(self, lemma: str, event: Event | None, relation: str, listed: str) -> Evidence:
        links = self.knowledge.links(self.knowledge.scene(event)) if event else []
        for link in links:
            if link.edge.relation == relation and link.score >= LEAST_CHANCE:
                yield read_template(link.edge.template).lemma, link.score, "graph"
        for other in self.words.related(lemma, VERB, listed) if self.words else ():
            if other.chance >= LEAST_CHANCE:
                yield other.word, other.chance * KINDRED, "wordnet"

    def _nominals(self, word: str, part: str, weight: float) -> Evidence:
        """ "decision" for "decide", and "happiness" for "happy"."""
        if word.startswith("be "):
            word, part = word.removeprefix("be "), ADJ
        for other in self.words.related(word, part, DERIVED) if self.words else ():
            if other.part == NOUN and other.chance >= LEAST_CHANCE:
                yield from self._occurrence(other.word, weight * other.chance * NOMINAL)

    def _occurrence(self, noun: str, weight: float) -> Evidence:
        """The noun and the classes above it, as far as it names an event or a state."""
        taxonomy = self.taxonomy
        kinds = set(taxonomy.known[OCCURRENCES])
        readings = ((taxonomy.path(n), p) for n, p in normalised(taxonomy.of_noun(fold(noun))))
        fitting = [(path, chance) for path, chance in readings if not kinds.isdisjoint(path)]
        if (share := sum(chance for _, chance in fitting)) >= LEAST_CHANCE:
            yield noun, weight * share, "wordnet"
            yield from self._classes(fitting[0][0][1:], weight * fitting[0][1] * STEP_UP)


def _ranked(evidence: Iterable[tuple[str, float, str]], known: set[str]) -> list[AbstractConcept]:
    """Each source's best evidence for a concept lessens the doubt that the others leave."""
    known = set(map(_stem, known))
    weights = defaultdict[str, dict[str, float]](dict)
    for name, weight, source in evidence:
        if _stem(name) not in known:
            weights[name][source] = max(weight, weights[name].get(source, 0))
    found = []
    for name, own in weights.items():
        doubt = 1.0
        for weight in own.values():
            doubt *= 1 - weight
        found.append(AbstractConcept(name, round(1 - doubt, 3), "+".join(own)))
    found.sort(key=lambda concept: -concept.score)
    stems = {_stem(concept.name): concept for concept in reversed(found)}
    return [concept for concept in found if stems[_stem(concept.name)] is concept]


def _stem(name: str) -> str:
    """One of "walk", "walks" and "walking" is enough, and one word for any deed."""
    return ACTIVITY if name in ("act", "action") else ENDING.sub("", name.lower())
