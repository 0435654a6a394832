"""Unseen news: its articles, and how much of it gets an entailment."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..archives import members
from ..files import decode
from ..reading.status.verb_words import REPORTING_VERBS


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


def coverage(docs: Iterable[Doc]) -> dict[str, Any]:
    counts: Counter[str] = Counter()
    sources: Counter[str] = Counter()
    for doc in docs:
        for sentence in doc.sents:
            found = sentence._.entailments
            counts["sentences"] += 1
            counts["with_entailment"] += bool(found)
            counts["beyond_reporting"] += any(e.premise.lemma not in REPORTING_VERBS for e in found)
            counts["entailments"] += len(found)
            sources.update(
                source for entailment in found for source in entailment.source.split("+")
            )
    return {
        **counts,
        "share": counts["with_entailment"] / counts["sentences"],
        "by_source": dict(sources),
    }
