"""The `hicon` command."""

import sys

import typer

from ..errors import HiconError
from . import (
    abstraction_steps,
    concepts,
    graph,
    graph_steps,
    hypernym_steps,
    hypernyms,
    pyramid_steps,
    scorer_steps,
    splitting,
    transfer_steps,
    workflow,
)
from .annotate import annotate
from .entails import entails

app = typer.Typer(
    help="Find what follows from English text.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(annotate)
app.command()(entails)
app.add_typer(concepts.app, name="concepts")
app.add_typer(graph.app, name="graph")
app.add_typer(hypernyms.app, name="hypernyms")
workflow.app.command()(splitting.model_splits)
workflow.app.command()(splitting.splits)
workflow.app.command()(pyramid_steps.taxonomy)
workflow.app.command()(pyramid_steps.embed)
workflow.app.command()(pyramid_steps.senses)
workflow.app.command()(scorer_steps.word_relations)
workflow.app.command()(scorer_steps.teach_pairs)
workflow.app.command()(scorer_steps.scorer)
workflow.app.command()(abstraction_steps.usual_concepts)
workflow.app.command()(graph_steps.propose)
workflow.app.command()(graph_steps.check)
workflow.app.command()(graph_steps.graph)
workflow.app.command()(graph_steps.review)
workflow.app.command()(graph_steps.sample)
workflow.app.command()(graph_steps.audit)
workflow.app.command()(graph_steps.compare)
workflow.app.command()(hypernym_steps.mix_hypernyms)
workflow.app.command()(hypernym_steps.evaluate_hypernyms)
workflow.app.command()(hypernym_steps.synthetic)
workflow.app.command()(transfer_steps.transfer)
app.add_typer(workflow.app, name="workflow")


def main() -> None:
    try:
        app(prog_name="hicon")
    except (HiconError, OSError) as error:
        sys.exit(f"hicon: {error}")
