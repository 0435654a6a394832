"""Pairs of nouns that WordNet labels as hyponym and hypernym, or not."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from ...concepts.wordnet import Synset, read_senses

PARTS_AND_WHOLES = ("%p", "%m", "%s", "#p", "#m", "#s")
MOST_STEPS, LEAST_SHARE = 4, 0.2
# Other words' hypernyms, for each true pair. With fewer, any noun passes for a food or a tool.
MISMATCHED = 2

Pair = tuple[str, str, bool]


class Nouns:
    """WordNet's nouns, spelled with spaces."""

    def __init__(self, wordnet: Path) -> None:
        listed = read_senses(wordnet, "noun").items()
        self.senses = {word.replace("_", " "): own for word, own in listed}

    def usual(self, word: str) -> list[Synset]:
        senses = self.senses.get(word, [])
        least = LEAST_SHARE * sum(sense.weight for sense in senses)
        return [sense.synset for sense in senses if sense.weight >= least]

    def ancestors(self, word: str) -> set[Synset]:
        """Of any of its senses, and those senses themselves."""
        own = [sense.synset for sense in self.senses.get(word, [])]
        return {*own, *above(own, steps=100)}

    def are_sisters(self, first: str, second: str) -> bool:
        mine, theirs = (above(self.usual(word), steps=2) for word in (first, second))
        return not self._are_in_line(first, second) and not set(mine).isdisjoint(theirs)

    def _are_in_line(self, first: str, second: str) -> bool:
        return self.is_below(first, second) or self.is_below(second, first)

    def is_below(self, low: str, high: str) -> bool:
        """Or a synonym."""
        return not self.ancestors(low).isdisjoint(s.synset for s in self.senses.get(high, []))


def above(synsets: list[Synset], steps: int) -> list[Synset]:
    found = dict[Synset, None]()
    while steps and (synsets := [parent for own in synsets for parent in own.parents]):
        found, steps = found | dict.fromkeys(synsets), steps - 1
    return list(found)


def labelled_pairs(nouns: Nouns, words: Iterable[str], barred: Collection[str]) -> list[Pair]:
    """The false ones are reversed, sisters, parts and wholes, unrelated, or mismatched."""
    chance, named = random.Random(0), defaultdict[Synset, list[str]](list)
    words = [word for word in words if word not in barred and word in nouns.senses]
    below = defaultdict[Synset, list[str]](list)
    for word in words:
        for synset in nouns.usual(word):
            named[synset].append(word)
            for parent in synset.parents:
                below[parent].append(word)
    true, sisters, parts = [], [], []
    for word in words:
        usual = nouns.usual(word)
        highs = [high for synset in above(usual, MOST_STEPS) for high in named[synset]]
        true += [(word, high) for high in highs if not nouns.is_below(high, word)]
        sisters += [(word, chance.choice(below[own])) for own in above(usual, 1)]
        linked = (s for own in usual for name in PARTS_AND_WHOLES for s in own.links.get(name, []))
        parts += [(word, other) for synset in linked for other in named[synset]]
    unrelated = [(low, chance.choice(true)[0]) for low, _ in true]
    kinds = [[(high, low) for low, high in true], sisters, parts, unrelated]
    false = [pair for kind in kinds for pair in chance.sample(kind, min(len(kind), len(true) // 4))]
    false += [(low, chance.choice(true)[1]) for low, _ in true * MISMATCHED]
    return [
        *((*pair, True) for pair in true),
        *((*pair, False) for pair in false if not nouns.is_below(*pair)),
    ]
