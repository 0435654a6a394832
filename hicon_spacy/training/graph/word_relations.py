"""Summing WordNet's links between senses into relations between words."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...concepts import wordnet
from ...concepts.wordnet import Sense, Synset, read_parts
from ...graph.word_relations import (
    ANTONYM,
    CAUSES,
    DERIVED,
    ENTAILS,
    MORE_GENERAL,
    PARTS,
    SYNONYM,
    Related,
    WordRelations,
)

LEAST_CHANCE, LEAST_SHARE = 0.1, 0.025
# What a link keeps of its weight with each further step, and the most steps upward.
FADING, MOST_STEPS = 0.75, {"verb": 4, "noun": 2}
RARE = 0.5  # ranks a word that SemCor lacks after a common one
# A relation, the synset that it reaches, that synset's words in it, and the link's weight.
Reach = tuple[str, Synset, list[str], float]


def relate_words(path: Path) -> WordRelations:
    senses = read_parts(path, *map(str.lower, PARTS))
    shares: dict[tuple[str, Synset], float] = {}
    for word, own in (item for words in senses.values() for item in words.items()):
        total = sum(sense.weight for sense in own)
        shares |= {(word, sense.synset): sense.weight / total for sense in own}
    common = {
        (word, part)
        for part, words in senses.items()
        for word, own in words.items()
        if any(sense.count for sense in own)
    }
    return WordRelations.of(
        {
            (word.replace("_", " "), part.upper()): related
            for part, words in senses.items()
            for word, own in words.items()
            if _is_kept(word, part) and (related := list(_related(word, own, shares, common)))
        }
    )


def _is_kept(word: str, part: str) -> bool:
    return word.isalpha() or (part != "noun" and word.replace("_", "").replace("-", "").isalpha())


def _related(
    word: str,
    senses: list[Sense],
    shares: dict[tuple[str, Synset], float],
    common: set[tuple[str, str]],
) -> Iterator[Related]:
    own: dict[tuple[str, str, str], dict[Synset, float]] = defaultdict(dict)
    theirs: dict[tuple[str, str, str], dict[Synset, float]] = defaultdict(dict)
    for sense in senses:
        synset = sense.synset
        for relation, target, words, weight in _reached(word, sense):
            for other in map(str.lower, words):
                is_rare = (other, target.part) not in common and relation not in (SYNONYM, DERIVED)
                if is_rare and other != words[0].lower():
                    continue  # "die" will do, without "kick the bucket"
                if (other, target.part) != (word, synset.part) and _is_kept(other, target.part):
                    key = other.replace("_", " "), target.part.upper(), relation
                    own[key][synset] = max(own[key].get(synset, 0), weight * shares[word, synset])
                    theirs[key][target] = shares[other, target] * (RARE if is_rare else 1)
    for key, held in own.items():
        found = Related(*key, sum(held.values()), sum(theirs[key].values()))
        if found.chance >= LEAST_CHANCE and min(found.share, found.other_share) >= LEAST_SHARE:
            yield found


def _reached(word: str, sense: Sense) -> Iterator[Reach]:
    synset = sense.synset
    for symbol, source, target, other in synset.word_links:
        if source == word and symbol in (wordnet.DERIVED, wordnet.PERTAINS_TO):
            yield DERIVED, target, [other], 1.0
        if source == word and symbol == wordnet.ANTONYM:
            yield ANTONYM, target, [other], 1.0
    if synset.part == "noun" and not sense.count:
        return  # the taxonomy holds the kinds of every noun; here, only the common ones
    yield SYNONYM, synset, synset.words, 1.0
    heads = synset.links.get(wordnet.SIMILAR_TO, []) if synset.letter == "s" else []
    for head in heads:  # "huge" is a way to be "large"
        yield MORE_GENERAL, head, head.words, FADING
    for base in (synset, *heads):
        for target in base.links.get(wordnet.ANTONYM, []):
            yield ANTONYM, target, target.words, FADING
    for target in synset.links.get(wordnet.CAUSES, []):
        yield CAUSES, target, target.words, 1.0
    level = [synset]
    for step in range(MOST_STEPS.get(synset.part, 0)):
        for target in (t for below in level for t in below.links.get(wordnet.ENTAILS, [])):
            yield ENTAILS, target, target.words, FADING**step
        level = [parent for below in level for parent in below.links.get(wordnet.HYPERNYM, [])]
        yield from ((MORE_GENERAL, target, target.words, FADING**step) for target in level)
