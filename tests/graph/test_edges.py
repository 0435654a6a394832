import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from hicon_spacy.graph.calibration import fit
from hicon_spacy.graph.inclusion import inclusion, weights
from hicon_spacy.graph.store import Graph


def test_inclusion_has_a_direction():
    nibble, eat, drive = {"cake": 2, "nut": 2}, {"cake": 5, "nut": 5, "soup": 5}, {"car": 20}
    weeds, binc = inclusion(weights([nibble, eat, drive])[0], [0, 1])
    assert weeds[0, 1] == pytest.approx(1)
    assert 0 < weeds[1, 0] < 0.7
    assert binc[0, 1] > binc[1, 0] > binc[0, 2] == 0


@given(
    st.lists(st.dictionaries(st.sampled_from("abcdef"), st.integers(1, 50), min_size=1), min_size=1)
)
def test_a_slot_includes_itself_and_no_other_more(slots):
    for measure in inclusion(weights(slots)[0], range(len(slots))):
        np.testing.assert_allclose(measure.diagonal(), 1, atol=1e-4)
        assert measure.min() >= 0 and measure.max() <= 1.0001


def test_the_most_specific_node_decides_even_when_it_has_no_edges():
    edge = ["have/subject=ARG0", "result", 0.9, "verbnet", ""]
    graph = Graph({"f": ("", "ARG1", {"wn:entity.n.01": [edge], "wn:act.n.02": []})}, [], {}, {})
    assert graph.edges("f", ["wn:walk.n.01", "wn:act.n.02", "wn:entity.n.01"]) == (
        "wn:act.n.02",
        [],
    )
    assert graph.edges("f", [])[1][0].source == "verbnet"


def test_calibration_recovers_true_chances():
    rng = np.random.default_rng(0)
    X = np.c_[np.ones(4000), rng.random(4000)]
    chances = expit(X @ [-2, 4])
    fitted = expit(X @ fit(X, np.ones(4000), (rng.random(4000) < chances).astype(float)))
    assert np.abs(fitted - chances).max() < 0.05
