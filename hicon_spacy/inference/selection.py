"""Which of an event's links are worth a line, and in which order."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..graph.matching import Link
from ..graph.rules.book import SOURCE as RULE
from ..graph.store import (
    ACCOMPANIES,
    EXCLUDES,
    KIND_OF,
    RESULT,
    SAME,
    Template,
    kind_of,
    read_template,
)
from ..graph.word_relations import ADJ, ANTONYM, MORE_GENERAL, SYNONYM, VERB, WordRelations
from ..memo import Memo
from ..reading.frames import Scene
from .fitting import fits
from .verb_kinds import (
    CONVERSES,
    FAMILIES,
    LIGHT_VERBS,
)

# What is new is worth more than another way to say the same. These add to a link's score.
NOVELTY = {RESULT: 0.1, ACCOMPANIES: 0.1, KIND_OF: 0.0, SAME: -1.0}
# A result that relates two participants says more, and one that only a chain gives is often odd.
RELATING, ROUNDABOUT, CHAIN = 0.05, 0.1, "chain"
# A further line must be this sure, unless it names a likely effect.
FURTHER_SCORE = 0.75
ROOM = {RESULT: 2, ACCOMPANIES: 2, KIND_OF: 1, SAME: 1}
MOST_LINKS = 3
# The words of a longer event are repeated only once.
LONG_EVENT = 25
# Among likely links, a clearer verb speaks for its family unless it is this much less sure.
CLARITY_MARGIN = 0.1
LEAST_LIKENESS = 0.25


class Gist(NamedTuple):
    """A hypothesis, as far as is needed to tell that another repeats it."""

    lemma: str
    subject: int  # the place in the Doc of the word that it is about
    others: frozenset[int]

    @classmethod
    def of(cls, scene: Scene, template: Template) -> "Gist":
        heads = [scene.args[role].head.i for _, role in template.slots if role in scene.args]
        return cls(template.lemma, heads[0] if heads else -1, frozenset(heads[1:]))


class Offer(NamedTuple):
    link: Link
    gist: Gist
    # A family's verbs part ways over figures of speech, not over a concept's members. For those,
    # this is its clearest verb with its best score.
    literal: Link


def key_word(lemma: str) -> tuple[str, str]:
    """The word that carries the meaning, and its part of speech: "full" in "be full"."""
    verb, _, rest = lemma.partition(" ")
    is_linking = verb in ("be", "become", "feel", "get") and rest.isalpha()
    return (rest, ADJ) if is_linking else (lemma, VERB)


class Selector:
    def __init__(self, words: WordRelations | None) -> None:
        self._words = words
        self._alike = Memo[str, frozenset[str]](partial(self._related, (SYNONYM, MORE_GENERAL)))
        self._opposed = Memo[str, frozenset[str]](partial(self._related, (ANTONYM,)))

    def _related(self, relations: Sequence[str], lemma: str) -> frozenset[str]:
        found = self._words.related(*key_word(lemma), *relations) if self._words else ()
        return frozenset(other.word for other in found if other.chance >= LEAST_LIKENESS)

    def repeats(self, one: Gist, other: Gist) -> bool:
        first, second = key_word(one.lemma)[0], key_word(other.lemma)[0]
        if one.subject != other.subject:
            is_converse = {one.subject, *one.others} == {other.subject, *other.others}
            return is_converse and (first == second or {first, second} in CONVERSES)
        if not (one.others <= other.others or other.others <= one.others):
            return first == second and first not in LIGHT_VERBS
        if first == second or first in self._alike[other.lemma] or second in self._alike[one.lemma]:
            return True
        return bool(_shared_families(one.lemma, other.lemma))

    def is_settled(self, lemma: str, said: set[str]) -> bool:
        """The sentence has the word already, or its opposite: "ate, but was still hungry"."""
        word, part = key_word(lemma)
        if part == ADJ and not self._opposed[lemma].isdisjoint(said):
            return True
        return word in said and word not in LIGHT_VERBS

    def ranked(self, scene: Scene, links: Sequence[Link]) -> list[Offer]:
        """The user's rules, then the most telling links, each family by its clearest verb."""
        fitting = [link for link in links if link.edge.relation != EXCLUDES and fits(scene, link)]
        fitting.sort(key=lambda k: (k.edge.source != RULE, -_worth(k)))
        waiting = [Offer(k, Gist.of(scene, read_template(k.edge.template)), k) for k in fitting]
        found = []
        while waiting:
            best = clearest = first = waiting[0]
            is_kin = first.gist.lemma in FAMILIES and first.link.edge.source != RULE
            for rival in waiting[1:] if is_kin else ():
                if _is_clearer(rival, best) and _is_as_sure(rival.link, first.link):
                    best = rival
                if _is_clearer(rival, clearest) and rival.link.edge.relation != ACCOMPANIES:
                    clearest = rival
            waiting.remove(best)
            literal = clearest.link._replace(score=first.link.score)
            found.append(Offer(best.link, best.gist, literal))
        return found


def _worth(link: Link) -> float:
    edge = link.edge
    relates = edge.relation == RESULT and edge.template.count("=") > 1
    bonus = NOVELTY[edge.relation] + (RELATING if relates else 0)
    return link.score + bonus - (ROUNDABOUT if edge.source == CHAIN else 0)


def has_room(scene: Scene, link: Link, taken: Sequence[Link]) -> bool:
    """A synonym is listed only where nothing else follows."""
    relation = link.edge.relation
    if len(taken) >= (1 if relation == SAME else MOST_LINKS):
        return False
    if taken and sum(len(argument.span) for argument in scene.args.values()) > LONG_EVENT:
        return False
    if taken and link.score < FURTHER_SCORE and relation != ACCOMPANIES:
        return False
    return sum(own.edge.relation == relation for own in taken) < ROOM[relation]


def _shared_families(one: str, other: str) -> set[int]:
    return FAMILIES.get(one, {}).keys() & FAMILIES.get(other, {}).keys()


def _is_clearer(rival: Offer, best: Offer) -> bool:
    own, other = rival.gist, best.gist
    if own[1:] != other[1:]:
        return False
    shared = _shared_families(own.lemma, other.lemma)
    return any(FAMILIES[own.lemma][n] < FAMILIES[other.lemma][n] for n in shared)


def _is_as_sure(link: Link, other: Link) -> bool:
    if kind_of(link.edge.relation, link.score) == "strict":
        return True
    is_strict = kind_of(other.edge.relation, other.score) == "strict"
    return not is_strict and link.score >= other.score - CLARITY_MARGIN
