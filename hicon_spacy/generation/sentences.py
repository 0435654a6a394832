"""The form that the sentences of both tasks take."""

import re
from unicodedata import normalize

from ..errors import HiconError
from ..reading.phrases import as_sentence
from ..words import one_line
from .tasks import Task

# In bytes of UTF-8. No token is shorter than a byte, so two texts and their facts always fit BART.
LONGEST_TEXT = 400
PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")

INPUTS = {Task.explain: ("statement",), Task.abduce: ("before", "after")}


def checked(task: Task, texts: object) -> tuple[str, ...]:
    names = INPUTS[task]
    if not (
        isinstance(texts, tuple | list)
        and len(texts) == len(names)
        and all(isinstance(own, str) for own in texts)
    ):
        raise HiconError(f"Expected {' and '.join(names)} as text, not {repr(texts)[:80]}.")
    for name, text in zip(names, texts, strict=True):
        if len(text.strip().encode(errors="replace")) > LONGEST_TEXT:
            raise HiconError(
                f"'{name}' is past the limit of {LONGEST_TEXT} characters (bytes of UTF-8). "
                "Give one sentence."
            )
        if not words_of(text):
            raise HiconError(f"'{name}' has no words.")
    return tuple(text.encode(errors="replace").decode() for text in texts)


def tidied(text: str) -> str:
    """With single spaces, plain quotation marks, a capital, and one mark at the end."""
    plain = one_line(normalize("NFC", text)).translate(PLAIN_QUOTES)
    plain = plain.lower() if plain.isupper() else plain
    return as_sentence(re.sub(r'([.!?]"?)[ .]+$', r"\1", plain))


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.lower().translate(PLAIN_QUOTES))
