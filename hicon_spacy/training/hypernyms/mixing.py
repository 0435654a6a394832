"""Fitting the mixing weights on WordNet, with no word of any benchmark."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from ...concepts.taxonomy import Taxonomy
from ...graph.regression import fit
from ...hypernymy.graphs import Array
from ...hypernymy.placing import ParentFinder
from ...hypernymy.scorer import Hypernyms
from ...hypernymy.store import NounTables
from .removal import TEST_NOUNS, Removal, listed_words
from .wordnet_pairs import Nouns, labelled_pairs

PLACED = 2500

Examples = tuple[Array, Array]


def with_fitted_weights(
    corpora: Sequence[NounTables], wordnet: Nouns, taxonomy: Taxonomy, barred: Collection[str]
) -> NounTables:
    """The first corpus's tables. The others are smaller, so that the weights suit users' too."""
    models = list(map(Hypernyms, corpora))
    barred = {*barred, *listed_words(models[0], taxonomy, TEST_NOUNS)}
    weights = _fitted([pair_examples(model, wordnet, barred) for model in models])
    for model in models:
        model.tables = replace(model.tables, pair_weights=weights)
    weights = _fitted([place_examples(model, taxonomy, barred) for model in models])
    model = Hypernyms(replace(models[0].tables, place_weights=weights))
    finder = ParentFinder(model, taxonomy)
    return replace(model.tables, placements=finder.placements(finder.unlisted()))


def _fitted(examples: Sequence[list[Examples]]) -> list[float]:
    parts = zip(*(own for corpus in examples for own in corpus), strict=True)
    features, holds = map(np.concatenate, parts)
    return list(fit(features, np.ones(len(holds)), holds).round(4).tolist())


def pair_examples(model: Hypernyms, wordnet: Nouns, barred: Collection[str]) -> list[Examples]:
    numbers, asked = model.evidence.numbers, defaultdict(list)
    for low, high, holds in labelled_pairs(wordnet, model.words, barred):
        asked[numbers[low]].append((numbers[high], holds))
    rows = {low: np.array(own) for low, own in asked.items()}
    return [(model.evidence.features(low, own[:, 0]), own[:, 1]) for low, own in rows.items()]


def place_examples(model: Hypernyms, taxonomy: Taxonomy, barred: Collection[str]) -> list[Examples]:
    removal, examples = Removal(model, taxonomy, listed_words(model, taxonomy, PLACED, barred)), []
    for noun in removal.nouns:
        concepts, features = removal.finder.candidates(noun)
        kept = ~np.isin(concepts, removal.own[noun])
        examples.append((features[kept], np.isin(concepts[kept], removal.ancestors[noun])))
    return examples
