"""The workflow's step that measures what the graph's data adds to a language model."""

from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from typing import Annotated, Any

import srsly
import typer

from ...errors import HiconError
from ...storage.files import written_whole
from ..options import GraphFolder, Model, OnlyGraph, load_pipeline
from .arguments import Input, Output


class TaskKind(StrEnum):
    levy_holt = "levy_holt"
    triples = "triples"
    abstraction = "abstraction"


def transfer(
    assets: Input,
    encoder: Annotated[str, typer.Argument(help="A hub model or a folder.")],
    output: Output,
    task: Annotated[list[TaskKind] | None, typer.Option(help="Only this one. Repeatable.")] = None,
    table: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Events, concepts and labels, in place of the stand-in."),
    ] = None,
    test_table: Annotated[
        str | None, typer.Option(metavar="FILE", help="The test pairs, if --table has none.")
    ] = None,
    model: Model = "en_hicon",
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    layers: Annotated[int | None, typer.Option(min=1, help="Keep the first layers only.")] = None,
    seeds: Annotated[int, typer.Option(min=1)] = 3,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over a task's own pairs.")] = 3,
    rate: Annotated[
        float, typer.Option(min=1e-8, max=1, help="The learning rate. Lower it for a large model.")
    ] = 5e-4,
    pairs: Annotated[int, typer.Option(min=2, help="The most training pairs of a task.")] = 6500,
    graph_pairs: Annotated[int, typer.Option(min=1, help="The most from the graph.")] = 60_000,
    held_out: Annotated[
        bool, typer.Option("--held-out", help="Score a fifth of the training pairs, not the test.")
    ] = False,
) -> None:
    """Fine-tune an encoder on three tasks, with and without the graph's data.

    The output folder gets report.json and each finished run, so a killed command resumes.
    """
    from ...training.transfer.encoder import Encoder
    from ...training.transfer.experiment import Experiment
    from ...training.transfer.tasks import GraphData, read_task

    kinds = task or list(TaskKind)
    if test_table and not table:
        raise HiconError("--test-table needs --table, with the training pairs.")
    if table and TaskKind.abstraction not in kinds:
        raise HiconError("--table is for the abstraction task, which --task leaves out.")
    # All that can be wrong with the input is found before any training.
    read = {kind: read_task(kind, assets, table, test_table) for kind in kinds}
    tasks = {k: (own.held_out() if held_out else own).limited(pairs) for k, own in read.items()}
    nlp = load_pipeline(model, graph=graph, only_graph=only_graph)
    data, tuned = GraphData(nlp, assets / "corpus.jsonl", graph_pairs), Encoder(encoder, layers)
    settings = {"seeds": seeds, "epochs": epochs, "rate": rate}
    about = {"encoder": encoder, "layers": layers, "checksum": tuned.checksum, "held_out": held_out}
    examples = {kind: data.examples(kind) for kind in tasks}
    (output / "runs").mkdir(parents=True, exist_ok=True)
    log = partial(typer.echo, err=True)
    experiment = Experiment(tuned, output / "runs", seeds, epochs, rate, log)
    results = {own.name: experiment.compare(own, examples[kind]) for kind, own in tasks.items()}
    with written_whole(output / "report.json") as scratch:
        srsly.write_json(scratch, about | settings | {"tasks": results})
    typer.echo("\n".join(_table(results)))


def _table(results: dict[str, Any]) -> Iterator[str]:
    """In points: the mean over seeds, and the standard deviation."""
    arms = ("without", "with", "gain")
    yield f"{'task':<22}{'pairs':>7}  {'metric':<9}" + "".join(f"{arm:>13}" for arm in arms)
    for name, result in results.items():
        for metric in result["gain"]:
            cells = (result[arm][metric] for arm in arms)
            row = "".join(f"{100 * c['mean']:7.1f} ± {100 * c['spread']:3.1f}" for c in cells)
            yield f"{name:<22}{result['pairs']['train']:>7}  {metric:<9}{row}"
