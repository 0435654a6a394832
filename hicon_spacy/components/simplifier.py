"""`c2s_simplifier`: complex sentences to simple ones."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model

from ..network.block import Array
from ..network.output import class_gradient
from ..reading.clauses.clause import split
from ..reading.clauses.inflection import VerbForms
from ..reading.clauses.parts import MARKS, Marks
from ..reading.clauses.splitter import Draft
from ..reading.tree import Sentence
from ..records import store_sentences
from ..storage.tables import Buffer
from .annotations import CLAUSES
from .batch import Batch, read_batch
from .clause_task import open_pairs, read_marks, truths
from .encoder import ENCODER
from .labeller import REQUIRES, PairLabeller

Clauses = list[tuple[Sentence, list[Draft]]]


class Simplifier(PairLabeller):
    forms = VerbForms()

    def labels_in(self, examples: Iterable[Example]) -> Iterable[str]:
        return MARKS

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
    ) -> None:
        super().initialize(get_examples, nlp=nlp, labels=labels)
        self.forms = self.forms.extended(example.reference for example in get_examples())

    def learn(self, references: list[Doc], batch: Batch, vectors: Array) -> tuple[float, Array]:
        if (pairs := open_pairs(batch.forest)) is None:
            return 0.0, np.zeros_like(vectors)
        (scores, _), backprop = self.model.begin_update((vectors, pairs))
        gradient = class_gradient(scores, truths(pairs, batch, references, self.labels))
        return float((gradient**2).sum()), backprop((gradient, 0.0))

    def predict(self, docs: Iterable[Doc]) -> list[Clauses]:
        docs = list(docs)
        self.check_ready(docs)
        if not any(map(len, docs)):
            return [[] for _ in docs]
        with read_batch(docs, keep=True) as batch:
            marks: list[dict[int, Marks]] = [{} for _ in docs]
            if (pairs := open_pairs(batch.forest)) is not None:
                scores, _ = self.model.predict((self.vectors(docs), pairs))
                marks = read_marks(pairs, scores.argmax(axis=1), self.labels)
            return [
                split(tree, own, statuses, self.forms.inflect)
                for tree, own, statuses in zip(batch.trees, marks, batch.statuses, strict=True)
            ]

    def set_annotations(self, docs: Iterable[Doc], scores: list[Clauses]) -> None:
        for doc, sentences in zip(docs, scores, strict=True):
            records = (
                (origin := words[0].idx, text, [draft.to_item(origin) for draft in drafts])
                for (words, text), drafts in sentences
            )
            store_sentences(doc, CLAUSES, records)

    def get_parts(self) -> dict[str, bytes]:
        return super().get_parts() | {"forms": self.forms.to_bytes()}

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        super().set_parts(parts)
        if "forms" in parts:
            self.forms = VerbForms.from_bytes(parts["forms"])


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
