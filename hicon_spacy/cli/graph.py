"""`hicon graph`."""

import shlex
from typing import Annotated

import typer

from ..defaults import MEMORY, GraphFormat
from ..errors import HiconError
from .options import (
    Corpus,
    CorpusFolder,
    GraphFolder,
    MinScore,
    Model,
    OnlyGraph,
    OnlyKind,
    Processes,
    Rules,
    Terms,
    TextColumn,
    load_pipeline,
)
from .output import (
    Faults,
    OutputFile,
    check_binary,
    check_output,
    format_of,
    printable,
    write_output,
)


def build(
    output: CorpusFolder,
    files: Corpus = None,
    text_column: TextColumn = None,
    n_process: Processes = 1,
    least_count: Annotated[
        int | None,
        typer.Option(min=1, help="Events that a node needs. Default: 2 to 10, by corpus size."),
    ] = None,
    memory: Annotated[str, typer.Option(help="Past this, the counting works on disk.")] = MEMORY,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Read the text on this Ray cluster.")
    ] = None,
    model: Model = "en_hicon",
    terms: Terms = None,
) -> None:
    """Learn a graph from your own text. Run it again to resume, or to add more text.

    Example: hicon graph build notes/ -o my_graph
    """
    from ..building.build import build_graph

    if not files and not output.exists():
        raise HiconError("Name the text to read: hicon graph build FILE... -o DIR")
    built = build_graph(
        files or [],
        output,
        nlp=load_pipeline(model, terms=terms),
        text_column=text_column,
        on_fault=(faults := Faults()),
        n_process=n_process,
        least_count=least_count,
        memory=memory,
        ray=ray,
        progress=True,
    )
    typer.echo(
        f"Read {built.new_sentences:,} new sentences, and {built.repeated_sentences:,} repeats.\n"
        f"{built.events:,} events in all give {built.nodes:,} nodes and {built.edges:,} edges, "
        f"with --least-count {built.least_count}."
    )
    options = ["--graph", str(output), *(w for file in terms or () for w in ("--terms", file))]
    if built.edges:
        typer.echo(f"Use it with: hicon annotate FILE {shlex.join(options)}")
    else:
        typer.echo("That is too little text for any edge. Add more, or lower --least-count.")
    faults.exit()


def show(
    words: Annotated[list[str], typer.Argument(help="A verb or a state: buy, gave up, full.")],
    limit: Annotated[int, typer.Option(min=0, help="Edges in each direction; 0 for all.")] = 25,
    min_score: MinScore = None,
    kind: OnlyKind = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
    model: Model = "en_hicon",
    terms: Terms = None,
) -> None:
    """Print what follows from a verb, and what leads to it.

    Example: hicon graph show buy
    """
    from ..components.linker import linker_of
    from ..graph.neighbourhood import neighbourhood

    nlp = load_pipeline(model, terms=terms, graph=graph, only_graph=only_graph, rules=rules)
    lines = neighbourhood(
        linker_of(nlp).knowledge,
        " ".join(words),
        min_score=min_score or 0,
        kind=kind,
        limit=limit or None,
    )
    for line in lines:
        typer.echo(printable(line.replace("\n", " ")).encode(errors="replace"))


def export(
    output: OutputFile = None,
    output_format: Annotated[
        GraphFormat | None,
        typer.Option("--format", help="The first three hold training pairs. Default: by suffix."),
    ] = None,
    min_score: MinScore = None,
    kind: OnlyKind = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
    model: Model = "en_hicon",
    terms: Terms = None,
) -> None:
    """Write the graph as training pairs, GraphML or Parquet.

    Example: hicon graph export -o pairs.jsonl --min-score 0.8
    """
    from ..components.linker import linker_of
    from ..graph.export_files import exported

    form = output_format or (format_of(output, GraphFormat) if output else GraphFormat.jsonl)
    check_binary(form, output)
    check_output(output, [*(terms or []), *(rules or [])])
    nlp = load_pipeline(model, terms=terms, graph=graph, only_graph=only_graph, rules=rules)
    data = exported(linker_of(nlp).knowledge, form, min_score=min_score or 0, kind=kind)
    write_output(data, output)
