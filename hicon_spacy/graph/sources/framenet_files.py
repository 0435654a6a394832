"""FrameNet 1.7's files: the relations between frames, and how words express frame elements."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ...errors import HiconError
from ...reading.frames import GERUND, INFINITIVE, OBJECT, RECIPIENT, SUBJECT, THAT
from ...storage.archives import members

RELATIONS_FILE = "frRelation.xml"
PREDICATE = re.compile(rb'<lexUnit [^>]*\bname="[a-z ]+\.[va]"')
UNREAD = re.compile(
    rb"<(corpus|FERealization) .*?</\1>|<annoSet [^>]*/>|(?<=>)\s+(?=<)", flags=re.DOTALL
)
CLAUSES = {"Sfin": THAT, "QUO": THAT, "VPto": INFINITIVE, "VPing": GERUND}
UNSPOKEN = ("DNI", "INI", "INC", "2nd")

Pattern = frozenset[tuple[str, str]]  # each function, with its frame element


class Unit(NamedTuple):
    """A verb, or "be" with an adjective, in one frame."""

    lemma: str
    frame: str
    patterns: Counter[Pattern]  # annotated sentences in the active voice


class Relation(NamedTuple):
    kind: str
    upper: str  # the parent, cause, change, neutral view, whole or earlier event
    lower: str
    elements: dict[str, str]  # the upper frame's for each of the lower's


def needed_files(path: Path) -> Iterator[tuple[str, bytes]]:
    """The relations, and the valence tables of verbs and adjectives: a fiftieth of the whole."""
    for name, data in members(path, ".xml"):
        table, end, _ = data.partition(b"</valences>")
        if name.endswith(RELATIONS_FILE):
            yield name, data
        elif b"<FEGroupRealization" in table and end and PREDICATE.search(table):
            yield name, UNREAD.sub(b"", table) + end + b"</lexUnit>"


def read_framenet(path: Path) -> tuple[list[Unit], list[Relation]]:
    units: list[Unit] = []
    relations: list[Relation] = []
    for name, data in needed_files(path):
        root = ElementTree.fromstring(data)
        if name.endswith(RELATIONS_FILE):
            relations += _relations(root)
        else:
            units.append(_unit(root))
    if not units or not relations:
        raise HiconError(f"{path}: not FrameNet; it lacks lexical units or {RELATIONS_FILE}.")
    return units, relations


def _relations(root: Element) -> Iterator[Relation]:
    for kind in root:
        for pair in kind:
            elements = {own.attrib["subFEName"]: own.attrib["superFEName"] for own in pair}
            upper, lower = pair.attrib["superFrameName"], pair.attrib["subFrameName"]
            yield Relation(kind.attrib["name"], upper, lower, elements)


def _unit(root: Element) -> Unit:
    word, _, part = root.attrib["name"].rpartition(".")
    elements = root.iterfind("{*}header/{*}frame/{*}FE")
    core = {own.attrib["name"] for own in elements if own.get("type", "").startswith("Core")}
    patterns: Counter[Pattern] = Counter()
    for element in root.iterfind("{*}valences/{*}FEGroupRealization/{*}pattern"):
        if pattern := _pattern(element, core):
            patterns[pattern] += int(element.attrib["total"])
    return Unit(word if part == "v" else f"be {word}", root.attrib["frame"], patterns)


def _pattern(element: Element, core: set[str]) -> Pattern | None:
    """None for a passive, and for parts that our frames do not have."""
    functions: dict[str, str] = {}
    for unit in element.iterfind("{*}valenceUnit"):
        name, phrase, place = (unit.get(key, "") for key in ("FE", "PT", "GF"))
        if phrase in UNSPOKEN or (name not in core and place not in ("Ext", "Obj")):
            continue
        if phrase == "NP":
            function = {"Ext": SUBJECT, "Obj": OBJECT}.get(place, RECIPIENT)
        elif phrase.startswith("PP[") and phrase != "PP[by]":
            function = phrase[3:-1]
        elif phrase in CLAUSES and place != "Ext":
            function = CLAUSES[phrase]
        else:
            return None
        functions.setdefault(function, name)
    if RECIPIENT in functions:  # FrameNet calls the first of two objects the object
        if OBJECT not in functions:
            return None
        functions[OBJECT], functions[RECIPIENT] = functions[RECIPIENT], functions[OBJECT]
    return frozenset(functions.items()) if SUBJECT in functions else None
