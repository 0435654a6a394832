"""Reading data that may be compressed, archived or unpacked."""

import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from smart_open import open as open_compressed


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
            yield from (
                (n, zipped.read(n)) for n in sorted(zipped.namelist()) if n.endswith(suffix)
            )
        return
    with tarfile.open(path) as archive:
        for member in archive:
            if member.name.endswith(suffix) and (stream := archive.extractfile(member)):
                yield member.name, stream.read()
