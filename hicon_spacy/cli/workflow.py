"""`hicon workflow`: the steps that project.yml runs. Each imports only what it needs."""

from pathlib import Path
from typing import Annotated

import srsly
import typer

Output = Annotated[Path, typer.Option("--output", "-o")]
Input = Annotated[Path, typer.Argument(exists=True)]
# On a command line that has no shell, an empty value cannot be written.
NONE = "none"


def optional(name: str) -> str | None:
    return None if name == NONE else name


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
    from ..training.assets import gather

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


def rolesets(frames: Input, wordnet: Input, output: Output) -> None:
    """List the rolesets of each verb and event noun."""
    from ..training.rolesets import build_inventory

    srsly.write_json(output, build_inventory(frames, wordnet))


def convert(
    treebank: Input, skeletons: Input, rolesets: Input, output: Output, teacher: str = NONE
) -> None:
    """Join PropBank's roles to the treebank's words, and add the teacher's syntax."""
    from ..training import propbank

    propbank.convert(treebank, skeletons, rolesets, output, teacher=optional(teacher))


def silver(corpus: Input, teacher: str, words: int, output: Output, workers: int = 1) -> None:
    """Label the first words of the corpus sample, and rare constructions, with the teacher."""
    from ..training.silver import label_corpus

    label_corpus(list(srsly.read_jsonl(corpus)), words, output, teacher=teacher, workers=workers)


def reparse(examples: Input, hosts: str, output: Output, workers: int = 1) -> None:
    """Add the parses of other pipelines, whose names are joined by commas."""
    from ..training import reparse

    reparse.reparse(examples, hosts.split(","), output, workers=workers)


def teach(model: Input, passages: Input, output: Output, workers: int = 1) -> None:
    """Label parsed passages with the roles that a pipeline finds."""
    from ..training.teach import teach_roles

    teach_roles(model, passages, output, workers=workers)


def extract(
    corpus: Input, network: Input, taxonomy: Input, output: Output, workers: int = 1
) -> None:
    """Read the events of a part of the corpus into Parquet shards."""
    from ..training.extract import extract_events

    extract_events(srsly.read_jsonl(corpus), network, taxonomy, output, workers=workers)


def aggregate(
    shards: Input, taxonomy: Input, wordnet: Input, verbnet: Input, output: Output
) -> None:
    """Count the concepts that fill each verb and role."""
    from ..concepts.taxonomy import Taxonomy
    from ..graph.aggregate import fillers
    from ..graph.counts import count_slots
    from ..graph.shards import open_shards
    from ..graph.verb_classes import verb_classes

    counts = fillers(open_shards(shards))
    count_slots(
        Taxonomy.from_disk(taxonomy), counts, verb_classes(wordnet, verbnet, counts)
    ).to_disk(output)


def package(parts: Path, output: Output) -> None:
    """Write the pipeline package. A part that was not rebuilt is kept as it is."""
    from ..training import assemble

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
    from ..evaluation.report import measure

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
    from ..evaluation import granularity

    granularity.plot(srsly.read_json(metrics)["levels"]["depth_weight"], output)


def smoke(output: Output) -> None:
    """Run the whole workflow with the smoke settings, in a project folder of its own."""
    from ..training.smoke import run_smoke

    run_smoke(Path.cwd(), output)
