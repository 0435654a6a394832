"""Choosing the scorer's words, and shrinking their vectors."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from ...graph.rules.verbs import Verbs
from ...graph.scoring.evidence import count_keys
from ...graph.scoring.model import Lexis
from ...graph.scoring.predicate import analyse
from ...graph.scoring.spelling import X, Y
from ...graph.scoring.vocabulary import VECTOR_SCALE
from ...graph.word_relations import PARTS, WordRelations
from ..senses.meanings import Meanings, as_int8, projected
from .table import Entry, table_edges

WIDTH, LEAST_COUNT = 112, 2
# Beyond these, a word needs to be in WordNet: the rest are names and inflected forms.
COMMON_WORDS = 2000


def make_lexis(
    meanings: Meanings,
    relations: WordRelations,
    entries: list[Entry],
    uses: Mapping[str, int],
    verbs: Verbs,
) -> Lexis:
    """`uses` counts the corpus's predicates, spelled without their participants."""
    rows = [
        rank
        for rank, word in enumerate(meanings.words)
        if rank < COMMON_WORDS or any(relations.related(word, part) for part in PARTS)
    ]
    vectors = projected(meanings.word_vectors[rows], np.s_[-WIDTH:])
    vectors *= VECTOR_SCALE / np.linalg.norm(vectors, axis=1, keepdims=True)
    whole = as_int8(vectors)
    predicates, edges = table_edges(entries, verbs)
    counts: Counter[str] = Counter()
    for predicate, count in uses.items():
        counts.update(dict.fromkeys(count_keys(analyse(f"{X} {predicate} {Y}", verbs)), count))
    counted = sorted(key for key, count in counts.items() if count >= LEAST_COUNT)
    return Lexis(
        "\n".join(meanings.words[row] for row in rows),
        whole,
        "\n".join(predicates),
        edges,
        "\n".join(counted),
        np.array([counts[key] for key in counted]).clip(max=2**16 - 1).astype(np.uint16),
    )
