"""The text that a build is given."""

from collections.abc import Iterator
from pathlib import Path

from ..errors import HiconError
from ..inputs import Names, OnFault, files_in, read_texts
from ..inputs.cutting import cut
from ..inputs.finding import STANDARD_INPUT


def corpus_pieces(
    sources: Names, text_column: str | None = None, on_fault: OnFault | None = None
) -> Iterator[str]:
    """As `hicon annotate` cuts them. A mistyped name is refused before any is read."""
    for name in (files := files_in(sources)):
        if name != STANDARD_INPUT and not (name and Path(name).exists()):
            raise HiconError(f"{name}: No such file or directory.")
    texts = read_texts(files, text_column=text_column, on_fault=on_fault)
    return (piece for text in texts for _, piece in cut(text))
