"""What the two trainable components share: labelling pairs of a verb and a phrase."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import srsly
from spacy.language import Language
from spacy.pipeline.tok2vec import Tok2VecListener
from spacy.tokens import Doc, Span
from spacy.training import Example
from thinc.api import Model, Optimizer, set_dropout_rate

from ..errors import HiconError
from ..network.block import Array, Backprop
from ..network.encoder import split_by_doc
from ..network.output import resize_output
from ..network.pairs import Pairs, find_pairs
from ..reading.gold import gold_roles
from .annotations import register_extensions
from .base import LabelledPipe, Saved, not_initialized, require
from .encoder import encode

# For each verb of a Doc, by token index: (word index, label, probability), likeliest first.
Labelled = dict[int, list[tuple[int, str, float]]]
NO_LABEL = ""
NEEDS = ("TAG", "DEP", "POS", "LEMMA")
REQUIRES = ["token.tag", "token.dep", "token.head", "token.pos", "token.lemma"]
LEAST_PROBABILITY = 0.15


class PairLabeller(Saved, LabelledPipe):
    """Holds the encoder itself, so that it works in any pipeline that it is sourced into."""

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

    def training_verbs(self, references: list[Doc]) -> list[list[int]] | None:
        """The verbs of each Doc that have gold labels; None for all."""
        return None

    def gold_labels(self, reference: Doc, candidates: dict[int, list[int]]) -> Iterable[str]:
        """The label of each verb's candidates, in order."""
        raise NotImplementedError

    def labels_in(self, examples: Iterable[Example]) -> Iterable[str]:
        raise NotImplementedError

    def fallbacks(self, pairs: Pairs, chances: Array) -> Array:
        """Which labels to offer for each pair however unlikely they are."""
        return np.zeros(chances.shape, bool)

    def share_encoder(self, encoder: Model) -> bool:
        """Use the pipeline's encoder, unless our head was trained on another one."""
        if not _has_weights(self.encoder):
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

    def predict(
        self, docs: Iterable[Doc], verbs: Sequence[Sequence[int]] | None = None
    ) -> list[Labelled]:
        """Label the candidates of each Doc's verbs, or of the given tokens of each Doc."""
        docs = list(docs)
        self._check_ready(docs)
        results: list[Labelled] = [{} for _ in docs]
        if not any(map(len, docs)) or not len((pairs := find_pairs(docs, verbs)).verb):
            return results
        scores = self.model.predict((encode(self.encoder, docs), pairs))
        chances = self.model.ops.softmax(scores)
        fallbacks = self.fallbacks(pairs, chances)
        names = (NO_LABEL, *self.labels)
        for result, (offset, rows) in zip(results, pairs.by_doc(), strict=True):
            own, verb, word = chances[rows], pairs.verb[rows] - offset, pairs.word[rows] - offset
            result.update((i, []) for i in verb[verb == word].tolist())
            is_likely = (own > own[:, :1]) & (own > LEAST_PROBABILITY)
            row, label = np.nonzero(is_likely | fallbacks[rows])
            order = np.argsort(-own[row, label], kind="stable")
            row, label = row[order], label[order]
            columns = (verb[row], word[row], label, own[row, label])
            for i, j, number, chance in zip(*(column.tolist() for column in columns), strict=True):
                result[i].append((j, names[number], chance))
        return results

    def _check_ready(self, docs: list[Doc]) -> None:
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
        joined = np.concatenate(vectors)
        pairs, truths = self._gold(list(map(self._aligned_reference, examples)))
        gradient = np.zeros_like(joined)
        if len(truths):
            scores, backprop = self.model.begin_update((joined, pairs))
            d_scores = self.model.ops.softmax(scores)
            d_scores[np.arange(len(truths)), truths] -= 1
            losses[self.name] += float((d_scores**2).sum())
            gradient = backprop(d_scores)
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

    def _gold(self, references: list[Doc]) -> tuple[Pairs, Array]:
        pairs = find_pairs(references, self.training_verbs(references))
        numbers = {label: number for number, label in enumerate(self.labels, start=1)}
        truths: list[int] = []
        for doc, (offset, rows) in zip(references, pairs.by_doc(), strict=True):
            candidates: dict[int, list[int]] = {}
            for verb, word in zip(
                pairs.verb[rows].tolist(), pairs.word[rows].tolist(), strict=True
            ):
                candidates.setdefault(verb - offset, []).append(word - offset)
            truths += (numbers.get(label, 0) for label in self.gold_labels(doc, candidates))
        return pairs, np.array(truths, np.int64)

    def finish_update(self, sgd: Optimizer) -> None:
        super().finish_update(sgd)
        if not self.shares_encoder:
            self.encoder.finish_update(sgd)

    def get_parts(self) -> dict[str, bytes]:
        return {
            "labels": srsly.json_dumps(self.labels).encode(),
            "model": self.model.to_bytes(),
            "encoder": self.encoder.to_bytes(),
        }

    def set_parts(self, parts: dict[str, bytes]) -> None:
        if "labels" in parts:
            self.cfg["labels"] = srsly.json_loads(parts["labels"])
        if "model" in parts:
            self.model.from_bytes(parts["model"])
        if "encoder" in parts and parts["encoder"] != self.encoder.to_bytes():
            if self.shares_encoder and _has_weights(self.encoder):
                self.encoder, self.shares_encoder = self.encoder.copy(), False
            self.encoder.from_bytes(parts["encoder"])


def by_sentence(doc: Doc, verbs: Iterable[int]) -> Iterator[tuple[Span, list[int]]]:
    ordered = sorted(verbs)
    for sentence in doc.sents:
        first, last = (bisect_left(ordered, bound) for bound in (sentence.start, sentence.end))
        if first < last:
            yield sentence, ordered[first:last]


def _has_weights(encoder: Model) -> bool:
    return bool(encoder.layers[-1].has_param("b"))
