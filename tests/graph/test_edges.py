from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.special import expit

from hicon_spacy.building.selecting import selector_of
from hicon_spacy.concepts.concept import PERSON, ROOT
from hicon_spacy.graph import nodes
from hicon_spacy.graph.chains import add_chains
from hicon_spacy.graph.inclusion import MEASURES, Inclusion, Typed, compare
from hicon_spacy.graph.matching import links_in
from hicon_spacy.graph.proposal import Candidate
from hicon_spacy.graph.regression import fit
from hicon_spacy.graph.shards import open_shards, shard_of
from hicon_spacy.graph.store import Edge, Frame, Graph, Node, read_template
from hicon_spacy.reading.frames import Scene

FOOD = "wn:food.n.01"
EAT, SLICE, GIVE, RECEIVE = (
    "eat/ARG0/ARG1",
    "slice/ARG0/ARG1",
    "give/ARG0/ARG1/ARG2",
    "receive/ARG0/ARG1",
)


def measured(rows, premise, hypothesis):
    found = compare(sparse.csr_array(np.array(rows, "f")), [premise], [hypothesis])
    return dict(zip(MEASURES, found[0], strict=True))


def test_the_measures_are_the_published_ones():
    found = measured([[1, 3, 0], [2, 0, 6]], 0, 1)
    weeds, lin, invcl = 1 / 4, 3 / 12, (1 / 4 * (1 - 1 / 8)) ** 0.5
    assert list(found.values()) == pytest.approx([weeds, lin, (weeds * lin) ** 0.5, invcl, 1])


@given(st.lists(st.lists(st.integers(0, 9), min_size=5, max_size=5), min_size=2, max_size=2))
def test_measures_are_shares_and_lin_is_symmetric(rows):
    there, back = measured(rows, 0, 1), measured(rows, 1, 0)
    assert all(0 <= there[name] <= 1 for name in MEASURES[:-1])
    assert there["lin"] == pytest.approx(back["lin"])
    assert measured(rows, 0, 0)["weeds"] == pytest.approx(int(any(rows[0])))


@pytest.fixture(scope="module")
def inclusion(nlp, tmp_path_factory):
    foods, folder = ["the bread", "the cheese", "the cake"], tmp_path_factory.mktemp("shards")
    texts = [f"She sliced {own}." for own in [*foods, "the rope", "the paper"]]
    texts += [f"She ate {own}." for own in [*foods, "the soup", "the rice"]]
    texts += [f"The farmer gave the girl {own}." for own in foods]
    texts += [f"The girl received {own}." for own in [*foods, "a letter"]]
    docs = ((doc, lambda _: True) for doc in nlp.pipe(texts))
    (folder / "one.parquet").write_bytes(shard_of(docs))
    return Inclusion(open_shards(folder), [EAT, SLICE, GIVE, RECEIVE], selector_of(nlp))


def test_a_type_narrows_the_comparison_and_inclusion_has_a_direction(inclusion):
    slices, eats = (SLICE, "ARG0", "ARG1"), (EAT, "ARG0", "ARG1")
    pairs = [(Typed(slices, FOOD, 1), eats), (Typed(slices), eats), (Typed(eats, FOOD, 1), slices)]
    of_food, of_all, backward = inclusion.measures(pairs)[:, 0]
    assert of_food == pytest.approx(1)
    assert 0 < of_all < 0.7 and 0 < backward < 0.7


def test_the_nearest_place_maps_the_roles(inclusion):
    targets = [(EAT, "ARG0", "ARG1"), (RECEIVE, "ARG1", "ARG0"), (RECEIVE, "ARG0", "ARG1")]
    premises = [Typed((GIVE, "ARG2", "ARG1")), Typed((GIVE, "ARG0", "ARG1"))]
    found = dict(inclusion.nearest(premises, targets, 3))
    assert found == {0: {targets[2]: pytest.approx(1)}, 1: {}}


def test_a_chain_maps_roles_keeps_types_and_is_weaker_than_its_edges():
    def frame(name, template):
        own = {ROOT: nodes.Node([ROOT]), FOOD: nodes.Node([FOOD, ROOT])}
        return nodes.Frame(name, 9, read_template(template), own)

    frames = {
        GIVE: frame(GIVE, "give/subject=ARG0/recipient=ARG2/object=ARG1"),
        EAT: frame(EAT, "eat/subject=ARG0/object=ARG1"),
    }
    eats = Candidate(GIVE, FOOD, "eat/subject=ARG2/object=ARG1", "accompanies", "a", [], EAT)
    chews = Candidate(EAT, FOOD, "chew/subject=ARG0", "result", "b", [], types={"ARG0": PERSON})
    untyped = replace(eats, concept=ROOT)
    (found,) = add_chains(frames, [eats, chews, untyped], [0.8, 0.9, 0.8], most=2)
    assert found.key == f"{GIVE} > {FOOD} > chew/subject=ARG2"
    assert (found.relation, found.types, found.chain) == ("accompanies", {"ARG2": PERSON}, 0.72)


def test_the_most_specific_node_decides_and_an_edge_keeps_to_its_types(nlp):
    edge = Edge("smile/subject=ARG0", "accompanies", 0.9, "model", "", {"ARG0": PERSON}, ("", ""))
    own = {ROOT: Node(9, [edge]), FOOD: Node(9, [])}
    packed = Frame("find/subject=ARG0/object=ARG1", "ARG1", own).packed()
    graph = Graph({"find/ARG0/ARG1": packed}, [], {}, {}, {})
    texts = ["The girl found a coin.", "The girl found a sandwich.", "The dog found a coin."]
    found = [links_in(graph, Scene(doc._.events[0])) for doc in nlp.pipe(texts)]
    assert list(map(len, found)) == [1, 0, 0]


def test_calibration_recovers_true_chances():
    rng = np.random.default_rng(0)
    X = np.c_[np.ones(4000), rng.random(4000)]
    chances = expit(X @ [-2, 4])
    fitted = expit(X @ fit(X, np.ones(4000), (rng.random(4000) < chances).astype(float)))
    assert np.abs(fitted - chances).max() < 0.05
