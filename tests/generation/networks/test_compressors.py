import pickle
from dataclasses import replace

import numpy as np
import pytest
import spacy
import torch
from spacy.tokens import DocBin

from hicon_spacy import HiconError
from hicon_spacy.generation.compressors.batch import batch_of
from hicon_spacy.generation.compressors.transport import sinkhorn_divergence
from hicon_spacy.generation.finder import FactFinder, make_compressor
from hicon_spacy.generation.tasks import Task
from hicon_spacy.generation.weights import Weights
from hicon_spacy.training.generation.budget import read_budget
from hicon_spacy.training.generation.compressor import Labelled, train_compressor

EDGES = [("cup", "has", "handle"), ("cup", "made of", "clay"), ("clay", "is a", "soil")]


@pytest.fixture(params=["rgcn", "transformer"])
def settings(request, root):
    torch.manual_seed(0)
    return read_budget(root / "configs" / "generation.cfg", "gpu").compressors[request.param]


@pytest.fixture
def graph(made_graph):
    return made_graph({"cup": "NOUN", "moon": "NOUN"}, *EDGES)  # the moon stands alone


def scores(network, knowledge, *graphs):
    return network(batch_of([(Task.explain, own) for own in graphs], knowledge)).scores


def test_gradients_reach_every_layer(settings, knowledge, graph):
    network, wanted = make_compressor(settings), torch.tensor([[0, 0, 1, 0, 0]])
    network(batch_of([(Task.explain, graph)], knowledge), wanted).loss.backward()
    idle = [
        name for name, own in network.named_parameters() if own.grad is None or not own.grad.any()
    ]
    assert idle in ([], ["layers.1.relations.weight"])  # no layer follows to read its relations


def test_the_relations_type_and_direction_matter(settings, knowledge, graph):
    network = make_compressor(settings).eval()
    usual = scores(network, knowledge, graph)
    for edges in (graph.edges + [[0], [1], [0]], graph.edges[::-1]):
        assert not torch.allclose(usual, scores(network, knowledge, replace(graph, edges=edges)))


def test_positions_matter_and_their_signs_are_flipped_in_training(root, knowledge, graph):
    torch.manual_seed(0)
    budget = read_budget(root / "configs" / "generation.cfg", "cpu")
    network = make_compressor(budget.compressors["transformer"])
    assert len({scores(network, knowledge, graph).sum().item() for _ in range(8)}) > 1
    usual = scores(network.eval(), knowledge, graph)
    assert torch.equal(usual, scores(network, knowledge, graph))
    graph.positions = graph.positions * 0
    assert not torch.allclose(usual, scores(network, knowledge, graph))


def test_tiny_graphs_score_the_same_alone_and_in_a_batch(settings, knowledge, graph, made_graph):
    network = make_compressor(settings).eval()
    graphs = [made_graph({"zzz": ""}), made_graph({"cup": ""}, EDGES[0]), graph]
    for own, together in zip(graphs, scores(network, knowledge, *graphs), strict=True):
        assert torch.allclose(scores(network, knowledge, own)[0], together[: len(own)], atol=1e-4)


def test_it_learns_what_only_the_relation_tells(settings, knowledge, made_graph):
    def example(wanted, other):
        edges = sorted([("cup", "has", wanted), ("cup", "made of", other)], key=lambda e: e[2])
        graph = made_graph({"cup": "NOUN"}, *edges)
        return Labelled(Task.explain, graph, {knowledge.numbers[wanted]})

    network, examples = make_compressor(settings), [example("clay", "lid"), example("lid", "clay")]
    train_compressor(network, examples, knowledge, epochs=30, batch_size=2, rate=0.005)
    finder = FactFinder(knowledge, Weights.from_bytes(Weights.of(network, settings).to_bytes()))
    assert [finder.kept(Task.explain, own.graph, 1)[0].tail for own in examples] == ["clay", "lid"]


def test_transport_costs_half_the_squared_shift():
    cloud = torch.from_numpy(np.random.default_rng(0).normal(size=(9, 4)).astype("f"))
    shift = torch.full((4,), 0.5, requires_grad=True)
    assert sinkhorn_divergence(cloud, cloud).item() == pytest.approx(0, abs=1e-4)
    (cost := sinkhorn_divergence(cloud + shift, cloud)).backward()
    assert cost.item() == pytest.approx(0.5, abs=0.02)
    assert shift.grad.tolist() == pytest.approx([0.5] * 4, abs=0.1)


@pytest.fixture(scope="module")
def with_facts():
    nlp = spacy.load("en_hicon")
    nlp.add_pipe("kg_compressor", config={"most_facts": 4})
    return nlp


def test_each_sentence_gets_its_facts(with_facts):
    doc = with_facts("The elephant sat in the fridge. A shark climbed a tree.")
    first, second = (sentence._.facts for sentence in doc.sents)
    assert len(first) == len(second) == 4 and doc._.facts == first + second
    assert "elephant" in str(first) and "shark" in str(second)
    assert [own._.facts for own in with_facts.pipe(["", " ", "Zxqv!"])] == [[], [], []]
    assert with_facts("cat dog tree " * 200)._.facts


def test_facts_and_their_component_are_saved(with_facts, tmp_path):
    doc = with_facts("The elephant sat in the fridge.")
    saved = DocBin(docs=[doc], store_user_data=True).to_bytes()
    (copy,) = DocBin(store_user_data=True).from_bytes(saved).get_docs(with_facts.vocab)
    with_facts.to_disk(tmp_path)
    sent = pickle.loads(pickle.dumps(with_facts.get_pipe("kg_compressor")))
    others = copy, spacy.load(tmp_path)(doc.text), sent(with_facts(doc.text))
    assert all(other._.facts == doc._.facts for other in others)


def test_it_names_what_it_lacks():
    nlp = spacy.blank("en")
    with pytest.raises(HiconError, match="task must be one of"):
        nlp.add_pipe("kg_compressor", config={"task": "guess"})
    nlp.add_pipe("kg_compressor")
    with pytest.raises(HiconError, match="needs 'lemmatizer'"):
        nlp("A cat.")
