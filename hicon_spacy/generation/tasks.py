"""The two tasks, and the form that their sentences take."""

import re
from enum import StrEnum

from ..reading.phrases import as_sentence
from ..words import one_line


class Task(StrEnum):
    explain = "explain"  # why a statement makes no sense
    abduce = "abduce"  # what happened between two observations


def tidied(text: str) -> str:
    """With single spaces, a capital, and one mark at the end."""
    return as_sentence(re.sub(r"([.!?][\"”]?)[ .]+$", r"\1", one_line(text)))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.lower().replace("’", "'"))
