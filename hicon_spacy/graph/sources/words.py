"""Telling a word's part of speech and lemma in fragments too short to parse."""

from collections.abc import Mapping

from ...concepts.wordnet import Sense
from ...memo import Memo
from ...words import singulars

Senses = Mapping[str, list[Sense]]


class Words:
    def __init__(self, verbs: Senses, nouns: Senses, adjectives: Senses) -> None:
        self.verbs, self.nouns, self.adjectives = (
            {word: sum(sense.weight for sense in own) for word, own in senses.items()}
            for senses in (verbs, nouns, adjectives)
        )
        self.verb_of = Memo[str, str | None](lambda word: _commonest(_stems(word), self.verbs))
        self.noun_of = Memo[str, str | None](
            lambda word: _commonest([word, *singulars(word)], self.nouns)
        )

    def participle(self, verb: str) -> str | None:
        """Its regular past participle, if that is an adjective: "tired"."""
        forms = [f"{verb}d"] if verb.endswith("e") else [f"{verb}ed", f"{verb}{verb[-1]}ed"]
        return _commonest([*forms, f"{verb.removesuffix('y')}ied"], self.adjectives)

    def positive(self, comparative: str) -> str | None:
        """Of "wider", "wide"."""
        return _commonest(_without(comparative, "er"), self.adjectives)

    def is_mostly(self, part: Mapping[str, float], word: str) -> bool:
        rivals = (own.get(word, 0) for own in (self.verbs, self.nouns, self.adjectives))
        return word in part and 2 * part[word] >= max(rivals)


def _commonest(words: list[str], weights: Mapping[str, float]) -> str | None:
    return max((word for word in words if word in weights), key=weights.__getitem__, default=None)


def _stems(word: str) -> list[str]:
    if word == "has":
        return ["have"]
    return [word, *_without(word, "es"), *singulars(word), *_without(word, "ed")]


def _without(word: str, ending: str) -> list[str]:
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < len("go"):
        return []
    undoubled = [stem[:-1]] if stem[-1] == stem[-2] else []
    return [f"{stem}e", stem, *undoubled, *([f"{stem[:-1]}y"] if stem.endswith("i") else [])]
