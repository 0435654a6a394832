"""Tables for someone to label: candidate edges on their examples, and whole inferences."""

import random
from collections.abc import Iterator
from itertools import compress, islice
from pathlib import Path

from spacy.language import Language

from ...components.linker import linker_of
from ...documents import annotate
from ...graph.concept_steps import CONCEPT_STEP, step_key
from ...graph.doubts import DOUBTS, doubts
from ...graph.labels import Verdicts
from ...graph.matching import Link
from ...graph.proposal import Candidate, Proposal, claim, edge_key
from ...graph.store import EXCLUDES, WordForms, read_template
from ...inference.wording import Wording
from ...inputs import read_documents
from ...reading.frames import Scene
from ...storage.tsv import write_rows
from ...words import one_line

LEAST_SCORE = 0.5
CONCEPT_SHARE = 0.2


def write_review(proposal: Proposal, verdicts: Verdicts, output: Path, *, size: int) -> None:
    """The commonest edges and concept steps that have no verdict, with `held` left open."""
    wording = Wording(WordForms(**proposal.forms))
    waiting = (c for c in proposal.candidates if c.key not in verdicts)
    worded = ((c, list(_example_pairs(proposal, c, wording))) for c in waiting)
    rows = ((c.key, len(pairs), "", c.relation, "", *pairs) for c, pairs in worded if pairs)
    steps = (
        (key, 1, "", "", "", f"From: {term} So: {name}")
        for term, concept, name in proposal.steps
        if (key := step_key(concept, term)) not in verdicts
    )
    header = ("edge", "examples", "held", "relation", "person")
    write_rows(output, header, [*islice(rows, size), *islice(steps, size)])


def _example_pairs(proposal: Proposal, c: Candidate, wording: Wording) -> Iterator[str]:
    joint = "So not:" if c.relation == EXCLUDES else "So:"
    for phrases, past, sentence, _ in (
        proposal.frames[c.frame].nodes[c.concept].examples_for(c.types)
    ):
        if hypothesis := wording.sentence(read_template(c.template), phrases, past=past):
            yield f"From: {sentence} {joint} {hypothesis}"


def write_sample(nlp: Language, text: Path, output: Path, *, size: int) -> None:
    """Inferences from a text, with `holds` left open. A common edge is likelier, but comes once."""
    linker = linker_of(nlp).prepared
    graph, rows = linker.knowledge.graph, list[tuple[str, ...]]()
    for _, pieces in annotate(nlp, read_documents(text)):
        for event in (event for piece in pieces for event in piece.doc._.events):
            premise = f"From: {one_line(event.predicate.sent.text)}"
            for entailment, step in linker.traced(event, LEAST_SCORE):
                pair = f"{premise} So: {entailment.text}"
                if not isinstance(step, Link):
                    confidence = entailment.score / graph.weights["steps"][0]
                    rows.append((CONCEPT_STEP, f"{confidence:.3f}", "", "", pair))
                elif frame := graph.frames[step.frame]:
                    applying = compress(DOUBTS, doubts(Scene(event), frame.typed_role))
                    key = edge_key(step.frame, step.concept, claim(*step.edge[:2]))
                    rows.append((key, "", "", " ".join(applying), pair))
    random.Random(0).shuffle(rows)
    concepts = [row for row in rows if row[0] == CONCEPT_STEP][: int(size * CONCEPT_SHARE)]
    edges = {row[0]: row for row in rows if row[0] != CONCEPT_STEP}
    write_rows(
        output, ("edge", "confidence", "holds", "doubts"), [*concepts, *edges.values()][:size]
    )
