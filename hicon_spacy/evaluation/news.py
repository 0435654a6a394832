"""Unseen news: its articles, and how much of it gets an entailment."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..graph.store import SAME
from ..inference.entailment import Entailment
from ..inference.verb_kinds import is_saying
from ..reading.events import Event
from ..reading.frames import THAT, Scene, is_verbal
from ..storage.archives import members
from ..storage.files import decode

MEASURED_SENTENCES = 10_000


def read_articles(path: Path, sentences: int) -> list[str]:
    """The first articles of each file: blank lines between them, and a sentence a line."""
    files = [decode(data, name).split("\n\n") for name, data in members(path, ".txt")]
    articles = []
    for file in files:
        lines = 0
        for article in filter(None, map(str.strip, file)):
            if lines >= sentences / len(files):
                break
            articles.append(article)
            lines += article.count("\n") + 1
    return articles


def has_new_verb(entailment: Entailment) -> bool:
    """One that is no mere synonym, where neither verb is a verb of saying."""
    scene, lemma = Scene(entailment.premise), entailment.hypothesis.lemma
    has_clause = THAT in scene.markers.values()
    if any(is_saying(own, has_clause=has_clause) for own in (scene.lemma, lemma)):
        return False
    return lemma not in (scene.lemma, entailment.premise.lemma) and entailment.relation != SAME


def _asserts(event: Event) -> bool:
    """Only a sentence with such an event can get a new verb."""
    if event.status != "asserted" or not is_verbal(event):
        return False
    return not is_saying(event.lemma, has_clause=THAT in Scene(event).markers.values())


def coverage(docs: Iterable[Doc]) -> dict[str, Any]:
    counts: Counter[str] = Counter()
    sources: Counter[str] = Counter()
    for doc in docs:
        for sentence in doc.sents:
            found = sentence._.entailments
            counts["sentences"] += 1
            counts["with_entailment"] += bool(found)
            counts["with_new_verb"] += any(map(has_new_verb, found))
            counts["with_assertion"] += any(map(_asserts, sentence._.events))
            counts["entailments"] += len(found)
            sources.update(
                source for entailment in found for source in entailment.source.split("+")
            )
    return {
        **counts,
        "share": counts["with_entailment"] / counts["sentences"],
        "new_verb_share": counts["with_new_verb"] / counts["sentences"],
        "by_source": dict(sources),
    }
