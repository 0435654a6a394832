"""Default entailments from unseen news and stories: drawn for labelling, and scored."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import srsly
from spacy.language import Language
from spacy.tokens import Span

from ..graph.calibration import BANDS
from ..graph.labels import TRUTH
from ..storage.tsv import read_rows, write_rows
from ..words import one_line
from .news import MEASURED_SENTENCES, has_new_verb, read_articles

STORIES = "stories.json"
# The news that comes after the measured sentences feeds no other figure.
ALL_SENTENCES = 14_000
STORY_SENTENCE = re.compile(r"_\d$")


def sentences(nlp: Language, assets: Path) -> dict[str, dict[str, Span]]:
    """By genre and id. An id is the number of a text, and the offset of the sentence in it."""
    articles = read_articles(assets / "news.tar", ALL_SENTENCES)
    measured = set(read_articles(assets / "news.tar", MEASURED_SENTENCES))
    stories = srsly.read_json(assets / STORIES)
    texts = {
        "news": [article for article in articles if article not in measured] or articles,
        "story": [" ".join(own[k] for k in filter(STORY_SENTENCE.search, own)) for own in stories],
    }
    return {
        genre: {
            f"{genre}:{number}:{sentence.start_char}": sentence
            for number, doc in enumerate(nlp.pipe(own))
            for sentence in doc.sents
        }
        for genre, own in texts.items()
    }


def write_audit(nlp: Language, assets: Path, output: Path, size: int, seed: int) -> None:
    """Half from each genre, with `holds` left open and the text so far in a last column."""

    def rows(own: dict[str, Span]) -> Iterator[tuple[str, ...]]:
        for name, sentence in own.items():
            context = one_line(sentence.doc[max(sentence.start - 40, 0) : sentence.end].text)
            yield from ((name, found.text, "", context) for found in sentence._.entailments)

    genres = [list(rows(own)) for own in sentences(nlp, assets).values()]
    drawn = (random.Random(seed).sample(own, min(size // 2, len(own))) for own in genres)
    write_rows(output, ("sentence", "entailment", "holds"), [row for own in drawn for row in own])


def audit_scores(nlp: Language, assets: Path, labels: Path) -> dict[str, Any]:
    """Only the labelled entailments that the pipeline still gives are scored."""
    genres = sentences(nlp, assets)
    truth = dict(read_rows(labels, lambda r: ((r["sentence"], r["entailment"]), TRUTH[r["holds"]])))
    judged = [
        (genre, found, truth[name, found.text])
        for genre, own in genres.items()
        for name, sentence in own.items()
        for found in sentence._.entailments
        if (name, found.text) in truth
    ]
    groups: dict[str, list[tuple[float, bool]]] = {}
    for genre, found, holds in judged:
        for group in ("all", genre, found.kind, f"band {np.digitize(found.score, BANDS)}"):
            groups.setdefault(group, []).append((found.score, holds))
    return {
        "labels": len(truth),
        "right": {
            group: {
                "size": len(own),
                "score": fmean(s for s, _ in own),
                "true": fmean(h for _, h in own),
            }
            for group, own in sorted(groups.items())
        },
        "new_verb_share": {
            genre: fmean(
                any(map(has_new_verb, sentence._.entailments)) for sentence in own.values()
            )
            for genre, own in genres.items()
        },
    }
