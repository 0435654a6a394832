import numpy as np
import pytest

from hicon_spacy.generation.knowledge import Knowledge
from hicon_spacy.generation.relations import NUMBERS
from hicon_spacy.generation.subgraph import Subgraph
from hicon_spacy.generation.tasks import KNOWLEDGE, shipped


@pytest.fixture(scope="session")
def knowledge():
    return Knowledge.from_disk(shipped() / KNOWLEDGE)


@pytest.fixture(scope="session")
def made_graph(knowledge):
    """A subgraph from (head, relation, tail). Seeds come as {name: part of speech}."""

    def make(seeds, *edges):
        hops = dict.fromkeys(seeds, 0)
        for head, _, tail in edges:
            hops.setdefault(head, hops.get(tail, 1) + 1)
            hops.setdefault(tail, hops[head] + 1)
        names = sorted(hops, key=hops.get)
        rows = [(names.index(h), NUMBERS[r], names.index(t)) for h, r, t in edges]
        return Subgraph(
            names,
            np.array([knowledge.numbers.get(name, -1) for name in names]),
            np.array([min(hops[name], 2) for name in names]),
            np.zeros(len(seeds), int),
            list(seeds.values()),
            np.array(rows, int).reshape(-1, 3).T,
        )

    return make
