"""`hicon index` and `hicon search`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .options import (
    CorpusFolder,
    Files,
    GraphFolder,
    IdColumn,
    Learned,
    Lines,
    Model,
    OnlyGraph,
    Processes,
    Rules,
    Terms,
    TextColumn,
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

SHOWN_HITS, SHOWN_FILLERS = 20, 10


def index(
    files: Files,
    folder: CorpusFolder,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
    lines: Lines = False,
    n_process: Processes = 1,
    terms: Terms = None,
    hypernyms: Learned = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
    model: Model = "en_hicon",
) -> None:
    """Make an index for `hicon search`, or add to one.

    Text that the index has is not read again, so the same command picks up new and changed files,
    and goes on after a kill. The index can be searched meanwhile.

    Example: hicon index archive/ -o archive.index
    """
    from ..searching.index import Index

    nlp = load_pipeline(
        model, terms=terms, hypernyms=hypernyms, graph=graph, only_graph=only_graph, rules=rules
    )
    faults = Faults()
    with progress(desc="Indexing", unit=" sentences") as bar:
        added = Index(folder, nlp).add(
            files,
            text_column=text_column,
            id_column=id_column,
            by_line=lines,
            n_process=n_process,
            on_fault=faults,
            on_batch=lambda so_far: bar.update(so_far.sentences - bar.n),
        )
    say(f"{folder}: {added}.")
    faults.exit()


def search(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder from `hicon index`.")],
    query: Annotated[
        str, typer.Argument(help="One event, in quotes, with concepts, names, who or what.")
    ],
    reported: Annotated[
        bool, typer.Option("--reported", help="Also events that a third party reports.")
    ] = False,
    uncertain: Annotated[
        bool,
        typer.Option("--uncertain", help="Also reported, planned, possible and denied events."),
    ] = False,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="Leave out lower scores. Default: 0.6.")
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(min=0, help=f"The most hits. Default: {SHOWN_HITS} for table, else all."),
    ] = None,
    fillers: Annotated[
        bool, typer.Option("--fillers", help="List all fillers of who and what, and no hits.")
    ] = False,
    output_format: OutputFormat = None,
    output: OutputFile = None,
    terms: Terms = None,
    hypernyms: Learned = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
    model: Model = "en_hicon",
) -> None:
    """Find the sentences from which the query follows.

    The terms, graph and rules that the index was made with apply without being given again.

    \b
    Example: hicon search archive.index "a company acquires a company"
             hicon search archive.index "who sued what" --uncertain -o hits.csv
    """
    from ..errors import HiconError
    from ..searching.index import DEFAULT_MIN_SCORE, Index
    from ..searching.layout import INDEX_FOLDER
    from . import search_formats

    form = chosen_format(output_format, output)
    check_output(output, [*(terms or []), *(rules or [])])
    INDEX_FOLDER.check_format(folder)
    nlp = load_pipeline(
        model, terms=terms, hypernyms=hypernyms, graph=graph, only_graph=only_graph, rules=rules
    )
    is_table, found = form == Format.table, Index(folder, nlp)
    least = DEFAULT_MIN_SCORE if min_score is None else min_score
    results = found.search(
        query,
        uncertain=uncertain,
        reported=reported,
        min_score=least,
        limit=0 if fillers else SHOWN_HITS if limit is None and is_table else limit,
        filler_limit=None if fillers else SHOWN_FILLERS,
    )
    if fillers and not results.fillers:
        raise HiconError("--fillers needs who, what or which in the query.")
    with opened_output(output) as sink:
        if fillers:
            search_formats.write_fillers(sink, form, results)
        else:
            search_formats.write_hits(
                sink, form, results, in_colour=not output and sys.stdout.isatty()
            )
    if not is_table:
        say("".join(search_formats.summary(results)).rstrip())
    if not uncertain and (sys.stderr.isatty() or not results.total):
        wider = found.search(query, uncertain=True, min_score=least, limit=0, filler_limit=0)
        if more := wider.total - results.total:
            say(f"--uncertain finds {more:,} more: reported, planned, possible or denied.")
