"""Role span F1 on PropBank, given the gold verbs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc

from ..reading.events import arguments
from ..reading.gold import gold_roles
from ..training.network import read_docs

SYNTAX = ["tok2vec", "tagger", "breaks", "parser", "attribute_ruler", "lemmatizer"]


def role_scores(nlp: Language, gold: Path) -> dict[str, float]:
    """Bounds and label must match. The pipeline gets each sentence as plain text."""
    sentences = [own for doc in read_docs(nlp, gold) for own in _sentences(doc)]
    with nlp.select_pipes(enable=[name for name in SYNTAX if name in nlp.pipe_names]):
        docs = list(nlp.pipe(text for text, _, _ in sentences))
    verbs = [
        [t.i for t in doc if t.idx in own[1]] for doc, own in zip(docs, sentences, strict=True)
    ]
    labeller: Any = nlp.get_pipe("srl_args")
    score = PRFScore()
    for doc, labelled, (_, _, roles) in zip(
        docs, labeller.predict(docs, verbs), sentences, strict=True
    ):
        found = (
            (doc[i].idx, arg) for i, labels in labelled.items() for arg in arguments(doc[i], labels)
        )
        score.score_set(
            {(verb, a.role, a.span.start_char, a.span.end_char) for verb, a in found}, roles
        )
    return {"precision": score.precision, "recall": score.recall, "f1": score.fscore}


def _sentences(reference: Doc) -> Iterator[tuple[str, set[int], set[tuple[int, str, int, int]]]]:
    """Each sentence's text, with its verbs and roles by character offsets into it."""
    gold = gold_roles(reference)
    for sentence in reference.sents:
        origin = sentence.start_char
        verbs = {t.idx - origin: gold[t.i] for t in sentence if t.i in gold}
        roles = {
            (v, s.label_, s.start_char - origin, s.end_char - origin)
            for v, own in verbs.items()
            for s in own
        }
        yield sentence.text, set(verbs), roles


def hosted(host: str, source: Language) -> Language:
    nlp = spacy.load(host)
    nlp.add_pipe("srl_args", source=source)
    return nlp
