"""A graph from the user's shards, with no lexicon and no labels but what the pipeline holds."""

from collections.abc import Iterator
from dataclasses import replace

from duckdb import DuckDBPyConnection
from scipy.special import expit

from ..concepts.concept import ROOT
from ..graph import nodes
from ..graph.aggregate import word_forms
from ..graph.calibration import corpus_evidence
from ..graph.chains import add_chains
from ..graph.counts import TermSelector
from ..graph.distribution import Distribution
from ..graph.inclusion import WEEDS
from ..graph.knowledge import Knowledge
from ..graph.proposal import Candidate
from ..graph.store import EXCLUDES, Frame, Graph
from ..graph.targets import Targets
from ..inference.wording import Wording
from .edges import packed_frames, scored_edges

FROM_INCLUSION, FROM_CHAINS = 3, 2
# A small corpus gives margins far beyond those that the weights were learned on. So an edge is
# no surer than the share of its fillers that bear it out, nor than this.
SUREST = 0.8


def learn_graph(
    database: DuckDBPyConnection, selector: TermSelector, knowledge: Knowledge, least_count: int
) -> Graph:
    """Its edges are those that inclusion finds, and the pipeline's own for the nodes that occur."""
    own, forms = knowledge.graph, word_forms(database)
    types = {name: [*frame.nodes] for name, frame in own.all_frames()}
    frames = nodes.read_frames(
        database, selector, least_count, lambda f: dict.fromkeys(types.get(f.name, ()), 0)
    )
    # One frame at a time, since `own.frames` would keep them all.
    given = {n: [*_known(stored, frames[n])] for n, stored in own.all_frames() if n in frames}
    known = {c.key: (c, score) for name in frames for c, score in given.get(name, ())}
    candidates, scores = [c for c, _ in known.values()], [score for _, score in known.values()]
    if frames:
        distribution = Distribution(database, frames, selector, Targets(frames, str.isascii))
        opposed = {_verbs(c) for c in candidates if c.relation == EXCLUDES}
        found = [
            c
            for c in distribution.candidates(FROM_INCLUSION)
            if c.key not in known and _verbs(c) not in opposed
        ]
        # Where the lexicons have had their say, what inclusion adds is less often right.
        kinds = ["known_frames" if c.frame in types else "new_frames" for c in found]
        candidates += found
        for c, row, kind in zip(found, corpus_evidence(found), kinds, strict=True):
            scores.append(min(float(expit(row @ own.weights[kind])), c.of_words[WEEDS], SUREST))
        chained = add_chains(frames, candidates, scores, FROM_CHAINS)
        candidates, scores = candidates + chained, scores + [c.chain for c in chained]
    wording = Wording(replace(knowledge.forms, verbs=forms.verbs | knowledge.forms.verbs))
    edges = scored_edges(frames, candidates, scores, wording)
    return Graph(packed_frames(frames, edges), [], vars(forms), {}, own.weights)


def _known(stored: Frame, frame: nodes.Frame) -> Iterator[tuple[Candidate, float]]:
    if stored.template != str(frame.template):
        return
    for concept, node in frame.nodes.items():
        above = next(c for c in [*node.path, ROOT] if c in stored.nodes)
        for e in stored.nodes[above].edges if node.count else ():
            fields = e.template, e.relation, e.reason, e.source.split("+")
            yield Candidate(frame.name, concept, *fields, types=e.types), e.score


def _verbs(candidate: Candidate) -> frozenset[str]:
    return frozenset(own.partition("/")[0] for own in (candidate.frame, candidate.template))
