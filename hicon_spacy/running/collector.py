"""Pausing the garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """A batch makes many small objects, which the collector would search again and again."""
    threshold = gc.get_threshold()[0]
    gc.set_threshold(0)  # srsly would undo `gc.disable`
    try:
        yield
    finally:
        if threshold:  # or another thread has paused it, and will restore it
            gc.set_threshold(threshold)
