"""Inputs of `explain` and `abduce` from users' files, and their answers as a table."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import NamedTuple, Self

from ..errors import HiconError
from ..inputs import OnFault, read_documents, read_pairs
from ..inputs.fields import Fields
from ..inputs.pairs import SENTENCES
from ..storage.carrying import Carried
from .choosing import OUTPUTS
from .facts import as_prompt
from .reasoner import Answer, Reasoner
from .sentences import INPUTS, checked
from .tasks import Task

OBSERVATIONS = SENTENCES._replace(
    headings={
        "before": ("before", "obs1", "observation_1", "observation1", "beginning", "sentence1"),
        "after": ("after", "obs2", "observation_2", "observation2", "ending", "sentence2"),
        "id": ("id", "story_id"),
    },
    needed=INPUTS[Task.abduce],
    advice="expected the columns before and after. Name them with --before-column and "
    "--after-column.",
)


class Question(NamedTuple):
    id: str
    texts: dict[str, str]
    columns: dict[str, object]  # the user's others

    @classmethod
    def of(cls, task: Task, texts: object) -> Self:
        return cls("", dict(zip(INPUTS[task], checked(task, texts), strict=True)), {})


def read_statements(
    name: str, text_column: str | None, id_column: str | None, on_fault: OnFault
) -> Iterator[Question]:
    documents = read_documents(
        name, text_column=text_column, id_column=id_column, by_line=True, on_fault=on_fault
    )
    for own in documents:
        yield from _if_sound(Task.explain, own.id, (own.text,), own.columns, own.place, on_fault)


def read_observations(name: str, fields: Fields, on_fault: OnFault) -> Iterator[Question]:
    for own_id, before, after, _, columns, place in read_pairs(name, fields, on_fault=on_fault):
        yield from _if_sound(Task.abduce, own_id, (before, after), columns, place, on_fault)


def _if_sound(
    task: Task,
    own_id: str,
    texts: object,
    columns: dict[str, object],
    place: str,
    on_fault: OnFault,
) -> Iterator[Question]:
    try:
        yield Question.of(task, texts)._replace(id=own_id, columns=columns)
    except HiconError as error:
        on_fault(HiconError(f"{place}: {error}"))


def answered(
    reasoner: Reasoner, task: Task, questions: Iterable[Question]
) -> Iterator[tuple[Question, Answer]]:
    kept, sent = tee(questions)
    return zip(kept, reasoner.answers(task, ([*own.texts.values()] for own in sent)), strict=True)


def answer_table(
    task: Task, carried: Carried, results: Iterable[tuple[Question, Answer]]
) -> tuple[dict[str, type], Iterator[list[object]]]:
    """The columns with their types, and the rows."""
    outputs = (f"output_{number + 1}" for number in range(OUTPUTS))
    ours: dict[str, type] = dict.fromkeys([*INPUTS[task], *outputs, "facts"], str)
    rows = (
        [
            own.id,
            *carried.cells(own.columns),
            *own.texts.values(),
            *new.outputs,
            as_prompt(new.facts),
        ]
        for own, new in results
    )
    return {"id": str} | carried.named_beside(["id", *ours]) | ours, rows
