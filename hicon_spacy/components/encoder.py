"""The shared encoder as a component, and the vectors that our heads read."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple, cast
from weakref import WeakKeyDictionary

import numpy as np
from spacy.language import Language
from spacy.pipeline import Tok2Vec
from spacy.tokens import Doc
from thinc.api import Model

from ..memo import Memo
from ..network.block import Array
from ..network.encoder import stamp_of
from ..storage.tables import Buffer
from .base import BatchedByTokens

ENCODER: dict[str, Any] = {
    "@architectures": "hicon.Encoder.v1",
    "width": 128,
    "depth": 5,
    "rows": [15000, 1000, 2500, 2500, 50, 50],
}


class Encoding(NamedTuple):
    stamp: bytes  # of the encoder
    words: bytes  # which retokenising changes
    vectors: Array


# Beside the Doc, since in another pipeline `doc.tensor` belongs to the host's encoder.
_encodings: WeakKeyDictionary[Doc, Encoding] = WeakKeyDictionary()


def _words(doc: Doc) -> bytes:
    return doc.to_array("ORTH").tobytes()


def _remember(encoder: Model, docs: Sequence[Doc], vectors: Sequence[Array]) -> None:
    stamp = stamp_of(encoder)
    for doc, own in zip(docs, vectors, strict=True):
        _encodings[doc] = Encoding(stamp, _words(doc), own)


def _encoded(
    docs: Sequence[Doc], is_own: Callable[[bytes], bool], encoder: Callable[[], Model]
) -> Array:
    def is_known(doc: Doc) -> bool:
        known = _encodings.get(doc)
        return known is not None and is_own(known.stamp) and known.words == _words(doc)

    if new := [doc for doc in docs if not is_known(doc)]:
        _remember(encoder(), new, encoder().predict(new))
    return np.concatenate([_encodings[doc].vectors for doc in docs])


def encode(encoder: Model, docs: Sequence[Doc]) -> Array:
    """A row for each token of the batch. The encoder runs once a Doc, whoever asks."""
    return _encoded(docs, stamp_of(encoder).__eq__, lambda: encoder)


def has_stamp(saved: Buffer, stamp: bytes) -> bool:
    """Whether these are the weights of that encoder, which is quicker to tell than to load them."""
    return bool(re.search(re.escape(stamp), cast(bytes, saved)))


class SavedEncoder:
    """It is loaded only when it meets a Doc on which no copy of it has run."""

    def __init__(self, empty: Model, saved: Buffer) -> None:
        self._empty, self._saved = empty, saved
        self._is_own = Memo(partial(has_stamp, saved))

    @cached_property
    def _model(self) -> Model:
        return self._empty.copy().from_bytes(bytes(self._saved))

    def __call__(self, docs: Sequence[Doc]) -> Array:
        return _encoded(docs, self._is_own.__getitem__, lambda: self._model)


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
