"""Levy/Holt, and the commonsense triples of CSKB-Population."""

import re
from collections.abc import Container
from itertools import islice
from pathlib import Path

from ...errors import HiconError
from ...evaluation.concepts.abstract_atomic import NAMES
from ...evaluation.pairs.predicates import TEST_FILES, read_items
from ...inputs.rows import delimited_rows
from ...storage.files import decode
from ...words import with_s, word_set
from .examples import Example, Task

EFFECT, MEANWHILE, HINDRANCE = "As a result,", "Meanwhile,", "This fails if"
# What opens the tail's sentence. The tail names its own subject, so x and o need not differ.
OPENINGS = {
    **dict.fromkeys(("xEffect", "oEffect", "general Effect", "Causes"), EFFECT),
    **dict.fromkeys(("xReact", "oReact", "general React"), "The feeling is that"),
    **dict.fromkeys(("xWant", "oWant", "general Want"), "The wish is that"),
    "HasSubEvent": MEANWHILE,
    "HinderedBy": HINDRANCE,
    "isAfter": "Before that,",
    "isBefore": "After that,",
    "xAttr": "This shows that",
    "xIntent": "The aim is that",
    "xNeed": "This requires that",
    "xReason": "This is because",
}
PEOPLE = NAMES | {"PeopleX": "people", "PeopleY": "others"}
PERSON = re.compile("|".join(PEOPLE))
IRREGULAR = {"be": "is", "have": "has", "do": "does", "go": "goes"}
UNINFLECTED = word_set("can will still even")


def levy_holt(assets: Path) -> Task:
    def read(name: str) -> list[Example]:
        return [Example(*item, _predicate(*item[:2])) for item in read_items(assets / name)]

    return Task("levy_holt", read("levy-holt-dev.tsv"), read(TEST_FILES["levy_holt"]))


def _predicate(premise: str, hypothesis: str) -> str:
    """The hypothesis's, more or less. Many rows share one, and it alone often tells the label."""
    old, new = (set(re.findall(r"\w+", own.lower())) for own in (premise, hypothesis))
    return max(sorted(new - old), key=len, default="")


def triples(path: Path, verbs: Container[str]) -> Task:
    """The set has no training split, so its dev split serves as one."""
    splits: dict[str, list[Example]] = {"dev": [], "tst": []}
    rows = delimited_rows(decode(path.read_bytes(), str(path)).splitlines(keepends=True), ",")
    for number, cells, _ in islice(rows, 1, None):
        try:
            head, relation, tail, label, _, split = cells
            first, second = _sentence(head, verbs), f"{OPENINGS[relation]} {_sentence(tail, verbs)}"
            splits[split].append(Example(first, second, bool(int(label)), first))
        except (KeyError, ValueError) as error:
            raise HiconError(f"{path}, row {number}: not a row of CSKB-Population.") from error
    return Task("triples", *splits.values())


def _sentence(event: str, verbs: Container[str]) -> str:
    """ "Tom wipes hand." for "PersonX wipe hand"."""
    words = event.split()
    if len(words) > 1 and words[0] in NAMES and words[1] in verbs and words[1] not in UNINFLECTED:
        words[1] = IRREGULAR.get(words[1]) or with_s(words[1])
    return PERSON.sub(lambda person: PEOPLE[person[0]], " ".join(words)).replace(" 's", "'s") + "."
