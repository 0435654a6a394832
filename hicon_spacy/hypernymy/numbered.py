"""A shard, with numbers for its words."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from ..errors import HiconError
from ..reading.events import CORE_ROLES
from .graphs import ROLES, Array, Graphs
from .patterns import PATTERNS
from .shards import PATTERN
from .vocabulary import Vocabulary

NONE = -1
ROLE_NUMBERS = {role: min(number, ROLES - 1) for number, role in enumerate(CORE_ROLES)}
PATTERN_NUMBERS = {PATTERN + name: number for number, name in enumerate(PATTERNS)}


def read_shard(path: Path) -> pa.Table:
    try:
        return pq.ParquetFile(path).read().combine_chunks()
    except (pa.ArrowException, OSError) as error:
        raise HiconError(f"{path} is damaged. Delete it, and train again.") from error


class NumberedShard:
    """`words` and `terms` go by row, and `nouns` and `others` are the rows of each link."""

    def __init__(self, path: Path, vocabulary: Vocabulary) -> None:
        self.table = table = read_shard(path)
        self.vocabulary = vocabulary
        spellings = [table["word"], table["kind"], table["written"].fill_null("")]
        self.words = _numbers(vocabulary.numbers.get, *spellings)
        phrases = _numbers(vocabulary.phrases.get, table["modifier"].fill_null(""), self.words)
        self.terms = np.where(phrases == NONE, self.words, phrases)  # the longest that is known
        self.nouns = pc.list_parent_indices(table["steps"]).to_numpy()
        self.others = self.nouns + pc.list_flatten(table["steps"]).to_numpy()
        self.sentences = table["sentence"].is_valid().to_numpy().cumsum() - 1
        self._relations = pc.list_flatten(table["relations"]).combine_chunks().dictionary_encode()

    def links(self, relations: dict[str, int]) -> tuple[Array, Array, Array]:
        """Those of these relations between known words: their two rows, and their numbers."""
        known = [relations.get(name, NONE) for name in self._relations.dictionary.to_pylist()]
        numbers = np.array(known, int)[self._relations.indices.to_numpy()]
        kept = np.minimum.reduce([numbers, self.words[self.nouns], self.words[self.others]]) != NONE
        return self.nouns[kept], self.others[kept], numbers[kept]

    @property
    def graphs(self) -> Graphs:
        """In every other sentence a phrase stands for its noun, so that both are learned."""
        nouns, heads, roles = self.links(ROLE_NUMBERS)
        is_edge = self.words[heads] >= len(self.vocabulary.nouns)
        nouns, heads, roles = nouns[is_edge], heads[is_edge], roles[is_edge]
        is_node = (self.words != NONE) & (self.words < len(self.vocabulary.nouns))
        is_node[heads] = True
        is_node &= np.bincount(self.sentences, is_node)[self.sentences] > 1
        predicates = np.where(self.sentences % 2, self.terms, self.words)
        is_universal = self.table["is_universal"].to_numpy()[nouns]
        whole = Graphs(predicates, self.sentences, heads, nouns, roles, is_universal)
        return whole.of_nodes(np.flatnonzero(is_node))


def _numbers(look_up: Callable[[Any, int], int], *columns: Any) -> Array:
    """Each distinct row is looked up once."""
    names = [str(number) for number in range(len(columns))]
    table = pa.table([*columns, np.arange(len(columns[0]))], names=[*names, "row"])
    groups = table.group_by(names, use_threads=False).aggregate([("row", "list")])
    keys = zip(*(groups[name].to_pylist() for name in names), strict=True)
    found = np.array([look_up(key, NONE) for key in keys], int)
    numbers = np.empty(len(table), int)
    rows = groups["row_list"]
    numbers[pc.list_flatten(rows).to_numpy()] = found[pc.list_parent_indices(rows).to_numpy()]
    return numbers
