"""Placing words in the tree by what was learned from a corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from .concept import LEARNED
from .own_words import is_known
from .taxonomy import Entry, Taxonomy, fold


def with_learned(
    taxonomy: Taxonomy, placements: Mapping[str, Sequence[Sequence[Any]]], min_score: float
) -> Taxonomy:
    """Each unknown word goes below the first of its parents, an id and a chance, that will do.

    They are found in text as the user's own terms are, since the tagger knows them no better.
    """
    taxonomy = without_learned(taxonomy)
    entries, chances = [], dict[str, float]()
    for word, parents in placements.items():
        fitting = (own for own in parents if own[1] >= min_score and taxonomy.known[(own[0],)])
        parent, chance = next(fitting, (None, 0))
        concept_id = LEARNED + fold(word)
        if parent and concept_id not in chances and not is_known(taxonomy, word):
            nouns, names = ({word: 1.0}, {}) if word.islower() else ({}, {word: 1.0})
            entries.append(Entry(concept_id, word, parent, nouns, names))
            chances[concept_id] = chance
    if not entries:
        return taxonomy
    extended = taxonomy.extended(entries, own=True)
    added = [[extended.number(concept_id), chance] for concept_id, chance in chances.items()]
    return replace(extended, learned=[*taxonomy.learned, *added])


def without_learned(taxonomy: Taxonomy) -> Taxonomy:
    """Their concepts and chances stay, for any of the user's terms that lie below them."""
    concepts = {number for number, _ in taxonomy.learned}
    return taxonomy.without(concepts=concepts) if concepts else taxonomy
