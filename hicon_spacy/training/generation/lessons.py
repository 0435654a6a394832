"""What the adapters learn from: each input with its knowledge, and each reference's expert."""

from collections.abc import Sequence

from ...generation.sentences import tidied
from ...generation.tasks import Task
from ...generation.writer import Prompt, Writer
from .adapters import Lesson, Target
from .cases import Case
from .experts import expert_of


def lessons_of(
    writer: Writer, task: Task, cases: Sequence[Case], knowledge: Sequence[str]
) -> list[Lesson]:
    return [
        Lesson(
            writer.source(Prompt(texts, known)),
            [Target(expert_of(task, texts, own), writer.ids(tidied(own))) for own in references],
        )
        for (texts, references), known in zip(cases, knowledge, strict=True)
    ]
