"""From parsed texts to the few facts that matter for them."""

from collections.abc import Sequence
from itertools import takewhile

import torch
from numpy.typing import NDArray
from spacy.tokens import Doc, Span
from spacy.util import registry

from .compressors.base import Compressor
from .compressors.batch import batch_of
from .facts import MOST_FACTS, Fact
from .grounding import ground
from .knowledge import Knowledge
from .subgraph import Subgraph, expand
from .tasks import Task
from .verbalising import Verbaliser, kept_edges
from .weights import Weights


def make_compressor(settings: dict[str, object]) -> Compressor:
    compressor: Compressor = registry.resolve({"network": settings})["network"]
    return compressor


class FactFinder:
    def __init__(self, knowledge: Knowledge, weights: Weights) -> None:
        self.knowledge, self._verbaliser = knowledge, Verbaliser(knowledge)
        self._compressor = make_compressor(weights.settings)
        weights.fill(self._compressor)

    def facts(self, task: Task, texts: Sequence[Doc | Span], most: int = MOST_FACTS) -> list[Fact]:
        return self.kept(task, expand(ground(texts, self.knowledge.numbers), self.knowledge), most)

    def kept(self, task: Task, graph: Subgraph, most: int = MOST_FACTS) -> list[Fact]:
        edges = kept_edges(graph, self.scores(task, graph)) if graph.edges.size else iter(())
        facts: dict[str, Fact] = {}  # "used for cook" and "used for cooking" read alike
        for edge in takewhile(lambda _: len(facts) < most, edges):
            facts.setdefault((fact := self._verbaliser.fact(graph, edge)).text, fact)
        return list(facts.values())

    @torch.inference_mode()
    def scores(self, task: Task, graph: Subgraph) -> NDArray:
        scores: NDArray = self._compressor(batch_of([(task, graph)], self.knowledge))[0][0].numpy()
        return scores
