"""The file format of the tables: a versioned header, then arrays that are used where they lie."""

import zlib
from dataclasses import fields
from itertools import accumulate
from pathlib import Path
from struct import Struct
from struct import error as StructError
from typing import Any, ClassVar, Self, cast

import numpy as np
import srsly
from numpy.typing import NDArray

from ..errors import HiconError
from .files import written_whole

Buffer = bytes | NDArray[np.uint8]
# The checksum of all that follows, and the size of the header.
PREFIX, ALIGNMENT = Struct("<II"), 8


def mapped(path: str | Path) -> Buffer:
    """The file's content. Processes share it, and it is read only where it is used."""
    return np.asarray(np.memmap(path, mode="r")) if Path(path).stat().st_size else b""


class Tables:
    """Saves a dataclass whose fields are plain values and NumPy arrays."""

    FORMAT: ClassVar[int] = 1
    # Fields that map keys to bytes, which are also left where they lie.
    PACKED: ClassVar[tuple[str, ...]] = ()
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def to_bytes(self) -> bytes:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays = {k: values.pop(k) for k, v in list(values.items()) if isinstance(v, np.ndarray)}
        for name in self.PACKED:
            arrays[name] = np.frombuffer(b"".join(values[name].values()), np.uint8)
            values[name] = {key: len(data) for key, data in values[name].items()}
        layout = [[name, array.dtype.str, array.shape] for name, array in arrays.items()]
        header = zlib.compress(
            srsly.msgpack_dumps([type(self).__name__, self.FORMAT, values, layout])
        )
        parts = [header, *(array.tobytes() for array in arrays.values())]
        body = b"".join(part.ljust(_aligned(len(part)), b"\0") for part in parts)
        return PREFIX.pack(zlib.crc32(body), len(header)) + body

    @classmethod
    def from_bytes(cls, data: Buffer) -> Self:
        whole = memoryview(cast(bytes, data))
        body = whole[PREFIX.size :]
        try:
            checksum, size = PREFIX.unpack_from(whole)
            if checksum != zlib.crc32(body):
                raise ValueError("the checksum differs")
            kind, version, values, layout = srsly.msgpack_loads(zlib.decompress(body[:size]))
        except (StructError, zlib.error, ValueError) as error:
            raise HiconError(f"Not a saved {cls.__name__}, or a damaged one.") from error
        if (kind, version) != (cls.__name__, cls.FORMAT):
            raise HiconError(
                f"Expected a {cls.__name__} in format {cls.FORMAT}, but found a {kind} in format "
                f"{version}. Check the path, or upgrade en_hicon."
            )
        for name, dtype, shape in layout:
            body = body[_aligned(size) :]
            array = np.frombuffer(body, dtype, np.prod(shape)).reshape(shape)
            values[name] = _cut(body, values[name]) if name in cls.PACKED else array
            size = array.nbytes
        return cls(**values)

    def to_disk(self, path: Path) -> None:
        with written_whole(path) as scratch:
            scratch.write_bytes(self.to_bytes())

    @classmethod
    def from_disk(cls, path: str | Path) -> Self:
        return cls.from_bytes(mapped(path))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy leaves the views and caches behind."""
        return type(self).from_bytes, (self.to_bytes(),)


def _cut(data: memoryview, sizes: dict[str, int]) -> dict[str, memoryview]:
    ends = zip(sizes.items(), accumulate(sizes.values()), strict=True)
    return {key: data[end - size : end] for (key, size), end in ends}


def _aligned(size: int) -> int:
    return size + -size % ALIGNMENT
