"""Turning bytes into text, and writing files that appear whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from charset_normalizer import from_bytes

from .errors import HiconError

# English text comes in these; a free guess misreads short files as other alphabets.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def not_text(name: str) -> HiconError:
    return HiconError(f"{name}: not text in UTF-8, Windows-1252, or UTF-16 with a byte-order mark.")


def decode(data: bytes, name: str) -> str:
    """The text, with every line ending as "\\n"."""
    match = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=1.0, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        raise not_text(name)
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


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
