"""AbstractATOMIC: whether a concept that people accepted is among our first five."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Span

from ...components.abstractions import abstractions
from ...errors import HiconError
from ...storage.tsv import read_rows

NAMES = {"PersonX": "Tom", "PersonY": "Mary", "PersonZ": "Peter"}
PERSON = re.compile("|".join(NAMES))
# The event with its instance in brackets; the instance is then repeated.
HEAD = re.compile(r"(.*?)\[(.+?)\](.*)\. \[.*\]")
FIRST = 5


def read_instances(path: Path, nlp: Language) -> Iterator[tuple[Span, set[str]]]:
    """Each phrase or whole event, in a sentence about named people, with its accepted concepts."""
    accepted = defaultdict[str, set[str]](set)
    for head, concept in read_rows(path, lambda row: (row["head_event"], row["tail_event"])):
        accepted[PERSON.sub(lambda person: NAMES[person[0]], head)].add(concept.strip().lower())
    matches = [match for match in map(HEAD.fullmatch, accepted) if match]
    if not matches or len(matches) < len(accepted):
        raise HiconError(f"{path}: each head_event must have its instance in square brackets.")
    docs = nlp.pipe("".join(match.groups()) + "." for match in matches)
    for match, doc in zip(matches, docs, strict=True):
        start = len(match[1])
        span = doc.char_span(start, start + len(match[2]), alignment_mode="expand")
        yield span or doc[:], accepted[match[0]]


def abstraction_scores(nlp: Language, path: Path) -> dict[str, Any]:
    """Names must be the same but for case. A phrase is any part that is not the whole event."""
    instances, hits = Counter[str](), Counter[str]()
    for span, concepts in read_instances(path, nlp):
        ours = {concept.name.lower() for concept in abstractions(nlp, span, limit=FIRST)}
        for kind in ("all", "events" if len(span) >= len(span.doc) - 1 else "phrases"):
            instances[kind] += 1
            hits[kind] += not ours.isdisjoint(concepts)
    return {
        kind: {"instances": n, "in_first_five": hits[kind] / n} for kind, n in instances.items()
    }
