"""The views of a batch's parses that the clause head and the role head share."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ..network.block import Array
from ..network.forest import Forest, token_table
from ..reading.status import StatusReader
from ..reading.tree import Tree


class Batch:
    def __init__(self, tables: Sequence[Array], vocab: Vocab) -> None:
        self.tables, self.forest = tables, Forest(tables)
        self.trees = [Tree.from_table(table, vocab) for table in tables]
        self.offsets: list[int] = self.forest.offsets.tolist()

    @cached_property
    def statuses(self) -> list[StatusReader]:
        return list(map(StatusReader, self.trees))

    def holds(self, tables: Sequence[Array]) -> bool:
        return len(tables) == len(self.tables) and all(map(np.array_equal, tables, self.tables))


# The last batch. It follows from its tables alone, so any pipeline may use it.
_kept: list[Batch | None] = [None]


def read_batch(docs: Sequence[Doc], *, keep: bool) -> Batch:
    """With `keep`, the next component that reads the same Docs gets it for nothing."""
    tables, batch = list(map(token_table, docs)), _kept[0]
    if batch is None or not batch.holds(tables):
        batch = Batch(tables, docs[0].vocab)
    _kept[0] = batch if keep else None
    return batch
