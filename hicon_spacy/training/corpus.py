"""Reading a folder of text as a seeded, balanced sample of paragraphs."""

import html
import random
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from ..errors import HiconError
from ..inputs import read_texts
from ..inputs.finding import Form
from ..words import one_line

TEXT_SUFFIXES = {".txt", ".md", ".jsonl", ".csv", ".tar"}
MARKUP_LINE = re.compile(r"^\s*(</?doc\b|#|\* ).*$", re.MULTILINE)
# A line that stops without punctuation and goes on in lower case was hard-wrapped.
HARD_WRAP = re.compile(r"(?<=[\w,;])[ \t]*\n[ \t]*(?=[a-z])")
BLOCK_LINES = 4


def paragraphs(path: Path) -> Iterator[str]:
    for document in read_texts(path, as_plain=[Form.markdown]):
        prose = HARD_WRAP.sub(" ", MARKUP_LINE.sub("", html.unescape(document)))
        yield from filter(None, map(one_line, prose.splitlines()))


def genres(folder: Path) -> list[list[Path]]:
    """The text files of each subfolder; files at the top form one more genre."""
    groups: dict[str, list[Path]] = {}
    for path in sorted(folder.rglob("*")):
        if path.is_file() and TEXT_SUFFIXES.intersection(path.suffixes):
            parts = path.relative_to(folder).parts
            groups.setdefault(parts[0] if len(parts) > 1 else "", []).append(path)
    if not groups:
        raise HiconError(f"{folder}: no {', '.join(sorted(TEXT_SUFFIXES))} files there.")
    return list(groups.values())


def balanced_blocks(folder: Path, *, seed: int = 0) -> list[str]:
    """Blocks of neighbouring paragraphs, one a line, in an order whose start is a fair sample.

    Genres contribute equally until they run out, so that an encyclopedia does not drown
    the stories.
    """
    ranked: list[tuple[int, int, str]] = []
    for files in genres(folder):
        lines = chain.from_iterable(map(paragraphs, files))
        blocks = []
        while block := "\n".join(islice(lines, BLOCK_LINES)):
            blocks.append(block)
        random.Random(seed).shuffle(blocks)
        taken = 0
        for block in blocks:
            size = len(block.split())
            ranked.append((taken, size, block))
            taken += size
    return [block for _, _, block in sorted(ranked)]


def first_words(blocks: Iterable[str], words: int) -> list[str]:
    chosen = []
    for block in blocks:
        if words <= 0:
            break
        chosen.append(block)
        words -= len(block.split())
    return chosen
