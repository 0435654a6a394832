"""Tables for someone to label: candidate edges on their examples, and whole inferences."""

import csv
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import spacy

from ..documents import annotate, read_documents
from ..graph.calibration import CONCEPT_STEP, estimates, scored_graph
from ..graph.concept_steps import step_key, step_scores
from ..graph.labels import Verdicts
from ..graph.proposal import Candidate, Proposal, edge_key
from ..graph.store import Template, WordForms
from ..inference.linker import Link, Linker
from ..inference.wording import Wording
from ..reading.fillers import Phrase

LEAST_SCORE = 0.5
CONCEPT_SHARE = 0.2


def write_review(proposal: Proposal, verdicts: Verdicts, output: Path, *, size: int) -> None:
    """The commonest edges and concept steps that have no verdict, with `held` left open."""
    wording = Wording(WordForms(**proposal.forms))
    waiting = (
        c for fields in proposal.candidates if (c := Candidate(**fields)).key not in verdicts
    )
    worded = ((c.key, list(_example_pairs(proposal, c, wording))) for c in waiting)
    rows = ((key, len(pairs), "", *pairs) for key, pairs in worded if pairs)
    steps = (
        (key, 1, "", f"From: {term} So: {name}")
        for term, concept, name in proposal.steps
        if (key := step_key(concept, term)) not in verdicts
    )
    _write(output, ("edge", "examples", "held"), [*islice(rows, size), *islice(steps, size)])


def _example_pairs(proposal: Proposal, candidate: Candidate, wording: Wording) -> Iterator[str]:
    template = read_template(candidate.template)
    for stored, past, sentence in proposal.examples[candidate.frame][candidate.concept]:
        phrases = {role: Phrase(*phrase) for role, phrase in stored.items()}
        if hypothesis := wording.sentence(template, phrases, past=past):
            yield f"From: {sentence} So: {hypothesis}"


def write_sample(
    text: Path, proposal: Proposal, verdicts: Verdicts, output: Path, *, model: str, size: int
) -> None:
    """Inferences from a text, with `holds` left open. A common edge is likelier, but comes once."""
    scores = estimates([Candidate(**fields) for fields in proposal.candidates], verdicts)
    linker = Linker(scored_graph(proposal, scores, step_scores(verdicts, scale=1.0)))
    rows: list[tuple[str, ...]] = []
    for _, pieces in annotate(spacy.load(model), read_documents(str(text), by_line=False)):
        for event in (event for piece in pieces for event in piece.doc._.events):
            premise = f"From: {' '.join(event.predicate.sent.text.split())}"
            for entailment, step in linker.traced(event, LEAST_SCORE):
                pair = f"{premise} So: {entailment.text}"
                if isinstance(step, Link):
                    rows.append(
                        (edge_key(step.frame, step.concept, step.edge.template), "", "", pair)
                    )
                elif len(entailment.steps) == 1:
                    rows.append((CONCEPT_STEP, str(entailment.score), "", pair))
    random.Random(0).shuffle(rows)
    concepts = [row for row in rows if row[0] == CONCEPT_STEP][: int(size * CONCEPT_SHARE)]
    edges = {row[0]: row for row in rows if row[0] != CONCEPT_STEP}
    _write(output, ("edge", "confidence", "holds"), [*concepts, *edges.values()][:size])


def _write(output: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with output.open("w", encoding="utf8", newline="") as file:
        csv.writer(file, delimiter="\t").writerows([header, *rows])
