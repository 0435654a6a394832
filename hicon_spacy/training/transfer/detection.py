"""Abstraction detection: is a concept true of a word in its sentence?

The stand-in set is made of gold senses. It is not AbsPyramid or AbstractATOMIC.
"""

import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from ...concepts.concept import TOP_LEVELS
from ...concepts.wordnet import Sense, Synset
from ..senses.tagged import Senses, Tag, Tagged, read_benchmark
from .examples import Example, Task, split

STAND_IN = "abstraction_stand_in"
WINDOW = 4  # words on either side
STEPS_UP = 3


def detection_example(parts: Sequence[str], concept: str, holds: bool, group: str) -> Example:
    """`parts` are the text before the instance, the instance, and the text after it."""
    before, instance, after = parts
    return Example(f"{before}[{instance}]{after}", f"{instance}: {concept}", holds, group)


def window(text: str, start: int, end: int) -> tuple[str, str, str]:
    before, after = text[:start].split(" ")[-WINDOW - 1 :], text[end:].split(" ")[: WINDOW + 1]
    return " ".join(before), text[start:end], " ".join(after)


def contrast(
    parts: Sequence[str], true: Iterable[str], false: Iterable[str], group: str, rng: random.Random
) -> list[Example]:
    """One true and one false concept, or nothing: the word alone must not tell the label."""
    sides = {True: sorted(set(true)), False: sorted(set(false))}
    if not all(sides.values()):
        return []
    return [detection_example(parts, rng.choice(sides[holds]), holds, group) for holds in sides]


def stand_in(data: Path, keys: Path, parts: Collection[Senses]) -> Task:
    """Split by document. `parts` has WordNet's senses for each part of speech that is wanted."""
    rng, examples = random.Random(0), []
    documents: dict[str, str] = {}  # by sentence, the first that has it
    senses = {word: [s for own in parts for s in own.get(word, [])] for word in chain(*parts)}
    for sentence in read_benchmark(data, keys, senses):
        if documents.setdefault(sentence.text, sentence.source) == sentence.source:
            for tag in sentence.tags:
                examples += _of_tag(sentence, tag, senses.get(tag.lemma, []), rng)
    return Task(STAND_IN, *split(examples))


def _of_tag(sentence: Tagged, tag: Tag, senses: list[Sense], rng: random.Random) -> list[Example]:
    gold = [sense.synset for sense in senses if sense.synset.id in tag.senses]
    alike = (sense.synset for sense in senses if gold and sense.synset.part == gold[0].part)
    others = [synset for synset in alike if synset not in gold]
    # "change" is no false concept if any true ancestor goes by that word.
    true_words = {word for own in (*gold, *_ancestors(gold)) for word in _words(own)}
    true = _names(gold) - {tag.lemma.replace("_", " ")}
    parts = window(sentence.text, tag.start, tag.end)
    return contrast(parts, true, _names(others) - true_words, sentence.source, rng)


def _ancestors(synsets: list[Synset], steps: float = float("inf")) -> Iterator[Synset]:
    seen: set[Synset] = set()  # WordNet's verbs have a cycle
    while synsets and steps:
        synsets = [parent for own in synsets for parent in own.parents if parent not in seen]
        seen.update(synsets)
        steps -= 1
        yield from synsets


def _names(synsets: list[Synset]) -> set[str]:
    return {_words(own)[0] for own in _ancestors(synsets, STEPS_UP) if own.id not in TOP_LEVELS}


def _words(synset: Synset) -> list[str]:
    return [word.lower().replace("_", " ") for word in synset.words]
