"""What every component shares: versioned saving, and checks on what runs before it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import srsly
from spacy.tokens import Doc

from ..errors import HiconError
from ..records import is_stored

FORMAT = 1
SET_BY = {"TAG": "tagger", "DEP": "parser", "POS": "lemmatizer", "LEMMA": "lemmatizer"}


class Saved:
    """Saves a component as named parts, each a file on disk."""

    name: str

    def get_parts(self) -> dict[str, bytes]:
        raise NotImplementedError

    def set_parts(self, parts: dict[str, bytes]) -> None:
        raise NotImplementedError

    def _pack(self, exclude: Iterable[str]) -> dict[str, bytes]:
        parts = {name: data for name, data in self.get_parts().items() if name not in exclude}
        return {"format": f"{FORMAT}\n".encode(), **parts}

    def _unpack(self, parts: dict[str, bytes], exclude: Iterable[str]) -> Self:
        version = parts.pop("format", b"none").decode().strip()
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
        Path(path).mkdir(parents=True, exist_ok=True)
        for name, data in self._pack(exclude).items():
            (Path(path) / name).write_bytes(data)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self._unpack({file.name: file.read_bytes() for file in Path(path).iterdir()}, exclude)


def require(name: str, doc: Doc, *, attributes: Iterable[str] = (), after: Iterable[str] = ()) -> None:
    """Name the first component that should have run on `doc` and has not."""
    if not len(doc):
        return
    missing = [SET_BY[attribute] for attribute in attributes if not doc.has_annotation(attribute)]
    missing += [factory for factory in after if not is_stored(doc, factory)]
    if missing:
        raise HiconError(
            f"'{name}' needs '{missing[0]}' to run before it. Add or enable '{missing[0]}', "
            f"or disable '{name}' too."
        )


def not_initialized(name: str) -> HiconError:
    return HiconError(
        f"'{name}' has no data. Take the trained one with nlp.add_pipe('{name}', "
        "source=spacy.load('en_hicon')), or call nlp.initialize()."
    )
