"""Arranging answers for the eye: by sentence, an event as brackets, a hit with highlights."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from .annotation import Record

PREDICATE = "V"
# Longer stretches are cut short: characters between two brackets, and words at each end of one.
LONGEST_GAP, END_WORDS = 30, 7
MODIFIERS = {
    "ADJ": "quality", "ADV": "circumstance", "CAU": "cause", "COM": "with whom",
    "CXN": "construction", "DIR": "direction", "DIS": "connective", "EXT": "extent",
    "GOL": "goal", "LOC": "place", "LVB": "light verb", "MNR": "manner", "MOD": "modal",
    "NEG": "negation", "PRD": "state", "PRP": "purpose", "PRR": "event noun",
    "REC": "reciprocal", "TMP": "time",
}  # fmt: skip


class Bracket(NamedTuple):
    text: str
    role: str = ""  # empty for the words between brackets
    note: str = ""

    @property
    def colour(self) -> str:
        """A CSS class, which a role shares with its continuation and its relative pronoun."""
        if self.role == PREDICATE:
            return "verb"
        return next((f"arg{n}" for n in "012345" if f"ARG{n}" in self.role), "modifier")


@dataclass
class Sentence:
    text: str
    clauses: list[Record] = field(default_factory=list)
    events: list[Record] = field(default_factory=list)
    entailments: list[Record] = field(default_factory=list)
    words: list[Record] = field(default_factory=list)


def sentences(annotation: Record) -> list[Sentence]:
    text, bounds = annotation["text"], annotation["sentences"]
    if not bounds:
        return []
    starts = [own["start"] for own in bounds]
    found = [Sentence(text[own["start"] : own["end"]]) for own in bounds]

    def at(word: Record) -> Sentence:
        return found[bisect_right(starts, word["start"]) - 1]

    for clause in annotation["clauses"]:
        at(clause["verb"]).clauses.append(clause)
    for event in annotation["events"]:
        at(event["predicate"]).events.append(event | {"brackets": list(_brackets(text, event))})
    for entailment in annotation["entailments"]:
        at(entailment["premise"]).entailments.append(entailment)
    for word in annotation["words"]:
        at(word).words.append(word)
    return found


def _brackets(text: str, event: Record) -> Iterator[Bracket]:
    predicate = event["predicate"] | {"role": PREDICATE}
    parts = sorted([predicate, *event["args"]], key=lambda part: part["start"])
    reached = parts[0]["start"]
    for part in parts:
        if gap := text[reached : part["start"]].strip():
            yield Bracket(gap if len(gap) <= LONGEST_GAP else "…")
        note = event["roleset"] or event["lemma"] if part is predicate else _note(part)
        yield Bracket(_shortened(part["text"]), part["role"], note)
        reached = max(reached, part["end"])


def _shortened(text: str) -> str:
    words = text.split()
    if len(words) > 3 * END_WORDS:
        words[END_WORDS:-END_WORDS] = ["…"]
    return " ".join(words)


def _note(argument: Record) -> str:
    concept = argument["concept"]["name"] if argument["concept"] else ""
    return MODIFIERS.get(argument["role"].partition("ARGM-")[2], concept)


def highlights(hit: Record) -> Iterator[Bracket]:
    """The whole sentence. Where one highlight lies in another, the inner one shows."""
    slots = list(dict.fromkeys(own["slot"] + own["role"] for own in hit["arguments"]))
    parts = [hit["predicate"] | {"role": PREDICATE, "slot": ""}] + [
        own | {"role": f"ARG{slots.index(own['slot'] + own['role'])}"} for own in hit["arguments"]
    ]
    parts.sort(key=lambda part: part["end"] - part["start"])
    cuts = {0, len(hit["sentence"]), *(part[side] for part in parts for side in ("start", "end"))}
    for start, end in pairwise(sorted(cuts)):
        text = hit["sentence"][start:end]
        part = next((part for part in parts if part["start"] <= start < part["end"]), None)
        yield Bracket(text, part["role"], part["slot"]) if part else Bracket(text)
