import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.generation.grounding import Grounding, ground
from hicon_spacy.generation.positions import DIMENSIONS, laplacian_positions
from hicon_spacy.generation.relations import ENTAILS, KIND_OF
from hicon_spacy.generation.subgraph import HOP_SIZES, expand
from hicon_spacy.generation.tasks import shipped
from hicon_spacy.generation.verbalising import Verbaliser, kept_edges


def test_words_and_phrases_are_grounded_but_not_peoples_names(nlp, knowledge):
    docs = [nlp("Bill Baker bought two alarm clocks."), nlp("They tell the time.")]
    found = ground(docs, knowledge.numbers)
    assert {"buy": 0, "alarm clock": 0, "tell time": 1}.items() <= found.concepts.items()
    assert not {"bill", "baker"} & found.concepts.keys()
    assert {KIND_OF, ENTAILS} <= {link.relation for link in found.links}


@given(st.lists(st.integers(0, 40_000), max_size=6))
def test_every_node_lies_within_two_hops(knowledge, numbers):
    keys = list(knowledge.numbers)
    graph = expand(Grounding({keys[n]: 0 for n in numbers}, [], {}), knowledge)
    assert len(set(graph.names)) == len(graph) <= graph.seeds + sum(HOP_SIZES)
    pairs = np.sort(graph.edges[::2], axis=0)
    assert len({*map(tuple, pairs.T)}) == pairs.shape[1]
    reached = pairs[1, graph.hops[pairs[0]] == graph.hops[pairs[1]] - 1]
    assert set(reached) == set(range(graph.seeds, len(graph)))
    heads, relations, tails = graph.concepts[graph.edges[0]], *graph.edges[1:]
    for edge in np.array([heads, relations, graph.concepts[tails]]).T[:5]:
        assert (edge == knowledge.triples.T).all(1).any()


@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=20))
def test_positions_are_eigenvectors_on_small_and_disconnected_graphs(pairs):
    heads, tails = np.array([pair for pair in pairs if pair[0] != pair[1]], int).reshape(-1, 2).T
    positions, adjacent = laplacian_positions(12, heads, tails), np.zeros((12, 12))
    adjacent[heads, tails] = adjacent[tails, heads] = 1
    degrees = adjacent.sum(0)
    assert positions.shape == (12, DIMENSIONS) and not positions[degrees == 0].any()
    scales = degrees.clip(1) ** -0.5
    moved = (np.eye(12) - scales * adjacent * scales[:, None]) @ positions
    # Two neighbours lie in one part, and so share each eigenvalue.
    crossed = moved[heads] * positions[tails] - moved[tails] * positions[heads]
    assert np.allclose(crossed, 0, atol=1e-3)
    assert np.allclose(degrees**0.5 @ positions, 0, atol=1e-3)


def test_positions_run_along_a_path():
    first = laplacian_positions(5, np.arange(4), np.arange(1, 5))[:, 0]
    assert first[0] * first[4] < 0 and first[2] == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize(
    "edge, text",
    [
        (("clock", "used for", "tell time"), "A clock is used for telling time."),
        (("apple", "receives action", "eat"), "An apple can be eaten."),
        (("shoe", "used for", "be wear"), "A shoe is used for being worn."),
        (("water", "has property", "wet"), "Water can be wet."),
        (("gas", "is a", "fuel"), "Gas is a kind of fuel."),
        (("clothes", "has", "button"), "Clothes have a button."),
        (("swim", "needs", "water"), "Swimming requires water."),
        (("cat", "desires", "eat"), "A cat wants to eat."),
    ],
)
def test_edges_are_worded(knowledge, made_graph, edge, text):
    graph = made_graph({edge[0]: "VERB" if edge[1] == "needs" else "NOUN"}, edge)
    fact = Verbaliser(knowledge).fact(graph, tuple(graph.edges[:, 0]))
    assert fact == (text, *edge, "conceptnet")


def test_kept_facts_are_definite_and_about_the_input(made_graph):
    graph = made_graph(
        {"watch": "NOUN", "wrist": "NOUN"},
        ("watch", "is a", "device"),
        ("watch", "related to", "hour"),
        ("watch", "needs", "eye"),  # the verb's
        ("watch", "has", "hand"),
        ("hand", "has", "finger"),
        ("device", "capable of", "break"),
        ("watch", "at location", "wrist"),
    )
    kept = kept_edges(graph, -np.arange(len(graph)))
    assert [graph.names[tail] for _, _, tail in kept] == ["wrist", "device", "hand", "break"]


def test_the_shipped_files_are_small():
    assert 0 < sum(path.stat().st_size for path in shipped().iterdir()) < 25e6
