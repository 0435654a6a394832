"""`hicon_ner`: named entities, from the shared encoder."""

from bisect import bisect_right
from collections.abc import Callable, Iterable

import numpy as np
from spacy.language import Language
from spacy.pipeline.tok2vec import Tok2VecListener
from spacy.scorer import get_ner_prf
from spacy.tokens import Doc, Span
from spacy.training import Example
from thinc.api import Model

from ..network.block import Array
from ..network.encoder import offsets_of
from ..network.entities import BEGIN, INSIDE, LAST, UNIT, best_spans, tag_number
from ..network.output import UNKNOWN, class_gradient, resize_output
from .base import LabelledPipe, missing
from .encoder import ENCODER

Entities = list[tuple[int, int, str]]
PLACES = {"B": BEGIN, "I": INSIDE, "L": LAST, "U": UNIT}


class EntityTagger(LabelledPipe):
    """Like spaCy's `ner`, it keeps entities that are set already and stays within sentences."""

    def __init__(self, nlp: Language, name: str, model: Model) -> None:
        super().__init__(nlp, name, model, get_ner_prf)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
    ) -> None:
        found = (entity.label_ for example in get_examples() for entity in example.reference.ents)
        self.cfg["labels"] = list(labels or sorted({*found, *self.labels}))
        resize_output(self.model, tag_number(len(self.labels), 0))
        self.model.initialize()

    def add_label(self, label: str) -> int:
        if label in self.labels:
            return 0
        self.cfg["labels"].append(label)
        self.vocab.strings.add(label)
        resize_output(self.model, tag_number(len(self.labels), 0))
        return 1

    def predict(self, docs: Iterable[Doc]) -> list[Entities]:
        docs = list(docs)
        entities: list[Entities] = [[] for _ in docs]
        if not any(map(len, docs)) or not (labels := self.labels):
            return entities
        is_listener = isinstance(self.model.get_ref("tok2vec"), Tok2VecListener)
        if is_listener and any(len(doc) and not doc.tensor.size for doc in docs):
            raise missing(self.name, "tok2vec")  # spaCy's listeners would quietly read zeros
        opens, is_space = np.concatenate(
            [doc.to_array(["SENT_START", "IS_SPACE"]) for doc in docs]
        ).T
        offsets = offsets_of(docs)
        opens[[offset for offset in offsets if offset < len(opens)]] = 1
        for start, end, label in best_spans(self.model.predict(docs), opens == 1, is_space == 1):
            number = bisect_right(offsets, start) - 1
            entities[number].append((start - offsets[number], end - offsets[number], labels[label]))
        return entities

    def set_annotations(self, docs: Iterable[Doc], scores: list[Entities]) -> None:
        for doc, entities in zip(docs, scores, strict=True):
            spans = list(doc.ents)
            taken = {i for span in spans for i in range(span.start, span.end)}
            for start, end, label in entities:
                if taken.isdisjoint(range(start, end)):
                    taken.update(range(start, end))
                    spans.append(Span(doc, start, end, label))
            doc.set_ents(spans)

    def get_loss(self, examples: Iterable[Example], scores: Array) -> tuple[float, Array]:
        numbers = {"O": 0} | {
            f"{letter}-{label}": tag_number(number, place)
            for number, label in enumerate(self.labels)
            for letter, place in PLACES.items()
        }
        truths = np.array(
            [numbers.get(tag, UNKNOWN) for eg in examples for tag in eg.get_aligned_ner()]
        )
        gradient = class_gradient(scores, truths)
        return float((gradient**2).sum()), gradient


@Language.factory(
    "hicon_ner",
    assigns=["doc.ents", "token.ent_iob", "token.ent_type"],
    default_config={"model": {"@architectures": "hicon.EntityTagger.v1", "tok2vec": ENCODER}},
    default_score_weights={"ents_f": 1.0, "ents_p": 0.0, "ents_r": 0.0, "ents_per_type": None},
)
def make_entity_tagger(nlp: Language, name: str, model: Model) -> EntityTagger:
    return EntityTagger(nlp, name, model)
