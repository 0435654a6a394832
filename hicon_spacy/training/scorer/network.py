"""Fitting the scorer's network: two hidden layers, with dropout."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import expit
from thinc.api import Adam

from ...graph.scoring.evidence import Evidence
from ...graph.scoring.model import EDGES, affirmed, dense
from .examples import DIRECTIONAL, TABLE, TEACHER, WORDNET, Example

Matrix = NDArray[np.float32]
WIDTHS, MOST_CUES, LEAST_CUE_COUNT = (96, 48), 3500, 5
EPOCHS, BATCH, RATE, DECAY = 10, 256, 0.002, 1.0
DROPOUT, CUE_DROPOUT, VECTOR_DROPOUT = 0.2, 0.5, 0.4
# Word vectors enter larger than unit length, so that they are heard beside the other evidence.
VECTOR_GAIN = 2.0
# Of each source's pairs, against one that people have labelled.
WEIGHTS = {TABLE: 0.3, TEACHER: 0.25, WORDNET: 0.25, EDGES: 0.15, DIRECTIONAL: 3.0}


class Data(NamedTuple):
    inputs: Matrix
    cues: csr_array
    chances: Matrix
    weights: Matrix
    sources: NDArray[np.intp]
    cue_names: list[str]
    source_names: list[str]
    vector_columns: int  # the last of `inputs`


class Weights(NamedTuple):
    cues: Matrix
    first: Matrix
    second: Matrix
    output: Matrix
    shifts: Matrix


def encode(examples: Sequence[Example], evidence: Evidence) -> Data:
    rows, cues = [], []
    for example in examples:
        inputs = evidence.inputs(*affirmed(example.pair))
        rows.append(dense(inputs))
        rows[-1][list(example.hidden)] = 0
        cues.append(inputs.cues)
    counts = Counter(cue for own in cues for cue in own).most_common(MOST_CUES)
    numbers = {cue: i for i, (cue, count) in enumerate(counts) if count >= LEAST_CUE_COUNT}
    cells = [(row, numbers[c]) for row, own in enumerate(cues) for c in own if c in numbers]
    places = np.array(cells, int).reshape(-1, 2).T
    sources, numbered = np.unique([example.source for example in examples], return_inverse=True)
    return Data(
        np.array(rows),
        csr_array((np.ones(len(cells), "f"), tuple(places)), shape=(len(rows), len(numbers))),
        np.array([example.chance for example in examples], "f"),
        np.array([WEIGHTS.get(example.source, 1.0) for example in examples], "f"),
        numbered,
        list(numbers),
        sources.tolist(),
        2 * len(inputs.premise),
    )


def fit(data: Data, rows: NDArray[np.intp], seed: int = 0) -> Weights:
    """On these rows of the data."""
    draw = np.random.default_rng(seed)

    def layer(inputs: int, outputs: int) -> Matrix:
        return (draw.normal(size=(inputs + 1, outputs)) * inputs**-0.5).astype("f")

    weights = Weights(
        np.zeros((len(data.cue_names), WIDTHS[0]), "f"),
        layer(data.inputs.shape[1], WIDTHS[0]),
        layer(*WIDTHS),
        layer(WIDTHS[1], 1)[:-1, 0].copy(),
        np.zeros(len(data.source_names), "f"),
    )
    optimizer = Adam(RATE, L2=DECAY, grad_clip=0.0, use_averages=False)
    parts = -(-len(rows) // BATCH)
    batches = [own for _ in range(EPOCHS) for own in np.array_split(draw.permutation(rows), parts)]
    for step, batch in enumerate(batches):
        optimizer.learn_rate = RATE * (1 - step / len(batches))
        gradients = _gradients(weights, data, batch, draw)
        for key, (own, gradient) in enumerate(zip(weights, gradients, strict=True)):
            if own.size:
                own[:] = optimizer((key, ""), own, np.ascontiguousarray(gradient, "f"))[0]
    weights.first[-1 - data.vector_columns : -1] *= VECTOR_GAIN
    return weights


def _gradients(
    weights: Weights, data: Data, rows: NDArray[np.intp], draw: np.random.Generator
) -> Weights:
    def mask(shape: tuple[int, ...], share: float) -> Matrix:
        return np.divide(draw.random(shape, np.float32) >= share, 1 - share, dtype="f")

    inputs, cues, sources = _with_ones(data.inputs[rows]), data.cues[rows], data.sources[rows]
    vectors = inputs[:, -1 - data.vector_columns : -1]
    vectors *= VECTOR_GAIN * mask(vectors.shape, VECTOR_DROPOUT)
    cues.data = cues.data * mask(cues.data.shape, CUE_DROPOUT)
    first = inputs @ weights.first + cues @ weights.cues
    gate = (first > 0) * mask(first.shape, DROPOUT)
    first = _with_ones(first * gate)
    second = np.maximum(first @ weights.second, 0)
    chances = expit(second @ weights.output + weights.shifts[sources])
    errors = (chances - data.chances[rows]) * data.weights[rows] / len(rows)
    d_second = np.outer(errors, weights.output) * (second > 0)
    d_first = d_second @ weights.second[:-1].T * gate
    d_shifts = np.bincount(sources, errors, len(weights.shifts)).astype("f")
    return Weights(
        cues.T @ d_first, inputs.T @ d_first, first.T @ d_second, errors @ second, d_shifts
    )


def _with_ones(matrix: Matrix) -> Matrix:
    return np.hstack([matrix, np.ones((len(matrix), 1), "f")])
