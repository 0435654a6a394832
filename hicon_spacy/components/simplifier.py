"""`c2s_simplifier`: complex sentences to simple ones."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model

from ..network.block import Array
from ..network.candidates import find_verbs
from ..network.output import class_gradient
from ..network.pairs import find_pairs
from ..reading.clause_teacher import MARKS, clause_marks
from ..reading.clauses import Draft, Marks, split
from ..reading.tree import Sentence
from ..records import store_sentences
from .annotations import CLAUSES
from .batch import Batch, read_batch
from .encoder import ENCODER
from .labeller import NO_LABEL, REQUIRES, PairLabeller

Clauses = list[tuple[Sentence, list[Draft]]]


class Simplifier(PairLabeller):
    def labels_in(self, examples: Iterable[Example]) -> Iterable[str]:
        return MARKS

    def learn(self, references: list[Doc], batch: Batch, vectors: Array) -> tuple[float, Array]:
        if not len(verbs := find_verbs(batch.forest)):
            return 0.0, np.zeros_like(vectors)
        pairs = find_pairs(batch.forest, verbs)
        words = [word for tree in batch.trees for word in tree]
        marks = {i: clause_marks(words[i]) for i in verbs.tolist()}
        numbers = {label: number for number, label in enumerate((NO_LABEL, *self.labels))}
        truths = [
            numbers[marks[i].get(words[j].i, NO_LABEL)]
            for i, j in zip(pairs.predicate.tolist(), pairs.word.tolist(), strict=True)
        ]
        (scores, _), backprop = self.model.begin_update((vectors, pairs))
        gradient = class_gradient(scores, np.array(truths))
        return float((gradient**2).sum()), backprop((gradient, 0.0))

    def predict(self, docs: Iterable[Doc]) -> list[Clauses]:
        docs = list(docs)
        self.check_ready(docs)
        if not any(map(len, docs)):
            return [[] for _ in docs]
        batch = read_batch(docs, keep=True)
        marks: list[dict[int, Marks]] = [{} for _ in docs]
        if len(verbs := find_verbs(batch.forest)):
            pairs = find_pairs(batch.forest, verbs)
            best = self.model.predict((self.vectors(docs), pairs))[0].argmax(axis=1)
            rows, labels = np.flatnonzero(best), self.labels
            doc = np.searchsorted(batch.offsets, pairs.predicate[rows], "right") - 1
            start = batch.forest.offsets[doc]
            columns = (doc, pairs.predicate[rows] - start, pairs.word[rows] - start, best[rows])
            for number, i, j, label in zip(*(column.tolist() for column in columns), strict=True):
                marks[number].setdefault(i, {})[j] = labels[label - 1]
        return list(map(split, batch.trees, marks, batch.statuses))

    def set_annotations(self, docs: Iterable[Doc], scores: list[Clauses]) -> None:
        for doc, sentences in zip(docs, scores, strict=True):
            records = (
                (origin := words[0].idx, text, [draft.to_item(origin) for draft in drafts])
                for (words, text), drafts in sentences
            )
            store_sentences(doc, CLAUSES, records)


@Language.factory(
    CLAUSES,
    requires=REQUIRES,
    assigns=["doc._.clauses", "span._.clauses"],
    default_config={
        "model": {"@architectures": "hicon.PairHead.v1", "width": 128, "hidden": 48, "rows": 4096},
        "encoder": ENCODER,
        "scorer": {"@scorers": "hicon.clause_scorer.v1"},
    },
    default_score_weights={"clause_f": 1.0, "clause_p": None, "clause_r": None},
)
def make_simplifier(
    nlp: Language, name: str, model: Model, encoder: Model, scorer: Callable[..., Any] | None
) -> Simplifier:
    return Simplifier(nlp, name, model, encoder, scorer)
