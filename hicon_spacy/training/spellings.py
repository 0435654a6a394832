"""The ways in which users' text departs from clean prose. None moves a character."""

import re
from collections.abc import Callable

from ..words import word_set

MINOR_WORDS = word_set("a an and as at but by for in of on or the to")
WORD = re.compile(r"(?<![\w'’])[a-z]+")
LINE = re.compile(r"([^\n]{30,60}) (?=\S)")


def lower(text: str) -> str:
    return re.sub("[A-Z]+", lambda letters: letters[0].lower(), text)


def capitals(text: str) -> str:
    return re.sub("[a-z]+", lambda letters: letters[0].upper(), text)


def title(text: str) -> str:
    return WORD.sub(lambda word: word[0] if word[0] in MINOR_WORDS else word[0].title(), text)


def curly(text: str) -> str:
    opened = re.sub(r"""(?<![^\s(\[])["'](?=\w)""", lambda q: "“" if q[0] == '"' else "‘", text)
    return opened.replace('"', "”").replace("'", "’")


def wrapped(text: str) -> str:
    return LINE.sub(lambda line: line[1] + "\n" if line.start() + 60 < len(text) else line[0], text)


SPELLINGS: dict[str, Callable[[str], str]] = {
    spell.__name__: spell for spell in (lower, capitals, title, curly, wrapped)
}
