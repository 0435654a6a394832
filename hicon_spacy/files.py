"""Reading files and archives, and writing files that appear whole or not at all."""

import tarfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from charset_normalizer import from_bytes
from smart_open import open as open_compressed

from .errors import HiconError

# English text comes in these; a free guess misreads short files as other alphabets.
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decode(data: bytes, name: str) -> str:
    match = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=1.0, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        raise HiconError(f"{name}: not text in UTF-8, UTF-16 or Windows-1252.")
    return str(match)


def read_bytes(path: Path) -> bytes:
    with open_compressed(path.resolve(), "rb") as stream:
        return bytes(stream.read())


def members(path: Path, suffix: str | tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file in a folder, a zip file or a tar archive."""
    if path.is_dir():
        for file in sorted(path.rglob("*")):
            if file.is_file() and file.name.endswith(suffix):
                yield file.as_posix(), file.read_bytes()
        return
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as zipped:
            yield from ((n, zipped.read(n)) for n in sorted(zipped.namelist()) if n.endswith(suffix))
        return
    with tarfile.open(path) as archive:
        for member in archive:
            if member.name.endswith(suffix) and (stream := archive.extractfile(member)):
                yield member.name, stream.read()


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
