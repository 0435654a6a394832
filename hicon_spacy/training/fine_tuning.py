"""What `spacy train` needs to fine-tune a transformer on a CPU."""

import random
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from spacy.language import Language
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from spacy.util import registry
from thinc.api import Optimizer

JITTER = 3  # tokens, so that batches differ from one epoch to the next


class TwoRates(Optimizer):
    """Adam, with smaller steps for the pretrained weights than for the new heads."""

    pretrained_share = 1.0

    def __call__(self, key: Any, weights: Any, gradient: Any, *, lr_scale: float = 1.0) -> Any:
        # PyTorch names a weight by its path, as in "encoder.layer.0.output.dense.bias".
        share = self.pretrained_share if "." in key[1] else 1.0
        return super().__call__(key, weights, gradient, lr_scale=lr_scale * share)


@registry.optimizers("hicon.TwoRates.v1")
def make_optimizer(learn_rate: Any, pretrained_share: float) -> TwoRates:
    optimizer = TwoRates(learn_rate, use_averages=False)
    optimizer.pretrained_share = pretrained_share
    return optimizer


@registry.callbacks("hicon.freeze_word_pieces.v1")
def make_freeze() -> Callable[[Language], None]:
    return freeze_word_pieces


def freeze_word_pieces(nlp: Any) -> None:
    """Their table is larger than all the layers, and updating it would take much of each step."""
    nlp.get_pipe("transformer").model.transformer.get_input_embeddings().requires_grad_(False)


@registry.batchers("hicon.batch_by_length.v1")
def make_batcher(size: int) -> Callable[[Iterable[Example]], list[list[Example]]]:
    return partial(batch_by_length, size=size)


def batch_by_length(examples: Iterable[Example], size: int) -> list[list[Example]]:
    """Texts of like length waste little on padding. spaCy's batcher gives them shortest first."""
    ordered = sorted(examples, key=lambda example: len(example) + random.uniform(0, JITTER))
    batches = list(minibatch_by_words(ordered, size))
    random.shuffle(batches)
    return batches
