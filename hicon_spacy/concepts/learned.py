"""Placing words in the tree by what was learned from a corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..words import with_s
from .concept import LEARNED
from .own_words import meanings, word_keys
from .taxonomy import Entry, Taxonomy, fold


def with_learned(
    taxonomy: Taxonomy, placements: Mapping[str, Sequence[Sequence[Any]]], min_score: float
) -> Taxonomy:
    """Each unknown word goes below the first of its parents, an id and a chance, that will do."""
    taxonomy = without_learned(taxonomy)
    entries, chances = [], dict[str, float]()
    for word, parents in placements.items():
        fitting = (own for own in parents if own[1] >= min_score and taxonomy.known[(own[0],)])
        parent, chance = next(fitting, (None, 0))
        concept_id = LEARNED + fold(word)
        if parent and concept_id not in chances and not meanings(taxonomy, word):
            forms = (key for key in (*word_keys(word), with_s(fold(word))) if key not in taxonomy)
            nouns = dict.fromkeys(forms, 1.0) if word.islower() else {}
            names = {} if nouns else {word: chance}
            entries.append(Entry(concept_id, word, parent, nouns, names))
            chances[concept_id] = chance
    return replace(taxonomy.extended(entries), learned=chances) if entries else taxonomy


def without_learned(taxonomy: Taxonomy) -> Taxonomy:
    if not taxonomy.learned:
        return taxonomy
    concepts = taxonomy.known[tuple(taxonomy.learned)]
    return replace(taxonomy.without(concepts=concepts), learned={})
