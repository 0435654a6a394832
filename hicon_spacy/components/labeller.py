"""What the two trainable components share: an encoder, and a head that labels pairs."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import srsly
from spacy.language import Language
from spacy.pipeline.tok2vec import Tok2VecListener
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model, Optimizer, set_dropout_rate

from ..errors import HiconError
from ..extensions import register_extensions
from ..network.block import Array, Backprop
from ..network.encoder import split_by_doc, stamp_of
from ..network.output import resize_output
from ..reading.gold import gold_roles, training_table
from ..storage.tables import Buffer
from .base import LabelledPipe, not_initialized, require
from .batch import Batch
from .encoder import encode, has_stamp
from .parts import Saved

NEEDS = ("TAG", "DEP", "POS", "LEMMA")
REQUIRES = ["token.tag", "token.dep", "token.head", "token.pos", "token.lemma"]


class PairLabeller(Saved, LabelledPipe):
    """Holds the encoder itself, so that it works in any pipeline that it is sourced into.

    The encoder may instead be built on a listener, such as a transformer's.
    """

    def __init__(
        self,
        nlp: Language,
        name: str,
        model: Model,
        encoder: Model,
        scorer: Callable[..., Any] | None,
    ) -> None:
        register_extensions()
        super().__init__(nlp, name, model, scorer)
        self.encoder = encoder
        # Outside `model`, where a host's own tok2vec would claim it.
        self.listener = Tok2VecListener(upstream_name="", width=encoder.get_dim("nO"))
        self.shares_encoder = False
        self.listens = any(hasattr(node, "upstream_name") for node in encoder.walk())
        if self.listens:
            model.layers.append(encoder)  # where spaCy looks for listeners

    def labels_in(self, examples: Iterable[Example]) -> Iterable[str]:
        raise NotImplementedError

    def learn(self, references: list[Doc], batch: Batch, vectors: Array) -> tuple[float, Array]:
        """Backpropagate through the head. Gives the loss, and the gradient of the vectors."""
        raise NotImplementedError

    def share_encoder(self, encoder: Model) -> bool:
        """Use the pipeline's encoder, unless our head was trained on another one."""
        if not _has_weights(self.encoder) and not self.listens:
            self.encoder = encoder
        self.shares_encoder = self.encoder is encoder
        return self.shares_encoder

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
    ) -> None:
        self.cfg["labels"] = list(labels or sorted({*self.labels_in(get_examples()), *self.labels}))
        if not self.labels:
            raise HiconError(f"'{self.name}' found no gold labels: see docs/training.md.")
        resize_output(self.model, len(self.labels) + 1)
        self.model.initialize()
        if not _has_weights(self.encoder):
            self.encoder.initialize()

    def vectors(self, docs: Sequence[Doc]) -> Array:
        if self.listens:
            return np.concatenate(self.encoder.predict([doc for doc in docs if len(doc)]))
        return encode(self.encoder, docs)

    def check_ready(self, docs: Iterable[Doc]) -> None:
        if not self.labels or not _has_weights(self.encoder):
            raise not_initialized(self.name)
        for doc in docs:
            require(self.name, doc, attributes=NEEDS)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        examples = list(examples)
        docs = [example.predicted for example in examples]
        if not any(map(len, docs)):
            return losses
        set_dropout_rate(self.model, drop)
        vectors, backprop_encoder = self._training_vectors(docs)
        references = list(map(self._aligned_reference, examples))
        batch = Batch(list(map(training_table, references)), self.vocab)
        loss, gradient = self.learn(references, batch, np.concatenate(vectors))
        losses[self.name] += loss
        # Even a zero gradient: the last listener's call is what updates a shared encoder.
        backprop_encoder(split_by_doc(gradient, vectors))
        if sgd:
            self.finish_update(sgd)
        return losses

    def _training_vectors(self, docs: list[Doc]) -> tuple[list[Array], Backprop]:
        if not self.shares_encoder:
            return self.encoder.begin_update(docs)
        if self.listener._batch_id == Tok2VecListener.get_batch_id(docs):
            return self.listener.begin_update(docs)
        # Others rely on the encoder, but it is frozen, or we were sourced without it.
        return split_by_doc(encode(self.encoder, docs), docs), lambda gradient: None

    def _aligned_reference(self, example: Example) -> Doc:
        if len(example.predicted) == len(example.reference):
            return example.reference
        if gold_roles(example.reference):
            raise HiconError(f"'{self.name}' needs gold roles tokenised as the pipeline does.")
        return Doc(self.vocab, words=[token.text for token in example.predicted])  # no verbs

    def finish_update(self, sgd: Optimizer) -> None:
        super().finish_update(sgd)
        if not self.shares_encoder and not self.listens:
            self.encoder.finish_update(sgd)

    def get_parts(self) -> dict[str, bytes]:
        return {
            "labels": srsly.json_dumps(self.labels).encode(),
            "model": self.model.to_bytes(),
            "encoder": self.encoder.to_bytes(),
        }

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        if "labels" in parts:
            self.cfg["labels"] = srsly.json_loads(bytes(parts["labels"]))
        if "model" in parts:
            self.model.from_bytes(bytes(parts["model"]))
        if "encoder" in parts:
            self._load_encoder(parts["encoder"])

    def _load_encoder(self, saved: Buffer) -> None:
        if self.shares_encoder and _has_weights(self.encoder):
            if has_stamp(saved, stamp_of(self.encoder)):
                return
            self.encoder, self.shares_encoder = self.encoder.copy(), False
        self.encoder.from_bytes(bytes(saved))


def likeliest_first(chances: Array, offered: Array) -> tuple[Array, Array]:
    """The rows and the label numbers of the offered labels."""
    rows, labels = np.nonzero(offered)
    order = np.argsort(-chances[rows, labels], kind="stable")
    return rows[order], labels[order]


def _has_weights(encoder: Model) -> bool:
    last = encoder
    while last.layers:
        last = last.layers[-1]
    return all(map(last.has_param, last.param_names))
