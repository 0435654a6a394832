"""Training the sense model on the frozen encoder."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from spacy.language import Language
from spacy.strings import get_string_id
from thinc.api import Adam

from ...concepts.senses import WORD_SCALE, Matrix, SenseModel, WordVectors
from ...concepts.taxonomy import Taxonomy
from ...network.forest import ranges
from .examples import Examples, Numbers, read_examples
from .meanings import HALF_RANK, Meanings, as_int8, projected
from .tagged import Tagged

WORD_WIDTH, HIDDEN, WIDTH = 96, 96, 64
EPOCHS, BATCH, RATE, DROPOUT, DECAY = 6, 512, 0.002, 0.5, 0.5
# Of each concept on a sense's path, against its gloss.
PATH_WEIGHT = 0.3


def learn_senses(
    nlp: Language,
    taxonomy: Taxonomy,
    meanings: Meanings,
    natural: Iterable[Sequence[Tagged]],
    written: Sequence[Tagged],
) -> SenseModel:
    """From corpora of real text, and from examples that were written for each sense."""
    words = word_vectors(meanings)
    corpora = [(corpus, True) for corpus in natural] + [(written, False)]
    examples = Examples.joined(
        read_examples(nlp, taxonomy, words, corpus, is_natural=is_natural)
        for corpus, is_natural in corpora
        if corpus
    )
    return train_senses(taxonomy, meanings, words, examples)


def word_vectors(meanings: Meanings) -> WordVectors:
    """The main directions of the words' vectors."""
    vectors = projected(meanings.word_vectors, np.s_[: -WORD_WIDTH - 1 : -1])
    ranks = np.arange(1, len(vectors) + 1)[:, None]
    vectors *= ranks / (ranks + HALF_RANK) / np.linalg.norm(vectors, axis=1, keepdims=True)
    keys = np.array(list(map(get_string_id, meanings.words)), np.uint64)
    order = np.argsort(keys)
    return WordVectors(keys[order], as_int8(vectors[order] * WORD_SCALE))


def train_senses(
    taxonomy: Taxonomy, meanings: Meanings, words: WordVectors, examples: Examples
) -> SenseModel:
    """A sense's vector is made from its gloss, plus a learned one for each concept on its path."""
    glosses, ancestors, rows = _sense_inputs(taxonomy, meanings)
    rng, inputs = np.random.default_rng(0), examples.features.shape[1]
    scale = 1 / (examples.features.std(axis=0) + 1e-3).astype("f")
    mean = examples.features.mean(axis=0)

    def start(*shape: int, spread: float) -> Matrix:
        return (rng.normal(size=shape) * spread / shape[0] ** 0.5).astype("f")

    weights = {
        "first": start(inputs, HIDDEN + WIDTH, spread=0.5),
        "bias": np.zeros(HIDDEN + WIDTH, "f"),
        "second": start(HIDDEN, WIDTH, spread=0.5),
        "gloss": start(glosses.shape[1], WIDTH, spread=1),
        "path": np.zeros((ancestors.shape[1], WIDTH), "f"),
    }
    ends, optimizer = (
        np.cumsum(examples.sizes),
        Adam(RATE, L2=0.0, grad_clip=0.0, use_averages=False),
    )
    batches = max(len(ends) // BATCH, 1)
    for step in range(EPOCHS * batches):
        if not step % batches:
            waiting = np.array_split(rng.permutation(len(ends)), batches)
        own = waiting.pop()
        owners, cells = ranges(ends[own] - examples.sizes[own], ends[own])
        X = (examples.features[own] - mean) * scale
        X *= (rng.random(X.shape, "f") > DROPOUT) / np.float32(1 - DROPOUT)
        senses = rows[examples.concepts[cells]]
        gradients = _gradients(
            weights,
            (X, glosses[senses], ancestors[senses]),
            owners,
            examples.priors[cells],
            examples.is_right[cells],
        )
        optimizer.learn_rate = rate = RATE * (1 - step / (EPOCHS * batches))
        for name, gradient in gradients.items():
            weights[name] *= 1 - DECAY * rate / RATE / batches
            weights[name], _ = optimizer((0, name), weights[name], gradient)
    vectors = (glosses @ weights["gloss"] + ancestors @ weights["path"])[:-1]
    step_size = np.quantile(np.abs(vectors), 0.9999) / 127
    output = np.repeat([1, step_size], [HIDDEN, WIDTH]).astype("f")
    first = weights["first"] * scale[:, None]
    return SenseModel(
        words.word_keys,
        words.word_vectors,
        first_layer=first * output,
        bias=(weights["bias"] - mean @ first) * output,
        second_layer=weights["second"] * output[-1],
        ids=meanings.ids,
        sense_vectors=as_int8(vectors / step_size),
    )


def _sense_inputs(
    taxonomy: Taxonomy, meanings: Meanings
) -> tuple[Matrix, sparse.csr_array, Numbers]:
    """Each sense's gloss and path, with a last row of zeros; and each concept's row among them."""
    numbers = [taxonomy.number(sense) or 0 for sense in meanings.ids]
    glosses = meanings.gloss_vectors.astype("f")
    glosses = np.pad(glosses - glosses.mean(axis=0), ((0, 1), (0, 0)))
    paths = [*map(taxonomy.path, numbers), []]
    _, columns = np.unique([n for path in paths for n in path], return_inverse=True)
    bounds = np.cumsum([0, *map(len, paths)])
    ancestors = sparse.csr_array((np.full(len(columns), PATH_WEIGHT, "f"), columns, bounds))
    own = {number: row for row, number in enumerate(numbers)}
    nearest = (
        next((own[n] for n in taxonomy.path(c) if n in own), -1) for c in range(len(taxonomy))
    )
    return glosses, ancestors, np.fromiter(nearest, np.intp)


def _gradients(
    weights: dict[str, Matrix],
    inputs: tuple[Matrix, Matrix, sparse.csr_array],
    owners: Numbers,
    priors: Matrix,
    is_right: NDArray[np.bool_],
) -> dict[str, Matrix]:
    """Of the cross-entropy over each example's readings."""
    X, glosses, ancestors = inputs
    hidden, direct = np.hsplit(X @ weights["first"] + weights["bias"], [HIDDEN])
    hidden = np.maximum(hidden, 0)
    contexts = (hidden @ weights["second"] + direct)[owners]
    senses = glosses @ weights["gloss"] + ancestors @ weights["path"]
    scores, starts = (contexts * senses).sum(axis=1), np.flatnonzero(np.diff(owners, prepend=-1))
    odds = priors * np.exp(scores - np.maximum.reduceat(scores, starts)[owners]) + 1e-20
    right = odds * is_right
    errors = (odds / np.add.reduceat(odds, starts)[owners])[:, None]
    errors -= (right / np.add.reduceat(right, starts)[owners])[:, None]
    of_contexts, of_senses = np.add.reduceat(errors * senses, starts), errors * contexts
    of_layer = np.hstack([of_contexts @ weights["second"].T * (hidden > 0), of_contexts])
    return {
        "first": X.T @ of_layer,
        "bias": of_layer.sum(axis=0),
        "second": hidden.T @ of_contexts,
        "gloss": glosses.T @ of_senses,
        "path": ancestors.T @ of_senses,
    }
