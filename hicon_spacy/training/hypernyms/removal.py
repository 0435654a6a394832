"""Taking nouns out of the taxonomy, to see where they are put back."""

import random
from collections.abc import Collection, Sequence

from ...concepts.concept import TOP_LEVELS
from ...concepts.own_words import word_keys
from ...concepts.taxonomy import NAME, Taxonomy
from ...hypernymy.placing import ParentFinder, readings_of
from ...hypernymy.scorer import Hypernyms

TEST_NOUNS = 500
# A rarer sense is hardly the one that the corpus shows.
LEAST_SENSE = 0.05


class Removal:
    def __init__(self, model: Hypernyms, taxonomy: Taxonomy, words: Sequence[str]) -> None:
        self.nouns = [model.evidence.numbers[word] for word in words]
        keys = (mark + key for word in words for key in word_keys(word) for mark in ("", NAME))
        self.finder = ParentFinder(model, taxonomy.without(keys=keys))
        tops = set(taxonomy.known[tuple(TOP_LEVELS)])
        # A noun's own concepts have gone with it, so they are no answer, right or wrong.
        self.own, self.ancestors = dict[int, list[int]](), dict[int, list[int]]()
        for noun, word in zip(self.nouns, words, strict=True):
            readings = readings_of(taxonomy, word)
            paths = (taxonomy.path(n) for n, p in readings if p >= min(LEAST_SENSE, readings[0][1]))
            self.own[noun] = [number for number, _ in readings]
            self.ancestors[noun] = [n for path in paths for n in path[1:] if n not in tops]


def listed_words(
    model: Hypernyms, taxonomy: Taxonomy, most: int, barred: Collection[str] = ()
) -> list[str]:
    """A seeded sample of those that both know. Most must stay, to be the others' neighbours."""
    listed = [word for word in model.words if readings_of(taxonomy, word)]
    free = [w for w in listed if w.lower() not in barred and not (" " in w and w.islower())]
    return random.Random(0).sample(free, min(most, len(free), len(listed) // 5))
