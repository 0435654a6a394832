"""Cutting a stream into batches of about one size."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
MOST_ITEMS = 2_000


def batches(
    items: Iterable[Item], size_of: Callable[[Item], int], size: int, most: int = MOST_ITEMS
) -> Iterator[list[Item]]:
    batch, total = [], 0
    for item in items:
        batch.append(item)
        if (total := total + size_of(item)) >= size or len(batch) >= most:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
