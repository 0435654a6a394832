"""Candidate edges from the states and processes in VerbNet's semantics."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..archives import members
from ..errors import HiconError
from ..reading.frames import OBJECT, RECIPIENT, SUBJECT, THAT
from .nodes import ORDER
from .store import ACCOMPANIES, KIND_OF, RESULT, Template
from .wordnet_edges import Suggestion, VerbSenses

GAINED, LOST, HOLDS = "comes to hold", "ceases to hold", "holds"
# English for VerbNet's predicates. A digit is the place of one of the predicate's participants.
GLOSSES = {
    ("has_possession", GAINED): ["receive 0 1", "have 0 1", "own 0 1"],
    ("has_possession", LOST): ["lose 0 1"],
    ("has_location", GAINED): ["reach 0 1", "be 0 in=1", "be 0 on=1", "be 0 at=1"],
    ("has_location", LOST): ["leave 0 1"],
    ("has_information", GAINED): ["hear 0 1", "hear 0 (that)=1", "learn 0 1"],
    ("has_organization_role", GAINED): ["work 0 for=2", "join 0 2"],
    ("alive", LOST): ["die 0"],
    ("be", GAINED): ["exist 0"],
    ("contact", GAINED): ["touch 0 1"],
    ("contact", HOLDS): ["touch 0 1"],
    ("desire", HOLDS): ["want 0 1"],
    ("harmed", GAINED): ["suffer 0"],
    ("motion", HOLDS): ["move 0"],
    ("perceive", HOLDS): ["see 0 1", "notice 0 1"],
    ("search", HOLDS): ["look 0 for=2"],
    ("social_interaction", HOLDS): ["interact 0 with=1"],
    ("transfer_info", HOLDS): ["speak 0 to=2", "communicate 0 with=2", "mention 0 1"],
    ("utilize", HOLDS): ["use 0 1"],
}
# These befall their subject, so they do not describe the one who acts.
UNWILLED = ("lose", "receive")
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

    def suggestions(self, premise: Template, wordnet: VerbSenses) -> Iterator[Suggestion]:
        roles = dict(premise.slots)
        senses = wordnet.likely(premise.lemma.replace(" ", "_"), roles)
        seen = set()
        for construction in self.constructions.get(premise.lemma, []):
            if set(construction.positions) != roles.keys() & ORDER.keys():
                continue
            thematic = construction.positions | construction.obliques
            filled = {
                thematic[function]: role for function, role in roles.items() if function in thematic
            }
            keys = construction.sense_keys
            support = (
                sum(p for sense, p in senses if sense.key in keys) if keys else UNLINKED_SUPPORT
            )
            for fact in construction.facts:
                for lemma, mapped in _glossed(fact, filled):
                    key = (construction.verb_class, lemma, *mapped.items())
                    is_own_doing = lemma in UNWILLED and mapped[SUBJECT] == roles[SUBJECT]
                    if key not in seen and lemma != premise.lemma and not is_own_doing:
                        seen.add(key)
                        reason = (
                            f"VerbNet {construction.verb_class}: {fact.predicate} {fact.change}"
                        )
                        yield Suggestion(lemma, mapped, _relation(fact), support, 1.0, reason)


def _relation(fact: Fact) -> str:
    if fact.predicate == "has_information":  # what is told may go unheard
        return ACCOMPANIES
    return KIND_OF if fact.change == HOLDS else RESULT


def _glossed(fact: Fact, filled: dict[str, str]) -> Iterator[tuple[str, dict[str, str]]]:
    roles = {str(place): filled.get(name) for place, name in enumerate(fact.participants)}
    for gloss in GLOSSES.get((fact.predicate, fact.change), []):
        lemma, *places = gloss.split()
        mapped = {}
        for default, place in zip((SUBJECT, OBJECT), places, strict=False):
            function, _, digit = place.rpartition("=")
            if role := roles.get(digit):
                mapped[function or default] = role
        if len(set(mapped.values())) == len(places):
            yield lemma, mapped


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
        is_state = name.startswith("has_") or len(states) > 1 or name in ("harmed",)
        if not is_state or not phase:
            facts += [Fact(name, HOLDS, names)] if is_true else []
        elif phase > "1":
            facts.append(Fact(name, GAINED if is_true else LOST, names))
    return facts
