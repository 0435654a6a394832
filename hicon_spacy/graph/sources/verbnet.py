"""Candidate edges from the states and processes in VerbNet's semantics."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ...errors import HiconError
from ...reading.frames import OBJECT, RECIPIENT, SUBJECT, THAT
from ...storage.archives import members
from ..nodes import ORDER
from ..store import ACCOMPANIES, KIND_OF, RESULT, Template
from .glosses import GAINED, GLOSSES, HOLDS, LOST, OWN_STATE, STATES, UNWILLED
from .states import STATE
from .suggestion import Suggestion
from .wordnet import VerbSenses

# For frames that leave the preposition open.
USUAL_PREPOSITIONS = {
    "Destination": "to into onto in on at",
    "Goal": "to into",
    "Initial_Location": "from off",
    "Source": "from off",
    "Location": "in on at",
}
# The weight of a member that is tied to no WordNet sense.
UNLINKED_SUPPORT = 0.3


class Fact(NamedTuple):
    predicate: str
    change: str
    participants: list[str]


class Construction(NamedTuple):
    verb_class: str
    sense_keys: frozenset[str]
    positions: dict[str, str]  # the thematic role of the subject, objects and clause
    obliques: dict[str, str]  # the thematic role after each preposition
    facts: list[Fact]


class VerbNet:
    def __init__(self, path: Path) -> None:
        self.constructions: dict[str, list[Construction]] = defaultdict(list)
        self.unreal: set[str] = set()  # "promise", "offer": nothing changes hands
        for _, data in members(path, ".xml"):
            if b"<VNCLASS" in data:
                self._add_class(ElementTree.fromstring(data), [])
        if not self.constructions:
            raise HiconError(f"{path}: no VerbNet classes there.")

    def _add_class(self, element: Element, inherited: list[Element]) -> None:
        frames = [*inherited, *element.iterfind("FRAMES/FRAME")]
        read = [(*syntax, _facts(frame)) for frame in frames if (syntax := _syntax(frame))]
        for member in element.iterfind("MEMBERS/MEMBER"):
            keys = frozenset(member.get("wn", "").replace("?", "").split())
            lemma = member.get("name", "").replace("_", " ").replace("-", " ")
            if any(p.get("value") == "irrealis" for frame in frames for p in frame.iter("PRED")):
                self.unreal.add(lemma)
                continue
            self.constructions[lemma] += (
                Construction(element.get("ID", ""), keys, *own) for own in read
            )
        for subclass in element.iterfind("SUBCLASSES/VNSUBCLASS"):
            self._add_class(subclass, frames)


class VerbNetSource(NamedTuple):
    verbnet: VerbNet
    wordnet: VerbSenses

    def suggestions(self, premise: Template) -> Iterator[Suggestion]:
        roles = dict(premise.slots)
        senses = self.wordnet.likely(premise.lemma.replace(" ", "_"), roles)
        seen = set()
        for construction, filled in self._fitting(premise):
            keys = construction.sense_keys
            support = (
                sum(p for sense, p in senses if sense.key in keys) if keys else UNLINKED_SUPPORT
            )
            for fact in construction.facts:
                reason = f"VerbNet {construction.verb_class}: {fact.predicate} {fact.change}"
                for lemma, mapped in self._hypotheses(premise, fact, filled):
                    if (key := (construction.verb_class, lemma, *mapped.items())) not in seen:
                        seen.add(key)
                        relation = _relation(fact, lemma)
                        yield Suggestion(lemma, mapped, relation, support, 1.0, reason)

    def _fitting(self, premise: Template) -> list[tuple[Construction, dict[str, str]]]:
        """Each class's constructions that explain most of the premise, with the roles filled."""
        roles, found = dict(premise.slots), []
        most: dict[str, int] = defaultdict(int)
        for own in self.verbnet.constructions.get(premise.lemma, []):
            if set(own.positions) == roles.keys() & ORDER.keys():
                thematic = own.positions | own.obliques
                filled = {thematic[f]: role for f, role in roles.items() if f in thematic}
                found.append((own, filled))
                most[own.verb_class] = max(most[own.verb_class], len(filled))
        return [(own, filled) for own, filled in found if len(filled) == most[own.verb_class]]

    def _hypotheses(
        self, premise: Template, fact: Fact, filled: dict[str, str]
    ) -> Iterator[tuple[str, dict[str, str]]]:
        for lemma, mapped in _glossed(fact, filled):
            if lemma in UNWILLED and (SUBJECT, mapped[SUBJECT]) in premise.slots:
                continue
            if lemma not in (OWN_STATE, premise.lemma):
                yield lemma, mapped
            elif lemma == OWN_STATE and (own := self.wordnet.words.participle(premise.lemma)):
                yield STATE + own, mapped


