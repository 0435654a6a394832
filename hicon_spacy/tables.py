"""The file format of the taxonomy, the counts and the graph: versioned, compressed msgpack."""

import zlib
from dataclasses import fields
from pathlib import Path
from typing import Any, ClassVar, Self

import srsly

from .errors import HiconError
from .files import written_whole


class Tables:
    """Saves a dataclass whose fields are plain values and NumPy arrays."""

    FORMAT: ClassVar[int] = 1
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def to_bytes(self) -> bytes:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return zlib.compress(srsly.msgpack_dumps([type(self).__name__, self.FORMAT, values]))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        try:
            kind, version, values = srsly.msgpack_loads(zlib.decompress(data))
        except (zlib.error, ValueError) as error:
            raise HiconError(f"Not a saved {cls.__name__}, or a damaged one.") from error
        if (kind, version) != (cls.__name__, cls.FORMAT):
            raise HiconError(
                f"Expected a {cls.__name__} in format {cls.FORMAT}, but found a {kind} in format "
                f"{version}. Check the path, or upgrade en_hicon."
            )
        return cls(**values)

    def to_disk(self, path: Path) -> None:
        with written_whole(path) as scratch:
            scratch.write_bytes(self.to_bytes())

    @classmethod
    def from_disk(cls, path: str | Path) -> Self:
        return cls.from_bytes(Path(path).read_bytes())
