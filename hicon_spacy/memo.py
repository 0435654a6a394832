"""A cache that is read as fast as a dict."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")
SIZE = 20_000


class Memo(dict[Key, Value]):
    """Computes what it lacks, and starts afresh when it is full."""

    def __init__(self, compute: Callable[[Key], Value], size: int = SIZE) -> None:
        self.compute, self.size = compute, size

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self.size:
            self.clear()
        value = self[key] = self.compute(key)
        return value
