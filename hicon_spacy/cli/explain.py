"""`hicon explain` and `hicon abduce`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..errors import HiconError
from ..generation.tasks import BASE, Task
from .formats import json_line, plain
from .options import IdColumn, Model, TextColumn, load_pipeline
from .output import (
    Faults,
    Format,
    OutputFile,
    OutputFormat,
    check_output,
    chosen_format,
    opened_output,
    progress,
)

if TYPE_CHECKING:
    from ..generation.questions import Question
    from ..generation.reasoner import Answer

Base = Annotated[str, typer.Option(help="BART's name on the hub, or a folder that holds it.")]
Column = Annotated[
    str | None, typer.Option(metavar="NAME", help="Where --file has no usual heading for it.")
]
NO_FACTS = "No facts were used: the graph has none for this input."


def explain(
    statement: Annotated[str | None, typer.Argument(help="One that makes no sense.")] = None,
    file: Annotated[
        str | None,
        typer.Option("--file", metavar="FILE", help="One a line, or a table; - is standard input."),
    ] = None,
    output_format: OutputFormat = None,
    output: OutputFile = None,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
    base: Base = BASE,
    model: Model = "en_hicon",
) -> None:
    """Say in three ways why a statement makes no sense.

    It needs the `explain` extra, and downloads its base model (560 MB) the first time.

    Example: hicon explain "We use books to tell the time"
    """
    from ..generation.questions import Question, read_statements

    faults = Faults()
    if (statement is None) == (file is None):
        raise HiconError("give a statement in quotes, or else --file FILE.")
    if file is None:
        asked: Iterable[Question] = [Question.of(Task.explain, (statement,))]
    else:
        asked = read_statements(file, text_column, id_column, faults)
    _answer(Task.explain, asked, file, output_format, output, base, model, faults)


def abduce(
    before: Annotated[str | None, typer.Argument(help="What was seen first.")] = None,
    after: Annotated[str | None, typer.Argument(help="What was seen later.")] = None,
    file: Annotated[
        str | None,
        typer.Option(
            "--file", metavar="FILE", help="A table with before and after; - is standard input."
        ),
    ] = None,
    output_format: OutputFormat = None,
    output: OutputFile = None,
    before_column: Column = None,
    after_column: Column = None,
    id_column: IdColumn = None,
    base: Base = BASE,
    model: Model = "en_hicon",
) -> None:
    """Guess in three ways what happened between two observations.

    It needs the `explain` extra, and downloads its base model (560 MB) the first time.

    Example: hicon abduce "Clouds appeared in the sky." "The sidewalk was wet."
    """
    from ..generation.questions import OBSERVATIONS, Question, read_observations

    faults = Faults()
    if file is None and after is not None:
        asked: Iterable[Question] = [Question.of(Task.abduce, (before, after))]
    elif file is not None and before is None:
        fields = OBSERVATIONS.choosing(before=before_column, after=after_column, id=id_column)
        asked = read_observations(file, fields, faults)
    else:
        raise HiconError("give two observations, each in quotes, or else --file FILE.")
    _answer(Task.abduce, asked, file, output_format, output, base, model, faults)


def _answer(
    task: Task,
    asked: Iterable["Question"],
    file: str | None,
    output_format: Format | None,
    output: Path | None,
    base: str,
    model: str,
    faults: Faults,
) -> None:
    from ..generation.questions import answer_table, answered
    from ..generation.reasoner import Reasoner
    from ..inputs import files_in
    from ..storage.carrying import surveyed
    from ..storage.spreadsheets import write_table

    form = chosen_format(output_format, output)
    check_output(output, files_in(file) if file else [])
    with surveyed(asked) as survey:  # so that faults are named before the slow start
        if not survey.size:
            faults.exit()
            raise HiconError(f"{file}: no text in it.")
        results = answered(Reasoner(load_pipeline(model), base), task, survey.items)
        with (
            opened_output(output) as sink,
            progress(results, beside_results=not output, total=survey.size, unit=" inputs") as bar,
        ):
            if form in (Format.table, Format.jsonl):
                write = _lines if form == Format.table else _record
                sink.writelines(
                    text.encode(errors="replace") for own in bar for text in write(*own)
                )
            else:
                write_table(sink, form, *answer_table(task, survey.carried, bar))
    faults.exit()


def _record(question: "Question", answer: "Answer") -> Iterator[str]:
    given = {"id": question.id, **question.texts, "columns": question.columns}
    yield json_line({name: value for name, value in given.items() if value} | answer.to_dict())


def _lines(question: "Question", answer: "Answer") -> Iterator[str]:
    if question.id:
        yield f"# {plain(question.id)}\n"
        yield from (f"{plain(text)}\n" for text in question.texts.values())
    yield from (f"{number}. {plain(text)}\n" for number, text in enumerate(answer.outputs, 1))
    yield "Facts:\n" if answer.facts else f"{NO_FACTS}\n"
    yield from (f"  {plain(fact.text)} [{fact.source}]\n" for fact in answer.facts)
    if question.id:
        yield "\n"
