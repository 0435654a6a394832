"""The shared encoder as a component, and the vectors that our heads read."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from spacy.language import Language
from spacy.pipeline import Tok2Vec
from spacy.tokens import Doc
from thinc.api import Model

from ..network.block import Array
from .base import BatchedByTokens

ENCODER: dict[str, Any] = {
    "@architectures": "hicon.Encoder.v1",
    "width": 128,
    "depth": 5,
    "rows": [15000, 1000, 2500, 2500, 50, 50],
}
# Beside the Doc, since in another pipeline `doc.tensor` belongs to the host's encoder.
_vectors: WeakKeyDictionary[Doc, tuple[int, Array]] = WeakKeyDictionary()


def _key(encoder: Model, doc: Doc) -> int:
    """Equal for copies of one encoder; changed by training and by retokenising."""
    return hash((encoder.layers[-1].get_param("b").tobytes(), doc.to_array("ORTH").tobytes()))


def _remember(encoder: Model, docs: Sequence[Doc], vectors: Sequence[Array]) -> None:
    for doc, array in zip(docs, vectors, strict=True):
        _vectors[doc] = (_key(encoder, doc), array)


def encode(encoder: Model, docs: Sequence[Doc]) -> Array:
    """A row for each token of the batch. The encoder runs once a Doc, whoever asks."""
    new = [doc for doc in docs if doc not in _vectors or _vectors[doc][0] != _key(encoder, doc)]
    if new:
        _remember(encoder, new, encoder.predict(new))
    return np.concatenate([_vectors[doc][1] for doc in docs])


class SharedEncoder(BatchedByTokens, Tok2Vec):
    def set_annotations(self, docs: Sequence[Doc], tokvecses: Any) -> None:
        super().set_annotations(docs, tokvecses)
        _remember(self.model, docs, tokvecses)

    def find_listeners(self, component: Any) -> None:
        super().find_listeners(component)
        if hasattr(component, "share_encoder") and component.share_encoder(self.model):
            self.add_listener(component.listener, component.name)


@Language.factory("hicon_encoder", assigns=["doc.tensor"], default_config={"model": ENCODER})
def make_encoder(nlp: Language, name: str, model: Model) -> SharedEncoder:
    return SharedEncoder(nlp.vocab, model, name)
