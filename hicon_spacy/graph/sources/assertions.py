"""The files of ConceptNet and ATOMIC, read into heads and tails."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language

from ...errors import HiconError
from ...reading.frames import OBJECT
from ...storage.tsv import read_rows
from .commonsense import Entry
from .heads import SOMETHING, read_heads
from .tails import WISH, Tail, TailReader
from .usage import Collocation
from .wordnet import VerbSenses

CONCEPTNET_LINKS = {
    "Causes": "causes",
    "HasSubevent": "goes with",
    "HasFirstSubevent": "begins with",
    "HasLastSubevent": "ends with",
    "HasPrerequisite": "needs",
    "MotivatedByGoal": "is motivated by",
}
ATOMIC_LINKS = {
    "xEffect": "has for PersonX the effect",
    "oEffect": "has for others the effect",
    "xReact": "has in PersonX the reaction",
    "oReact": "has in others the reaction",
    "xNeed": "needs",
    "xIntent": "is motivated by",
}
GOALS = ("MotivatedByGoal", "xIntent")
# ATOMIC's variables, as words that a parser knows.
PLAIN_WORDS = {
    r"^PersonX\b(?!')": "She",
    r"PersonX ?'s": "her",
    r"Person[YZ] ?'s": "his",
    r"PersonX": "herself",
    r"Person[YZ]": "him",
    r"\b(the|an?|his|her|my|every|some|this|'s) ___": r"\1 thing",
    r"___": "something",
}


class Assertion(NamedTuple):
    sentence: str  # the head, as it is parsed
    tail: str
    relation: str
    reason: str  # lacks only the tail


def read_conceptnet(path: Path) -> list[Assertion]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.reader(file, "excel-tab", quoting=csv.QUOTE_NONE) if row]
    if not rows or any(len(row) < len(("relation", "head", "tail")) for row in rows):
        raise HiconError(f"{path}: every line needs a relation, a head and a tail, with tabs.")
    return [
        Assertion(f"They {head}.", tail, relation, f"ConceptNet: '{head}' {link}")
        for relation, head, tail, *_ in rows
        if (link := CONCEPTNET_LINKS.get(relation))
    ]


def read_atomic(path: Path) -> list[Assertion]:
    rows = read_rows(path, lambda row: (row["prefix"], row["input_text"], row["target_text"]))
    sentences = {head: _plain(head) for head in {head for _, head, _ in rows}}
    return [
        Assertion(sentences[head], tail, relation, f"ATOMIC: '{head}' {link}")
        for relation, head, tail in rows
        if tail and (link := ATOMIC_LINKS.get(relation))
    ]


def _plain(head: str) -> str:
    for pattern, words in PLAIN_WORDS.items():
        head = re.sub(pattern, words, head)
    return f"{head}."


def read_entries(
    assertions: Iterable[Assertion], nlp: Language, wordnet: VerbSenses, *, lemmatised: bool
) -> Iterator[Entry]:
    """Their tails are yet to be worded. Lemmatised text has lost its endings and articles."""
    by_head: dict[str, list[Assertion]] = defaultdict(list)
    words, reader = wordnet.words, TailReader(wordnet, lemmatised=lemmatised)
    idioms = set(wordnet.idioms(words.nouns))
    for assertion in assertions:
        first, *rest = assertion.sentence.rstrip(".").split()[1:] or [""]
        # Many heads are nouns, which a parser would read as verbs after "They".
        if not lemmatised or first in words.verbs and (rest or words.is_mostly(words.verbs, first)):
            by_head[assertion.sentence].append(assertion)
    for head, own in zip(read_heads(nlp, by_head), by_head.values(), strict=True):
        if head is None or f"{head.lemma} {head.fillers.get(OBJECT, SOMETHING).word}" in idioms:
            continue
        tails: dict[Tail, list[str]] = defaultdict(list)
        for _, text, relation, reason in own:
            of_other, is_goal = relation.startswith("o"), relation in GOALS
            if tail := reader.read(text, head, of_other=of_other, is_goal=is_goal):
                tails[tail].append(reason)
        yield Entry(head, tails)


def worded(entry: Entry, wordings: dict[Collocation, str]) -> Entry:
    tails: dict[Tail, list[str]] = defaultdict(list)
    for (verb, slots, fixed, is_wish), reasons in entry.tails.items():
        if fixed is None or fixed in wordings:
            phrase = f"{verb} {wordings[fixed]}" if fixed else verb
            # A motive that others state as a fact, such as "be hungry", is no wish.
            is_fact = not is_wish or Tail(verb, slots, fixed) in entry.tails
            lemma = phrase if is_fact else f"{WISH} to {phrase}"
            tails[Tail(lemma, slots)] += (f"{reason} '{phrase}'" for reason in reasons)
    return Entry(entry.head, tails)
