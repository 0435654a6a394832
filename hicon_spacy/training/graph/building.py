"""The shipped graph: the candidates, scored by the checks and the labels."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ...building.edges import packed_frames, scored_edges
from ...concepts.concept import PERSON
from ...graph.calibration import NO_VERDICT, Checks, corpus_weights, estimates, scale
from ...graph.concept_steps import CONCEPT_STEP, step_scores
from ...graph.labels import Label, Verdicts, model_reason
from ...graph.proposal import INCLUSION, MODEL, SOURCES, Candidate, Proposal
from ...graph.store import (
    ACCOMPANIES,
    KIND_OF,
    RESULT,
    SAME,
    Graph,
    WordForms,
    read_template,
)
from ...inference.wording import Wording


def as_judged(proposal: Proposal, verdicts: Verdicts) -> list[Candidate]:
    """With the relation and the types that its verdict gives, or else those of its like."""
    votes: dict[Any, Counter[str]] = defaultdict(Counter)
    personal: dict[str, Counter[bool]] = defaultdict(Counter)

    def groups(c: Candidate) -> list[Any]:
        lemma, slots = read_template(c.claim)
        return [c.key, c.untyped_key, (c.frame.partition("/")[0], lemma, slots[0])]

    for c in proposal.candidates:
        if (verdict := verdicts.get(c.key, NO_VERDICT)).relation:
            for group in groups(c):
                votes[group][verdict.relation] += 1
            personal[c.untyped_key][verdict.needs_person] += 1
    judged = []
    for c in proposal.candidates:
        relation = next(
            (votes[g].most_common(1)[0][0] for g in groups(c) if g in votes), c.relation
        )
        frame, slots = proposal.frames[c.frame], read_template(c.template).slots
        subject = slots[0][1]
        # Told from another's side, or with a role left out, it is no mere synonym.
        if relation == SAME and subject != frame.template.slots[0][1]:
            relation = RESULT
        elif relation == SAME and len(slots) < len(frame.template.slots):
            relation = KIND_OF
        # What is usual for people need not be so for things, of which the examples say nothing.
        is_untried = relation == ACCOMPANIES and frame.nodes[c.concept].is_of_people(subject)
        needs_person = personal[c.untyped_key][True] > personal[c.untyped_key][False]
        needs_person |= verdicts.get(c.key, NO_VERDICT).needs_person
        needs_person |= is_untried and subject != frame.typed_role
        types = {subject: PERSON, **c.types} if needs_person else c.types
        is_own = c.reason.startswith(MODEL) and ";" not in c.reason
        reason = model_reason(c.frame, relation, c.template) if is_own else c.reason
        judged.append(replace(c, relation=relation, types=types, reason=reason))
    return judged


def build_graph(
    proposal: Proposal, checks: Checks, verdicts: Verdicts, labels: Sequence[Label]
) -> tuple[Graph, dict[str, Any]]:
    """The graph, and a report on how well its scores hold on labels left out of the fit."""
    shares = estimates(proposal.frames, proposal.candidates, verdicts, checks)
    candidates = as_judged(proposal, verdicts)
    scaled = scale(candidates, shares, verdicts, labels)
    steps = [label for label in labels if label.edge == CONCEPT_STEP]
    factor = min((sum(s.holds for s in steps) + 1) / (sum(s.confidence for s in steps) + 1.25), 1.0)
    included = [c for c in candidates if c.margin is not None]
    weights = {
        "new_frames": corpus_weights(included, verdicts),
        "known_frames": corpus_weights([c for c in included if len(c.sources) == 1], verdicts),
        "doubts": scaled.doubt_weights,
        "steps": [factor],
    }
    wording = Wording(WordForms(**proposal.forms))
    by_node = scored_edges(proposal.frames, candidates, scaled.scores, wording)
    packed = packed_frames(proposal.frames, by_node)
    graph = Graph(packed, proposal.idioms, proposal.forms, step_scores(verdicts, factor), weights)
    edges = [edge for own in by_node.values() for edge in own]
    sources = Counter(source for edge in edges for source in edge.source.split("+"))
    return graph, {
        "frames": len(graph.packed_frames),
        "nodes": sum(len(frame.nodes) for frame in proposal.frames.values()),
        "candidates": len(candidates),
        "judged": sum(c.key in verdicts for c in candidates),
        "checked": sum(c.untyped_key in checks for c in candidates),
        "edges": len(edges),
        "by_relation": Counter(edge.relation for edge in edges),
        "by_source": {source: sources[source] for source in SOURCES},
        "only_inclusion": sum(edge.source == INCLUSION for edge in edges),
        "concept_steps": {"labels": len(steps), "scale": round(factor, 3)},
        "weights": weights,
        "held_out": scaled.held_out,
    }
