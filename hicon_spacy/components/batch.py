"""The views of a batch's parses that the clause head and the role head share."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..network.block import Array
from ..network.forest import Forest, token_table
from ..reading.status.reader import StatusReader
from ..reading.tree import Tree
from ..running.collector import collector_paused


class Batch:
    def __init__(self, tables: Sequence[Array], vocab: Vocab) -> None:
        self.tables, self.forest = tables, Forest(tables)
        self.trees = [Tree.from_table(table, vocab) for table in tables]
        self.offsets: list[int] = self.forest.offsets.tolist()
        self.statuses = list(map(StatusReader, self.trees))

    def release(self) -> None:
        for tree in self.trees:
            tree.release()
        del self.trees, self.statuses


# The last batch. It follows from its tables alone, so any pipeline may take it.
_kept: deque[Batch] = deque(maxlen=1)


@contextmanager
def read_batch(docs: Sequence[Doc], *, keep: bool) -> Iterator[Batch]:
    """With `keep`, the next component that reads the same Docs gets it for nothing."""
    tables = list(map(token_table, docs))
    with collector_paused():
        batch = _take_kept(tables) or Batch(tables, docs[0].vocab)
        yield batch
        if keep:
            _kept.append(batch)
        else:
            batch.release()


def _take_kept(tables: Sequence[Array]) -> Batch | None:
    try:
        batch = _kept.pop()  # in one step, so that no two threads share it
    except IndexError:
        return None
    is_same = len(tables) == len(batch.tables) and all(map(np.array_equal, tables, batch.tables))
    return batch if is_same else None
