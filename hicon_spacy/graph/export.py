"""The graph for other programs: training pairs, a table of edges, and networkx."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..storage.spreadsheets import CONTROLS
from .arcs import Arc, all_arcs, arcs, in_force
from .knowledge import Knowledge
from .store import EXCLUDES, KIND_OF

ENTAILMENT, CONTRADICTION, UNKNOWN = "entailment", "contradiction", "unknown"
REVERSED = "reversed"
LEAST_WAYS = 5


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
    """Each edge's example, once. Negatives come from edges that exclude, or that go one way."""
    everything = list(all_arcs(knowledge))
    one_way = _one_way(everything)
    pairs: dict[tuple[str, str], Pair] = {}
    reverses = []
    chosen = (arc for arc in in_force(knowledge, everything) if arc.passes(min_score, kind))
    for arc in sorted(chosen, key=lambda arc: -arc.edge.score):
        edge, (premise, hypothesis) = arc.edge, arc.edge.example
        if not premise or premise == hypothesis:
            continue
        label = CONTRADICTION if edge.relation == EXCLUDES else ENTAILMENT
        pair = Pair(premise, hypothesis, label, arc.kind, edge.score, edge.relation, edge.source)
        pairs.setdefault((premise, hypothesis), pair)
        if _generalises(arc) and arc.lemmas in one_way:
            fields = arc.kind, edge.score, REVERSED, edge.source
            reverses.append(Pair(hypothesis, premise, UNKNOWN, *fields))
    for pair in reverses:
        pairs.setdefault((pair.premise, pair.hypothesis), pair)
    return list(pairs.values())


def _generalises(arc: Arc) -> bool:
    edge = arc.edge
    return edge.relation == KIND_OF and arc.kind == "strict" and "wordnet" in edge.source


def _one_way(everything: list[Arc]) -> set[tuple[str, str]]:
    """To move is not to run: no edge says so, and WordNet knows many other ways to move."""
    steps = {arc.lemmas for arc in everything if _generalises(arc)}
    ways = Counter(general for _, general in steps)
    backward = {arc.lemmas[::-1] for arc in everything}
    return {step for step in steps - backward if ways[step[1]] >= LEAST_WAYS}


def edge_rows(
    knowledge: Knowledge, *, min_score: float = 0.0, kind: str | None = None
) -> Iterator[Row]:
    for arc in arcs(knowledge, min_score=min_score, kind=kind):
        edge, sides = arc.edge, (arc.premise, arc.hypothesis)
        nodes = [*map(arc.node, sides), *arc.lemmas, " => ".join(arc.worded())]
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
