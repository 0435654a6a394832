"""Role span F1 on PropBank, given the gold verbs."""

from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.scorer import PRFScore

from ..reading.events import arguments
from ..reading.gold import gold_roles
from ..training.network import read_docs

SYNTAX = ["tok2vec", "tagger", "breaks", "parser", "attribute_ruler", "lemmatizer"]


def role_scores(nlp: Language, gold: Path) -> dict[str, float]:
    """Bounds and label must match. The pipeline finds its own sentences and parse."""
    references = list(read_docs(nlp, gold))
    with nlp.select_pipes(enable=[name for name in SYNTAX if name in nlp.pipe_names]):
        docs = list(nlp.pipe(reference.text for reference in references))
    labeller: Any = nlp.get_pipe("srl_args")
    score = PRFScore()
    for doc, reference in zip(docs, references, strict=True):
        roles = gold_roles(reference)
        starts = {reference[i].idx for i in roles}
        verbs = {token.i for token in doc if token.idx in starts}
        (labelled,) = labeller.predict([doc], [sorted(verbs)])
        score.score_set(
            {
                (doc[i].idx, a.role, a.span.start_char, a.span.end_char)
                for i in verbs
                for a in arguments(doc[i], labelled[i])
            },
            {
                (reference[i].idx, s.label_, s.start_char, s.end_char)
                for i, spans in roles.items()
                for s in spans
            },
        )
    return {"precision": score.precision, "recall": score.recall, "f1": score.fscore}


def hosted(host: str, source: Language) -> Language:
    nlp = spacy.load(host)
    nlp.add_pipe("srl_args", source=source)
    return nlp
