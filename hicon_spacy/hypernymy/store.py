"""What is kept of a corpus: its nouns, a few numbers for each, and the pairs that patterns name."""

from dataclasses import dataclass, field
from typing import Any

from ..storage.folders import FolderKind
from ..storage.tables import Tables
from .packing import Packed


@dataclass(eq=False, repr=False)
class NounTables(Tables):
    nouns: str  # one a line, commonest first
    uses: bytes
    doubtful: bytes  # nouns that are mostly other words, wrongly tagged
    plurals: dict[str, int]  # those that are not made with -s
    functions: Packed  # of FDS
    vectors: Packed  # of the contexts, for similarity
    # Weeds precision is the product of the hyponym's row in one with the hypernym's in the other.
    shares: Packed
    reaches: Packed
    pair_counts: bytes  # by hyponym, the number of its hypernyms
    pair_hypernyms: bytes
    pair_strengths: bytes
    # The only numbers that WordNet has taught.
    pair_weights: list[float]
    place_weights: list[float]
    # For words that the pyramid lacked: ids of parents with their chances, the most telling first.
    placements: dict[str, list[list[Any]]] = field(default_factory=dict)


MODEL_FOLDER = FolderKind("hypernyms", "hypernym model", "hicon hypernyms train", NounTables, 1)
