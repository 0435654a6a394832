"""`hicon entails`."""

from collections.abc import Iterable, Iterator
from typing import IO, TYPE_CHECKING, Annotated

import typer

from ..defaults import ENTAILMENT_SCORE
from ..errors import HiconError
from .options import (
    GraphFolder,
    IdColumn,
    Learned,
    Model,
    OnlyGraph,
    Processes,
    Rules,
    Terms,
    load_pipeline,
)
from .output import (
    Faults,
    Format,
    OutputFile,
    OutputFormat,
    check_output,
    chosen_format,
    opened_output,
    progress,
    say,
)

if TYPE_CHECKING:
    from ..entailing.checking import Check

Column = Annotated[
    str | None, typer.Option(metavar="NAME", help="Where --pairs has no usual heading for it.")
]


def entails(
    premise: Annotated[str | None, typer.Argument(help="What is given.")] = None,
    hypothesis: Annotated[str | None, typer.Argument(help="What may follow from it.")] = None,
    pairs: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="A table with premise, hypothesis and perhaps label: CSV, TSV, xlsx, JSON Lines "
            "or Parquet; - is standard input.",
        ),
    ] = None,
    output_format: OutputFormat = None,
    output: OutputFile = None,
    premise_column: Column = None,
    hypothesis_column: Column = None,
    label_column: Column = None,
    id_column: IdColumn = None,
    labels: Annotated[
        str | None,
        typer.Option(help="What the labels mean: 0=entailment,1=neutral,2=contradiction."),
    ] = None,
    disagreements: Annotated[
        bool, typer.Option("--disagreements", help="Write only the pairs whose label differs.")
    ] = False,
    min_score: Annotated[
        float, typer.Option(min=0, max=1, help="The least score that counts as entailment.")
    ] = ENTAILMENT_SCORE,
    n_process: Processes = 1,
    terms: Terms = None,
    hypernyms: Learned = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
    model: Model = "en_hicon",
) -> None:
    """Say whether a hypothesis follows from a premise, and why.

    For a table with labels, it reports the accuracy and lists the disagreements.

    \b
    Example: hicon entails "Ann bought a poodle." "Ann has a dog."
             hicon entails --pairs pairs.csv -o scored.csv
    """
    from ..entailing.checking import checking
    from ..inputs import Pair, files_in, read_pairs
    from ..inputs.opening import normalised
    from ..inputs.pairs import SENTENCES

    form, faults = chosen_format(output_format, output), Faults()
    files = [] if pairs is None else files_in(pairs)
    check_output(output, [*files, *(terms or []), *(rules or [])])
    if files and premise is None:
        fields = SENTENCES.choosing(
            premise=premise_column, hypothesis=hypothesis_column, label=label_column, id=id_column
        )
        asked: Iterable[Pair] = read_pairs(files, fields, on_fault=faults)
    elif not files and premise and hypothesis and premise.strip() and hypothesis.strip():
        asked = [Pair("", normalised(premise), normalised(hypothesis), None, {}, "the pair")]
    else:
        raise HiconError("give a premise and a hypothesis, each in quotes, or else --pairs FILE.")
    with checking(asked, labels, faults) as check:
        if not check.total:
            faults.exit()
        if disagreements and not check.meanings:
            raise HiconError("--disagreements needs labels. Name their column with --label-column.")
        nlp = load_pipeline(
            model, terms=terms, hypernyms=hypernyms, graph=graph, only_graph=only_graph, rules=rules
        )
        results = check.results(nlp, min_score=min_score, n_process=n_process)
        with (
            opened_output(output) as sink,
            progress(results, beside_results=not output, total=check.total, unit=" pairs") as bar,
        ):
            _write(sink, form, check, bar, disagreements)
    if check.meanings and (output or form != Format.table):
        say("\n".join(check.summary()))
    faults.exit()


def _write(sink: IO[bytes], form: Format, check: "Check", results: Iterable, only: bool) -> None:
    from ..storage.spreadsheets import write_table
    from .formats import json_line, verdict_lines

    if only or (form == Format.table and check.meanings):
        results = (own for own in results if own.agrees is False)
    if form == Format.jsonl:
        lines: Iterator[str] = (json_line(check.record(own)) for own in results)
    elif form == Format.table:
        lines = (line for own in results for line in verdict_lines(own))
    else:
        return write_table(sink, form, check.types, map(check.row, results))
    sink.writelines(line.encode(errors="replace") for line in lines)
    if form == Format.table and check.meanings:
        sink.write("".join(f"{line}\n" for line in check.tally.report()).encode())
    return None
