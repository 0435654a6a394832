import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError, hypernymy
from hicon_spacy.hypernymy.containment import containment
from hicon_spacy.hypernymy.graphs import Graphs
from hicon_spacy.hypernymy.packing import (
    SparseRows,
    packed,
    packed_numbers,
    unpacked,
    unpacked_numbers,
)
from hicon_spacy.hypernymy.store import MODEL_FOLDER

SEEDS = st.integers(0, 10**6).map(np.random.default_rng)
KINDS = "sparrow bird, oak tree, violin instrument, copper metal, malaria disease, rifle weapon"
PAIRS = [pair.split() for pair in KINDS.split(", ")]


@pytest.fixture(scope="module")
def shipped():
    return hypernymy.load()


@pytest.mark.parametrize(("low", "high"), PAIRS)
def test_a_hypernym_beats_the_reverse_and_other_classes(shipped, low, high):
    others = [shipped.score(low, other) for _, other in PAIRS if other != high]
    assert 1 >= shipped.score(low, high) > max(0.5, shipped.score(high, low), *others) >= 0


def test_words_are_found_however_they_are_written(shipped):
    assert shipped.score(" Sparrows ", "BIRD") == shipped.score("sparrow", "bird")
    assert shipped.score("guinea_pig", "rodent") == shipped.score("Guinea pigs", "rodents") > 0.5


@pytest.mark.parametrize("forms", ["wolves wolf", "mice mouse", "leaves leaf", "children child"])
def test_irregular_plurals(shipped, forms):
    plural, singular = forms.split()
    assert shipped.words[shipped.number(plural)] == singular


@pytest.mark.parametrize("method", ["joined", "fds", "inclusion"])
@pytest.mark.parametrize("word", ["qzxv", "", " ", "?"])
def test_an_unknown_word_has_no_score(shipped, method, word):
    assert shipped.score(word, "bird", method=method) is None
    assert shipped.score("bird", word, method=method) is None


def test_fds_alone(shipped):
    rows = (shipped.evidence.functions[shipped.number(word)] for word in ("oak", "tree"))
    expected = pytest.approx(containment(*rows))
    assert hypernymy.load(method="fds").score("oak", "tree") == expected
    assert shipped.score("oak", "tree", method="fds") == expected


def test_mistakes_are_named(shipped, tmp_path):
    with pytest.raises(HiconError, match="method must be one of joined, fds"):
        hypernymy.load(method="hearst")
    with pytest.raises(HiconError, match="must be a string"):
        shipped.score(None, "bird")
    with pytest.raises(HiconError, match="by its folder"):
        hypernymy.load(None)
    with pytest.raises(HiconError, match="not a hypernym model's folder"):
        hypernymy.load(tmp_path)
    (tmp_path / MODEL_FOLDER.mark).write_text('{"format": 1}')
    (tmp_path / MODEL_FOLDER.result).write_bytes(shipped.tables.to_bytes()[:-9])
    with pytest.raises(HiconError, match="damaged"):
        hypernymy.load(tmp_path)


def test_a_copy_scores_the_same(shipped):
    assert pickle.loads(pickle.dumps(shipped)).score("oak", "tree") == shipped.score("oak", "tree")


def test_scoring_needs_numpy_alone():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'scipy', 'duckdb', 'pyarrow']));"
        "import hicon_spacy; assert hicon_spacy.hypernymy.load().score('oak', 'tree') > 0.5"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@given(SEEDS)
def test_containment_is_the_least_gap_on_the_unit_ball(random):
    low, middle, high = random.normal(size=(3, 3))
    angles = np.linspace(0, 2 * np.pi, 2000)
    points = np.column_stack([np.cos(angles), np.sin(angles), np.ones(len(angles))])
    assert containment(low, high) == pytest.approx((points @ (high - low)).min(), abs=1e-3)
    assert containment(low, high) >= containment(low, middle) + containment(middle, high) - 1e-9


@given(SEEDS)
def test_packing_loses_half_a_step_at_most(random):
    matrix, numbers = random.normal(3, 2, (50, 4)), random.integers(2**32, size=random.integers(9))
    assert (abs(unpacked(packed(matrix, 4)) - matrix) <= matrix.std(axis=0) / 8 + 1e-5).all()
    assert unpacked_numbers(packed_numbers(numbers)).tolist() == numbers.tolist()


@given(SEEDS)
def test_sparse_rows_sum_as_dense_ones_do(random):
    dense = random.random((6, 6)) * (random.random((6, 6)) < 0.3)
    rows, weights = random.integers(6, size=4), random.random(4)
    sums = SparseRows(*dense.nonzero(), dense[dense > 0], 6).sum(rows, weights)
    assert sums == pytest.approx(weights @ dense[rows])


@given(SEEDS, st.integers(1, 12))
def test_batches_keep_every_sentence_and_edge(random, size):
    def sentence(start):
        nodes, edges = random.integers(2, 6), random.integers(4)
        ends = random.integers(nodes, size=(2, edges))
        roles = random.integers(3, size=edges)
        return Graphs(start + np.arange(nodes), np.zeros(nodes, int), *ends, roles, roles > 0)

    def contents(parts):
        edges, sentences = [], []
        for own in parts:
            ends = own.predicates[own.heads], own.predicates[own.arguments]
            edges += zip(*ends, own.roles, own.is_universal, strict=True)
            sentences += [[*own.predicates[own.sentences == s]] for s in {*own.sentences}]
        return sorted(edges), sorted(sentences)

    parts = [sentence(10 * number) for number in range(9)]
    assert contents(Graphs.joined(parts).batches(size, random)) == contents(parts)
