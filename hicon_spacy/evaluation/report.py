"""Every figure of a pipeline, beside those of its peers."""

from pathlib import Path
from typing import Any

import spacy

from .news import coverage, read_articles
from .roles import hosted, read_sentences, role_scores, scores_without_clauses
from .speed import compare_speed
from .syntax import agreement

NEWS_SENTENCES, TIMED_SENTENCES, TAUGHT_SENTENCES = 10_000, 4_000, 500


def measure(
    model: str, gold: Path, news: Path, *, teacher: str | None, peers: list[str]
) -> dict[str, Any]:
    """The first peer is the one that speed and syntax are compared with."""
    nlp, compared = spacy.load(model), [model, *peers[:1]]
    sentences = read_sentences(nlp, gold)
    figures: dict[str, Any] = {
        "roles": {
            model: role_scores(nlp, sentences),
            "without clauses": scores_without_clauses(nlp, sentences),
            **{peer: role_scores(hosted(peer, nlp), sentences) for peer in peers},
        },
        "coverage": coverage(nlp, read_articles(news, NEWS_SENTENCES)),
    }
    if teacher:
        references = list(
            spacy.load(teacher).pipe(read_articles(news, TAUGHT_SENTENCES), batch_size=4)
        )
        figures["agreement"] = {name: agreement(spacy.load(name), references) for name in compared}
    figures["speed"] = compare_speed(compared, read_articles(news, TIMED_SENTENCES))
    return figures
