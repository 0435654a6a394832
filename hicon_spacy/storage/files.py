"""Turning bytes into text, and writing files that appear whole or not at all."""

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..errors import HiconError

AS_WINDOWS = "hicon.cp1252"


def _as_windows(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# A stream cannot be read again when its first accent shows, far in, that it is not UTF-8.
codecs.register_error(AS_WINDOWS, _as_windows)


def not_text(name: str) -> HiconError:
    return HiconError(f"{name}: not text in UTF-8, UTF-16 or Windows-1252.")


def text_stream(binary: io.BufferedReader) -> io.TextIOWrapper:
    """Every line in it ends as "\\n"."""
    return io.TextIOWrapper(binary, json.detect_encoding(binary.peek(4)), errors=AS_WINDOWS)


def as_text(data: bytes) -> str:
    return text_stream(io.BufferedReader(io.BytesIO(data))).read()


def decode(data: bytes, name: str) -> str:
    if "\0" in (text := as_text(data)):
        raise not_text(name)
    return text


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yield a scratch path that replaces `path` once the block has succeeded."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def replaced_whole(folder: Path) -> Iterator[Path]:
    """Like `written_whole`, for a folder."""
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(
        prefix=f".{folder.name}.", dir=folder.parent, ignore_cleanup_errors=True
    ) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        yield new
        try:
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)
