"""The workflow's steps for the graph. LABELS is the folder of the model-labelled tables."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import srsly
import typer

from .arguments import NONE, Input, Output, optional

Shards = Annotated[list[Path], typer.Argument(exists=True)]


def extract(
    corpus: Input, network: Input, taxonomy: Input, output: Output, workers: int = 1
) -> None:
    """Read the events of a part of the corpus into Parquet shards."""
    from ...training.graph.extract import extract_events

    extract_events(srsly.read_jsonl(corpus), network, taxonomy, output, workers=workers)


def aggregate(
    shards: Input, taxonomy: Input, wordnet: Input, verbnet: Input, output: Output
) -> None:
    """Count the concepts that fill each verb and role."""
    from ...concepts.taxonomy import Taxonomy
    from ...graph.aggregate import fillers
    from ...graph.counts import count_slots
    from ...graph.shards import open_shards
    from ...graph.verb_classes import verb_classes

    counts = fillers(open_shards(shards))
    count_slots(
        Taxonomy.from_disk(taxonomy), counts, verb_classes(wordnet, verbnet, counts)
    ).to_disk(output)


def propose(
    parts: Input,
    assets: Input,
    labels: Input,
    shards: Shards,
    output: Output,
    least_count: int = 10,
) -> None:
    """Find the typed nodes and their candidate edges."""
    from ...building.selecting import selector_of
    from ...graph import candidates
    from ...graph.labels import read_suggestions, read_verdicts
    from ...graph.shards import WHOLE_CORPUS_MEMORY, open_shards
    from ...graph.sources import load_sources
    from ...graph.sources.wordnet import VerbSenses
    from ...training.assemble import assemble

    names = "taxonomy", "senses", "sense_encoder", "counts"
    nlp = assemble(parts / "network" / "model-last", **{n: parts / f"{n}.bin" for n in names})
    selector, verbs = selector_of(nlp), VerbSenses(assets / "wordnet.tar")
    candidates.propose(
        open_shards(*shards, memory=WHOLE_CORPUS_MEMORY),
        selector,
        load_sources(assets, nlp, verbs),
        verbs.senses,
        verbs.idioms(selector.taxonomy),
        read_suggestions(labels / "suggestions.tsv"),
        read_verdicts(labels / "verdicts.tsv"),
        least_count,
    ).to_disk(output)


def check(
    proposal: Input, labels: Input, edges: int, output: Output, cache: Path, model: str = NONE
) -> None:
    """Have an NLI model judge the commonest candidates, forward and backward."""
    from ...graph.labels import read_verdicts
    from ...graph.proposal import Proposal
    from ...training.graph.checking import checked, pairs_to_check
    from ...training.nli import Teacher

    pairs = pairs_to_check(Proposal.from_disk(proposal), read_verdicts(labels / "verdicts.tsv"))
    found = checked(Teacher(model, cache), dict(islice(pairs, edges))) if optional(model) else {}
    srsly.write_json(output, found)


def graph(
    proposal: Input,
    checks: Input,
    labels: Input,
    output: Output,
    report: Annotated[Path, typer.Option()],
) -> None:
    """Score the candidate edges against labelled ones, and keep the good."""
    from ...graph.labels import read_labels, read_verdicts
    from ...graph.proposal import Proposal
    from ...training.graph.building import build_graph

    built, figures = build_graph(
        Proposal.from_disk(proposal),
        srsly.read_json(checks),
        read_verdicts(labels / "verdicts.tsv"),
        read_labels(labels / "labels.tsv"),
    )
    built.to_disk(output)
    srsly.write_json(report, figures)


def review(proposal: Input, labels: Input, output: Output, size: int = 500) -> None:
    """List the commonest edges that have no verdict, as a table to be labelled."""
    from ...graph.labels import read_verdicts
    from ...graph.proposal import Proposal
    from ...training.graph.labelling import write_review

    verdicts = read_verdicts(labels / "verdicts.tsv")
    write_review(Proposal.from_disk(proposal), verdicts, output, size=size)


def sample(text: Input, output: Output, model: str = "en_hicon", size: int = 500) -> None:
    """Draw inferences from a text file, as a table to be labelled for calibration."""
    import spacy

    from ...training.graph.labelling import write_sample

    write_sample(spacy.load(model), text, output, size=size)


def audit(
    assets: Input, output: Output, model: str = "en_hicon", size: int = 300, seed: int = 0
) -> None:
    """Draw default entailments from unseen news and stories, as a table to be labelled."""
    import spacy

    from ...evaluation.audit import write_audit

    write_audit(spacy.load(model), assets, output, size, seed)


def compare(
    model: str, assets: Input, shards: Shards, output: Output, cache: Path, nli: str = NONE
) -> None:
    """Score inclusion alone and the NLI teacher on the pair benchmarks."""
    import spacy

    from ...evaluation.pairs.report import peer_figures

    srsly.write_json(output, peer_figures(spacy.load(model), assets, shards, optional(nli), cache))
