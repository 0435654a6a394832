"""The graph for other programs: training pairs, a table of edges, and networkx."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .arcs import all_arcs, arcs
from .knowledge import Knowledge
from .store import EXCLUDES, KIND_OF

ENTAILMENT, CONTRADICTION, UNKNOWN = "entailment", "contradiction", "unknown"
REVERSED = "reversed"
# Neither XML nor a terminal is safe with these.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")


class Pair(NamedTuple):
    premise: str
    hypothesis: str
    label: str  # entailment, contradiction or unknown
    kind: str
    score: float  # of the edge that the pair comes from
    relation: str  # the edge's, or "reversed"
    sources: str


class Row(NamedTuple):
    """An edge. Its ends are typed predicates: "X buy Y:wn:food.n.01"."""

    premise: str
    hypothesis: str
    premise_lemma: str
    hypothesis_lemma: str
    rule: str  # shows how the arguments map: "X give Y Z => Y receive Z"
    relation: str
    kind: str
    sources: str
    reason: str
    example_premise: str
    example_hypothesis: str
    score: float
    events: int  # of the premise, in the corpus


def training_pairs(
    knowledge: Knowledge, *, min_score: float = 0.0, kind: str | None = None
) -> list[Pair]:
    """Each edge's example, once.

    An edge that excludes gives a contradiction. A strict edge to a more general verb also gives
    its reverse, as unknown, if that verb has edges and none leads back: to move is not to run.
    """
    known = {(arc.premise.lemma, arc.hypothesis.lemma) for arc in all_arcs(knowledge)}
    has_edges = {lemma for lemma, _ in known}
    pairs: dict[tuple[str, str], Pair] = {}
    reverses = []
    chosen = arcs(knowledge, min_score=min_score, kind=kind)
    for arc in sorted(chosen, key=lambda arc: -arc.edge.score):
        edge, (premise, hypothesis) = arc.edge, arc.edge.example
        if not premise or premise == hypothesis:
            continue
        label = CONTRADICTION if edge.relation == EXCLUDES else ENTAILMENT
        pair = Pair(premise, hypothesis, label, arc.kind, edge.score, edge.relation, edge.source)
        pairs.setdefault((premise, hypothesis), pair)
        back = arc.hypothesis.lemma, arc.premise.lemma
        is_one_way = back[0] in has_edges and back not in known and back[0] != back[1]
        if edge.relation == KIND_OF and arc.kind == "strict" and is_one_way:
            reverses.append(
                pair._replace(
                    premise=hypothesis, hypothesis=premise, label=UNKNOWN, relation=REVERSED
                )
            )
    for pair in reverses:
        pairs.setdefault((pair.premise, pair.hypothesis), pair)
    return list(pairs.values())


def edge_rows(
    knowledge: Knowledge, *, min_score: float = 0.0, kind: str | None = None
) -> Iterator[Row]:
    for arc in arcs(knowledge, min_score=min_score, kind=kind):
        edge, sides = arc.edge, (arc.premise, arc.hypothesis)
        nodes = [*map(arc.node, sides), *(side.lemma for side in sides), " => ".join(arc.worded())]
        texts = [*nodes, edge.relation, arc.kind, edge.source, edge.reason, *edge.example]
        yield Row._make([*(CONTROLS.sub(" ", text) for text in texts), edge.score, arc.events])


def to_networkx(knowledge: Knowledge, *, min_score: float = 0.0, kind: str | None = None) -> Any:
    """A MultiDiGraph of typed predicates, whose edges have the fields of `Row`."""
    import networkx

    graph = networkx.MultiDiGraph()
    for number, edge in enumerate(edge_rows(knowledge, min_score=min_score, kind=kind)):
        row = edge._asdict()
        premise, hypothesis = row.pop("premise"), row.pop("hypothesis")
        graph.add_node(premise, lemma=row.pop("premise_lemma"), events=row.pop("events"))
        graph.add_node(hypothesis, lemma=row.pop("hypothesis_lemma"))
        # GraphML wants each edge's key to be unique in the whole graph.
        graph.add_edge(premise, hypothesis, key=number, **row)
    return graph
