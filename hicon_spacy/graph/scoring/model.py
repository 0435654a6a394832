"""The stored scorer, and its use: a small network that joins the evidence on two predicates."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import tanh

import numpy as np
from numpy.typing import NDArray

from ...memo import Memo
from ...storage.tables import Tables
from ..rules.verbs import Verbs
from ..store import Graph, Template
from ..word_relations import WordRelations
from .evidence import Evidence, Inputs
from .known import KnownPairs
from .predicate import NEGATED, OPERATORS
from .spelling import DROPPED, Pair, spelled_templates
from .verb_edges import VerbEdges
from .vocabulary import Vector, Vocabulary


@dataclass(eq=False, repr=False)
class Lexis(Tables):
    """What the evidence rests on. Lists are lines of one string, which loads faster."""

    words: str
    word_vectors: NDArray[np.int8]
    predicates: str  # those of the table, without their participants
    edges: NDArray[np.int32]
    counted: str
    counts: NDArray[np.uint16]

    def evidence(self, graph: Graph, relations: WordRelations) -> Evidence:
        verbs = Verbs(graph.forms["verbs"])
        vocabulary = Vocabulary(self.words.splitlines(), self.word_vectors, relations)
        known = KnownPairs(self.predicates.splitlines(), self.edges, vocabulary, verbs)
        counts = dict(zip(self.counted.splitlines(), self.counts.tolist(), strict=True))
        return Evidence(vocabulary, verbs, known, VerbEdges(graph), counts)


@dataclass(eq=False, repr=False)
class ScorerModel(Lexis):
    cues: str
    cue_vectors: NDArray[np.float16]
    first_layer: Vector  # each layer's last row is its bias
    second_layer: Vector
    output: Vector
    shifts: dict[str, float]  # to the log odds, for each kind of pair that it learned from


SENTENCES, EDGES = "sentences", "edges"


def dense(inputs: Inputs) -> Vector:
    premise, hypothesis = inputs.premise, inputs.hypothesis
    return np.concatenate([np.array(inputs.values, "f"), premise, hypothesis])


class Scorer:
    """Builds nothing until it is first asked."""

    def __init__(self, model: ScorerModel, graph: Graph, relations: WordRelations) -> None:
        self.model, self.graph, self.relations = model, graph, relations
        self._log_odds = Memo(self._judge)

    @cached_property
    def evidence(self) -> Evidence:
        return self.model.evidence(self.graph, self.relations)

    @cached_property
    def _cue_rows(self) -> dict[str, int]:
        return {cue: row for row, cue in enumerate(self.model.cues.splitlines())}

    def chance(self, premise: str, hypothesis: str, use: str = SENTENCES) -> float:
        """That one spelled predicate entails another: "X buy Y", "Y belong to X"."""
        log_odds = self._log_odds[premise, hypothesis]
        is_reversible = use == SENTENCES and DROPPED not in premise
        if is_reversible and not self.evidence.is_listed(premise, hypothesis):
            # Where the converse is likelier, the hypothesis is probably the narrower of the two.
            log_odds -= max(self._log_odds[hypothesis, premise] - log_odds, 0)
        return 0.5 + tanh((log_odds + self.model.shifts[use]) / 2) / 2

    def template_chances(self, pairs: Iterable[tuple[Template, Template]]) -> list[float]:
        """For each premise and hypothesis; 0 if the hypothesis has a role that the other lacks."""
        spelled = (spelled_templates(*pair) for pair in pairs)
        return [self.chance(*pair, EDGES) if pair else 0.0 for pair in spelled]

    def _judge(self, pair: Pair) -> float:
        model, known = self.model, self._cue_rows
        inputs = self.evidence.inputs(*affirmed(pair))
        hidden = dense(inputs) @ model.first_layer[:-1] + model.first_layer[-1]
        for cue in filter(known.__contains__, inputs.cues):
            hidden += model.cue_vectors[known[cue]]
        hidden = np.maximum(hidden, 0) @ model.second_layer[:-1] + model.second_layer[-1]
        return float(np.maximum(hidden, 0) @ model.output)


def affirmed(pair: Pair) -> Pair:
    """Two denials turn around: "not own" entails "not buy" as "buy" entails "own"."""
    negations, sides = OPERATORS[NEGATED], [own.split() for own in pair]
    is_same_cast = DROPPED not in sides[0]
    if not is_same_cast or any(negations.isdisjoint(words) for words in sides):
        return pair
    premise, hypothesis = (" ".join(w for w in words if w not in negations) for words in sides)
    return hypothesis, premise
