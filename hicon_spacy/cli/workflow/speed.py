"""The workflow's step that measures speed and memory."""

import sys
from typing import Annotated

import typer

from ..options import Model
from ..output import say
from .arguments import NONE, Input, Output, optional


def benchmark(
    assets: Input,
    output: Output,
    only: Annotated[
        str | None, typer.Option(metavar="CASES", help="Names of cases, joined by commas.")
    ] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Growth always has one.")] = 5,
    scale: Annotated[float, typer.Option(min=0.0001, help="Multiplies the sizes.")] = 1.0,
    new_words: Annotated[
        float, typer.Option(min=0, max=1, help="For growth: the share of longer words to invent.")
    ] = 0.2,
    model: Model = "en_hicon",
    peer: Annotated[str, typer.Option(help="A spaCy pipeline.")] = "en_core_web_sm",
    nli: Annotated[str, typer.Option(help="A hub model, a folder or none.")] = (
        "cross-encoder/nli-MiniLM2-L6-H768"
    ),
    speeches: Annotated[str, typer.Option(help="An NLTK corpus, by name or path.")] = "state_union",
    python: Annotated[
        str, typer.Option(help="An interpreter without torch, for the timed processes.")
    ] = NONE,
) -> None:
    """Measure speed and memory beside the peers, and print every row of the output file.

    The cases are posts, news, documents, sentence, pairs, crossed, commands, processes and load;
    and, if named, components, grow-annotate, grow-index, grow-graph and grow-serve. Each replaces
    its own results in the file as it ends.
    """
    from ...evaluation.speed.bench import Bench
    from ...evaluation.speed.report import USUAL, run_cases, saved_rows
    from ...evaluation.speed.rows import table

    python = optional(python) or sys.executable
    bench = Bench(assets, model, peer, optional(nli), speeches, python, rounds, scale, new_words)
    for name in run_cases(bench, only.split(",") if only else list(USUAL), output):
        say(f"Measuring {name}")
    typer.echo(table(saved_rows(output)))
