"""Saving a component as named parts, with a format version."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Self

import srsly

from ..errors import HiconError
from ..storage.files import written_whole
from ..storage.tables import Buffer, mapped

FORMAT = 1
LINK = ".link"


class Saved:
    """Saves a component as named parts, each a file on disk."""

    name: str

    def get_parts(self) -> Mapping[str, Buffer]:
        raise NotImplementedError

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        raise NotImplementedError

    def _pack(self, exclude: Iterable[str]) -> dict[str, bytes]:
        parts = {
            name: bytes(data) for name, data in self.get_parts().items() if name not in exclude
        }
        return {"format": f"{FORMAT}\n".encode(), **parts}

    def _unpack(self, parts: dict[str, Buffer], exclude: Iterable[str]) -> Self:
        version = bytes(parts.pop("format", b"none")).decode().strip()
        if version != str(FORMAT):
            raise HiconError(
                f"'{self.name}' was saved in format {version}, and this release reads format "
                f"{FORMAT}. Check the folder, or upgrade en_hicon."
            )
        self.set_parts({name: data for name, data in parts.items() if name not in exclude})
        return self

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps(self._pack(exclude)))

    def from_bytes(self, bytes_data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self._unpack(srsly.msgpack_loads(bytes_data), exclude)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        for name, data in self._pack(exclude).items():
            with written_whole(Path(path) / name) as scratch:  # the old file may be mapped
                scratch.write_bytes(data)
            (Path(path) / f"{name}{LINK}").unlink(missing_ok=True)  # or it could outrank the part

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        files = {file.stem: resolved(file) for file in Path(path).iterdir()}
        return self._unpack({name: mapped(file) for name, file in files.items()}, exclude)


def resolved(part: Path) -> Path:
    """The file that holds a saved part."""
    link = part.with_suffix(LINK)
    return part.parent / link.read_text(encoding="utf8") if link.exists() else part


def link_part(copy: Path, original: Path) -> None:
    """Replace a saved part by a pointer to an identical one in a sibling component."""
    if copy.read_bytes() == original.read_bytes():
        copy.with_suffix(LINK).write_text(
            f"../{original.parent.name}/{original.name}", encoding="utf8"
        )
        copy.unlink()
