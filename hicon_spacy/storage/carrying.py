"""Carrying the user's own columns through to a table of results."""

import pickle
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import Generic, NamedTuple, Protocol, TypeVar

from .spreadsheets import as_cell

RENAMED = "input_"


class HasColumns(Protocol):
    @property
    def columns(self) -> Mapping[str, object]: ...


Item = TypeVar("Item", bound=HasColumns)


class Carried(NamedTuple):
    """The columns that any record has."""

    types: dict[str, type]

    def named_beside(self, ours: Collection[str]) -> dict[str, type]:
        return dict(zip(free_names(self.types, ours), self.types.values(), strict=True))

    def cells(self, columns: Mapping[str, object]) -> list[object]:
        return [
            as_cell(own) if (own := columns.get(name)) is not None and kind is str else own
            for name, kind in self.types.items()
        ]


class Surveyed(NamedTuple, Generic[Item]):
    items: Iterator[Item]
    size: int
    carried: Carried


def free_names(names: Collection[str], ours: Collection[str]) -> list[str]:
    """One that is also ours gets a prefix. Case is ignored, as it is in SQL and spreadsheets."""
    reserved = {name.lower() for name in ours}
    taken, found = reserved | {name.lower() for name in names}, []
    for name in names:
        if name.lower() in reserved:
            while name.lower() in taken:
                name = RENAMED + name
            taken.add(name.lower())
        found.append(name)
    return found


@contextmanager
def surveyed(
    items: Iterable[Item], size_of: Callable[[Item], int] = lambda _: 1
) -> Iterator[Surveyed[Item]]:
    """A header must be written first, yet the last record may bring a new column.

    So the records wait in a temporary file, which costs little beside annotating them.
    """
    kinds: dict[str, set[type]] = {}
    with TemporaryFile() as file:
        total = size = 0
        for item in items:
            pickle.dump(item, file)
            total, size = total + 1, size + size_of(item)
            for name, value in item.columns.items():
                kinds.setdefault(name, set()).update(_kind(value))
        file.seek(0)
        carried = Carried({name: _joined(own) for name, own in kinds.items()})
        yield Surveyed((pickle.load(file) for _ in range(total)), size, carried)


def _kind(value: object) -> tuple[type, ...]:
    if isinstance(value, int) and abs(value) > 2**53:  # most readers would round it
        return (str,)
    return () if value is None else (type(value),)


def _joined(kinds: set[type]) -> type:
    if kinds == {int, float}:
        return float
    return next(iter(kinds)) if len(kinds) == 1 and kinds <= {int, float, bool} else str
