"""The two tasks, and the form that their sentences take."""

import re
from enum import StrEnum


class Task(StrEnum):
    explain = "explain"  # why a statement makes no sense
    abduce = "abduce"  # what happened between two observations


def as_sentence(text: str) -> str:
    """With single spaces, a capital, and one mark at the end."""
    text = re.sub(r"([.!?][\"”]?)[ .]+$", r"\1", " ".join(text.split()))
    end = "" if re.search(r"[.!?][\"”]?$", text) else "."
    return text[:1].upper() + text[1:] + end


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.lower().replace("’", "'"))
