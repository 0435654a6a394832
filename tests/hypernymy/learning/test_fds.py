import numpy as np
import pytest
import torch

from hicon_spacy.evaluation.hypernymy.hierarchies import corpus_of, hierarchies
from hicon_spacy.evaluation.hypernymy.synthetic import Run, measure
from hicon_spacy.hypernymy.fds import FDS, Lottery, truth
from hicon_spacy.hypernymy.graphs import Graphs, Inventory
from hicon_spacy.hypernymy.settings import Settings, Universal


def test_the_expected_truth_is_that_of_sampled_entities():
    torch.manual_seed(0)
    means, variances = torch.randn(1, 2, 3), torch.tensor([[0.3, 1.5]])
    functions = torch.randn(1, 2, 7)
    entities = means + variances[..., None].sqrt() * torch.randn(200_000, 2, 3)
    true, false = (entities.flatten(1) @ functions[0, :, :-1].T + functions[0, :, -1]).sigmoid().T
    expected = float(true.mean() * (1 - false.mean()))
    assert truth(means, variances, functions).exp().item() == pytest.approx(expected, abs=0.02)


def test_the_encoder_averages_an_embedding_for_each_relation():
    model = FDS(Inventory(2, np.ones(3), np.ones((3, 3))), Settings(width=4))
    one = np.ones(1, int)
    graphs = Graphs(np.arange(3), np.zeros(3, int), 2 * one, 0 * one, one, one > 0)
    means, _ = model.encode(graphs, np.array([True, False, True]))
    table = model.contexts.reshape(3, 5, 4)
    sums = [table[0, 0] + table[1, 1] + table[2, 3], table[0, 1] + table[2, 1]]
    expected = (torch.stack(sums) / 3 @ model.encoder + model.offset)[:, :-1]
    assert torch.allclose(means[:2], expected, atol=1e-6)


def test_negatives_follow_their_counts_within_a_group():
    lottery = Lottery(np.array([16, 0, 1, 9]), 0.5, np.array([[1, 1, 1, 1], [0, 1, 1, 1]]))
    draws = lottery.draw(np.arange(2), 8000, np.random.default_rng(0))
    shares = [np.bincount(own, minlength=4) / 8000 for own in draws]
    assert np.allclose(shares, [[0.5, 0, 0.125, 0.375], [0, 0, 0.25, 0.75]], atol=0.02)


def test_the_universal_term_touches_only_universal_edges():
    inventory, graphs = corpus_of(hierarchies(0)["chains"].statements(is_reversed=True), 12)

    def loss(universal, is_universal):
        model = FDS(inventory, Settings(universal, has_warm_biases=False))
        own = graphs._replace(is_universal=graphs.is_universal & is_universal)
        return model.loss(own, np.random.default_rng(0)).item()

    plain = loss(Universal.none, True)
    assert plain == loss(Universal.parsed, False) != loss(Universal.parsed, True)


def test_the_hierarchies_are_the_papers():
    own = hierarchies(0)
    assert [len(h.contexts) for h in own.values()] == [12, 153, 153, 153, 153]
    assert own["DAG"].is_below.sum() >= own["tree"].is_below.sum() + 5
    assert len({*own["tree, shared contexts"].contexts}) == 148
    root_uses = [(own["tree"].statements(is_reversed=r)[:, 0] == 0).sum() for r in (False, True)]
    assert root_uses == [153, 1]


@pytest.mark.parametrize(
    ("corpus", "right", "wrong"), [("DIH", "FDS", "FDS∀"), ("reverse DIH", "FDS∀", "FDS")]
)
def test_each_objective_learns_the_corpus_that_suits_it(corpus, right, wrong):
    good, bad = (measure(Run("", corpus, own, "tree", 0, 700))["tree"] for own in (right, wrong))
    assert good > 0.96 and bad < 0.9
