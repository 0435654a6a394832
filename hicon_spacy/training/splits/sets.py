"""Reading sentences with their splits: the public sets, and a language model's answers."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...errors import HiconError
from ...storage.files import decode
from ...words import one_line

WIKISPLIT_BREAK = "<::::>"
# What tokenising did to the text, and the way back.
REPAIRS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"-?\bLRB\b-?", "("),
        (r"-?\bRRB\b-?", ")"),
        (r"(?:''|``) (.*?) ''", r'"\1"'),
        (r"(?<!\.) ?\.\.$", "."),
        (r" (?=[,.;:?!%)\]](?:\s|$|[,.;:\"]))| (?=(?:n't|'(?:s|re|ve|ll|d|m))\b)", ""),
        (r"(?<=[(\[$]) ", ""),
        (r"(?<=\w) - (?=\w)", "-"),
    ]
]


class Split(NamedTuple):
    complex: str
    simple: str  # its simple sentences, one after another


def untokenised(text: str) -> str:
    text = one_line(text)
    for pattern, replacement in REPAIRS:
        text = pattern.sub(replacement, text)
    return text


def _lines(path: Path) -> list[str]:
    return decode(path.read_bytes(), str(path)).rstrip("\n").split("\n")


def read_wikisplit(path: Path) -> Iterator[Split]:
    for number, line in enumerate(_lines(path), start=1):
        source, tab, simple = line.partition("\t")
        if not tab:
            raise HiconError(f"{path}:{number}: expected a sentence, a tab and its split.")
        yield Split(untokenised(source), untokenised(simple.replace(WIKISPLIT_BREAK, "")))


def read_aligned(sources: Path, splits: Path) -> Iterator[Split]:
    """DeSSE and MinWiki: two files that match line by line."""
    left, right = _lines(sources), _lines(splits)
    if len(left) == 2 * len(right):  # in MinWiki's test file, each full stop has its own line
        left = [" ".join(pair) for pair in zip(left[::2], left[1::2], strict=True)]
    if len(left) != len(right):
        raise HiconError(f"{sources} has {len(left)} lines, but {splits} has {len(right)}.")
    return (Split(untokenised(a), untokenised(b)) for a, b in zip(left, right, strict=True))


def read_model_splits(path: Path) -> Iterator[Split]:
    for number, line in enumerate(filter(None, _lines(path)), start=1):
        try:
            row = json.loads(line)
            yield Split(row["complex"], row["split"])
        except (ValueError, KeyError, TypeError) as error:
            raise HiconError(f"{path}:{number}: expected 'complex' and 'split' in JSON.") from error
