"""Finding sentences of the corpus that show why a word was placed where it was."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from .numbered import read_shard
from .shards import PATTERN

KEPT, BEST_LENGTH = 8, 100

Example = tuple[str, str]  # the word that it calls a hypernym, if any, and a sentence


def find_examples(shards: Iterable[Path], words: Collection[str]) -> dict[str, list[Example]]:
    """A few for each word: those with a pattern first, and then those of a handy length."""
    found, keys = defaultdict[str, list[Example]](list), {word.lower(): word for word in words}
    wanted = pa.array(keys, pa.string())
    for path in shards:
        table = read_shard(path)
        word, sentences = pc.utf8_lower(table["word"]), pc.fill_null_forward(table["sentence"])
        phrase = pc.binary_join_element_wise(table["modifier"], word, " ")
        for spellings in (word, table["written"], phrase):
            rows = np.flatnonzero(pc.is_in(spellings, wanted))
            columns = (spellings, sentences, table["relations"], table["steps"])
            values = zip(rows, *(own.take(rows).to_pylist() for own in columns), strict=True)
            for row, key, sentence, relations, steps in values:
                links = zip(relations, steps, strict=True)
                highs = [table["word"][row + n].as_py() for r, n in links if r.startswith(PATTERN)]
                own = {*found[keys[key]], *((high, sentence) for high in highs or [""])}
                found[keys[key]] = sorted(own, key=_rank)[:KEPT]
    return found


def _rank(example: Example) -> tuple[bool, int, Example]:
    return not example[0], abs(len(example[1]) - BEST_LENGTH), example
