"""From scored candidates to the edges of a stored graph, each with an example."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..graph import nodes, store
from ..graph.proposal import Candidate
from ..graph.store import Edge, read_template
from ..inference.wording import Wording

LEAST_SCORE = 0.45
# Shorter phrases than this are mostly pronouns, which show little.
TELLING_PHRASE = 9

Edges = dict[tuple[str, str], list[Edge]]  # by frame and concept


def example_pairs(frame: nodes.Frame, c: Candidate, wording: Wording) -> Iterator[tuple[str, str]]:
    """The node's events and what the edge makes of them, the plainest first."""

    def awkwardness(example: nodes.Example) -> tuple[int, int]:
        sizes = [abs(len(phrase.text) - TELLING_PHRASE) for phrase in example.phrases.values()]
        return -len(sizes), sum(sizes)

    for phrases, past, *_ in sorted(frame.nodes[c.concept].examples_for(c.types), key=awkwardness):
        premise = wording.sentence(frame.template, phrases, past=past)
        if premise and (
            hypothesis := wording.sentence(read_template(c.template), phrases, past=past)
        ):
            yield premise, hypothesis


def scored_edges(
    frames: Mapping[str, nodes.Frame],
    candidates: Sequence[Candidate],
    scores: Iterable[float],
    wording: Wording,
) -> Edges:
    """Those that score enough, and can be worded."""
    edges: Edges = {}
    for c, score in zip(candidates, scores, strict=True):
        pairs = example_pairs(frames[c.frame], c, wording)
        if score >= LEAST_SCORE and (example := next(pairs, None)):
            evidence = round(float(score), 3), "+".join(c.sources), c.reason
            edge = Edge(c.template, c.relation, *evidence, dict(c.types), example)
            edges.setdefault((c.frame, c.concept), []).append(edge)
    return edges


def packed_frames(frames: Mapping[str, nodes.Frame], edges: Edges) -> dict[str, bytes]:
    """A node without edges stays, to stop the search upward."""

    def stored(frame: nodes.Frame, concept: str) -> store.Node:
        own = sorted(edges.get((frame.name, concept), []), key=lambda e: (-e.score, e.template))
        return store.Node(frame.nodes[concept].count, own)

    return {
        name: store.Frame(
            str(f.template), f.typed_role, {c: stored(f, c) for c in f.nodes}
        ).packed()
        for name, f in frames.items()
    }
