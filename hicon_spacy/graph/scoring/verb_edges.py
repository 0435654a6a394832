"""What a graph says of two verbs, whatever their fillers."""

from collections import defaultdict

from ...memo import Memo
from ..store import EXCLUDES, Graph, read_template

# For each participant, its function in the premise and in the hypothesis.
Moves = frozenset[tuple[str, str]]
EDGE_SIZE = 3


class VerbEdges:
    def __init__(self, graph: Graph) -> None:
        self._graph, self.of = graph, Memo(self._read)
        self.names: dict[str, list[str]] = defaultdict(list)  # of the frames, by lemma
        for name in graph.packed_frames:
            self.names[name.partition("/")[0]].append(name)

    def _read(self, lemma: str) -> dict[str, dict[Moves, float]]:
        """By the hypothesis's lemma: the mean score over a frame's events, negative if excluded."""
        found: dict[str, dict[Moves, float]] = defaultdict(dict)
        for frame in filter(None, (self._graph.frames[name] for name in self.names.get(lemma, ()))):
            functions = {role: function for function, role in read_template(frame.template).slots}
            events = sum(node.events + 1 for node in frame.nodes.values())
            scores: dict[str, float] = defaultdict(float)
            for node in frame.nodes.values():
                for edge in node.edges:
                    sign = -1 if edge.relation == EXCLUDES else 1
                    scores[edge.template] += sign * edge.score * (node.events + 1) / events
            for template, score in scores.items():
                other, slots = read_template(template)
                moves = frozenset((functions.get(role, ""), function) for function, role in slots)
                found[other][moves] = max(found[other].get(moves, 0.0), score, key=abs)
        return dict(found)

    def evidence(self, premise: str, hypothesis: str, moves: Moves) -> list[float]:
        """The score of an edge with these moves, of one that shares a move, and of an exclusion."""
        if not (scores := self.of[premise].get(hypothesis)):
            return [0.0] * EDGE_SIZE
        shared = [0.0, *(score for own, score in scores.items() if own & moves)]
        return [max(scores.get(moves, 0.0), 0.0), max(shared), -min(shared)]
