"""The workflow's steps for the pipeline as a whole: its inputs, its package and its figures."""

from pathlib import Path

import srsly
import typer

from .arguments import NONE, Input, Output, optional


def assets(
    output: Output,
    words: int,
    corpus: str = NONE,
    wordnet: str = "wordnet",
    semcor: str = "semcor",
    framenet: str = "framenet_v17",
    news: str = "abc",
    samples: str = NONE,
) -> None:
    """Gather and verify every input, and draw the sample of the corpus."""
    from ...training.assets import gather

    gather(
        output,
        words,
        corpus=optional(corpus),
        wordnet=wordnet,
        semcor=semcor,
        framenet=framenet,
        news=news,
        samples=optional(samples),
    )


def package(parts: Path, output: Output) -> None:
    """Write the pipeline package. A part that was not rebuilt is kept as it is."""
    from ...training import assemble

    assemble.package(parts, output)


def evaluate(
    model: str,
    assets: Input,
    labels: Input,
    output: Output,
    teacher: str = NONE,
    peers: str = NONE,
    transformer: Path | None = None,
    shards: Path | None = None,
) -> None:
    """Measure a pipeline on every benchmark. Peers are pipelines' names, joined by commas."""
    from ...evaluation.report import measure

    figures = measure(
        model,
        assets,
        labels,
        teacher=optional(teacher),
        peers=peers.split(",") if optional(peers) else [],
        transformer=transformer if transformer and transformer.exists() else None,
        shards=shards if shards and shards.exists() else None,
    )
    srsly.write_json(output, figures)
    typer.echo(srsly.json_dumps(figures, indent=2))


def plot(metrics: Input, output: Output) -> None:
    """Draw the shares of coarse, medium and fine concepts against λ, as SVG."""
    from ...evaluation.concepts import granularity

    granularity.plot(srsly.read_json(metrics)["levels"]["depth_weight"], output)


def smoke(output: Output) -> None:
    """Run the whole workflow with the smoke settings, in a project folder of its own."""
    from ...training.smoke import run_smoke

    run_smoke(Path.cwd(), output)
