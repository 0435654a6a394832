"""Drawing a sample of inferences from real text, for someone to label."""

import csv
import random
from pathlib import Path

import spacy

from ..documents import annotate, read_documents
from ..graph.calibration import CHECKER_COLUMN, CONCEPT_STEP, Verdicts, features, scored_graph
from ..graph.candidates import Candidate, Proposal, edge_key
from ..inference.linker import Link, Linker

COLUMNS = ("edge", "confidence", "holds", "sentence", "hypothesis")
LEAST_SCORE = 0.5
CONCEPT_SHARE = 0.2


def write_sample(
    text: Path, proposal: Proposal, verdicts: Verdicts, output: Path, *, model: str, size: int
) -> None:
    """Rows with `holds` left open. Edges come as often as text uses them, but each only once."""
    checked = features([Candidate(**fields) for fields in proposal.candidates], verdicts)[
        :, CHECKER_COLUMN
    ]
    linker = Linker(scored_graph(proposal, checked, concept_reliability=1.0), max_edges=10)
    rows: list[tuple[str, str, str, str, str]] = []
    for _, pieces in annotate(spacy.load(model), read_documents(str(text), by_line=False)):
        for event in (event for piece in pieces for event in piece.doc._.events):
            sentence = " ".join(event.predicate.sent.text.split())
            for entailment, step in linker.traced(event, LEAST_SCORE):
                if isinstance(step, Link):
                    key = edge_key(step.frame, step.concept, step.edge.template)
                    rows.append((key, "", "", sentence, entailment.text))
                elif len(entailment.steps) == 1:
                    rows.append((CONCEPT_STEP, str(step.confidence), "", sentence, entailment.text))
    random.Random(0).shuffle(rows)
    concepts = [row for row in rows if row[0] == CONCEPT_STEP][: int(size * CONCEPT_SHARE)]
    edges = {row[0]: row for row in rows if row[0] != CONCEPT_STEP}
    with output.open("w", encoding="utf8", newline="") as file:
        csv.writer(file, delimiter="\t").writerows([COLUMNS, *[*concepts, *edges.values()][:size]])