def _relation(fact: Fact, lemma: str) -> str:
    if fact.predicate == "has_information":  # what is told may go unheard
        return ACCOMPANIES
    return KIND_OF if fact.change == HOLDS and not lemma.startswith(STATE) else RESULT


def _glossed(fact: Fact, filled: dict[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
    roles = {str(place): filled.get(name) for place, name in enumerate(fact.participants)}
    for gloss in GLOSSES.get((fact.predicate, fact.change), []):
        verb, *places = gloss.split()
        mapped = {}
        for default, place in zip((SUBJECT, OBJECT), places, strict=False):
            function, _, digit = place.rpartition("=")
            if role := roles.get(digit):
                mapped[function or default] = role
        if len(set(mapped.values())) == len(places):
            yield verb.replace("_", " "), mapped


def _syntax(frame: Element) -> tuple[dict[str, str], dict[str, str]] | None:
    """None for a frame with parts that ours do not have, such as an adjective."""
    nouns, positions = [], {}
    obliques: dict[str, str] = {}
    preposition: Element | None = None
    for part in frame.iterfind("SYNTAX/*"):
        role = part.get("value", "")
        required = {r.get("type") for r in part.iter("SYNRESTR") if r.get("Value") == "+"} - {
            "plural"
        }
        if part.tag == "PREP":
            preposition = part
        elif part.tag == "NP" and required & {"that_comp", "tensed_that", "quotation"}:
            positions[THAT] = role
        elif part.tag == "NP" and not required and preposition is not None:
            words = preposition.get("value") or USUAL_PREPOSITIONS.get(role, "")
            obliques |= dict.fromkeys(words.replace("?", "").split(), role)
            preposition = None
        elif part.tag == "NP" and not required:
            nouns.append(role)
        elif part.tag != "VERB":
            return None
    functions = (SUBJECT, RECIPIENT, OBJECT) if len(nouns) == 3 else (SUBJECT, OBJECT)
    return dict(zip(functions, nouns, strict=False)) | positions, obliques


def _facts(frame: Element) -> list[Fact]:
    """Each predicate as it stands at the last sub-event that mentions it."""
    history: dict[tuple[str, ...], list[tuple[str, bool]]] = defaultdict(list)
    for predicate in frame.iterfind("SEMANTICS/PRED"):
        values = [(arg.get("type"), arg.get("value", "").strip()) for arg in predicate.iter("ARG")]
        phase = next((value[1:] for kind, value in values if kind == "Event"), "")
        participants = (value.lstrip("?") for kind, value in values if kind != "Event")
        history[predicate.get("value", ""), *participants].append(
            (phase, predicate.get("bool") != "!")
        )
    facts = []
    for (name, *names), states in history.items():
        phase, is_true = max(states)
        is_state = name.startswith("has_") or len(states) > 1 or name in STATES
        if not is_state or not phase:
            facts += [Fact(name, HOLDS, names)] if is_true else []
        elif phase > "1":
            facts.append(Fact(name, GAINED if is_true else LOST, names))
    return facts
