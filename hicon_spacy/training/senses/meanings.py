"""Vectors for words and for WordNet's glosses, from which the sense model starts."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...concepts.wordnet import HYPERNYM, Synset, read_senses
from ...storage.tables import Tables
from ..sentence_encoder import encoded

WORD = re.compile(r"[a-z]{2,}")
MOST_WORDS, LONGEST_GLOSS, UNTRAINED_WIDTH = 32_000, 48, 128
# A word of this rank counts half in a sum of words, and commoner ones less.
HALF_RANK = 150


@dataclass(eq=False, repr=False)
class Meanings(Tables):
    """Unit vectors in one space."""

    words: list[str]  # commonest first
    word_vectors: NDArray[np.float16]
    ids: list[str]  # the senses of nouns that have several
    gloss_vectors: NDArray[np.float16]


def embed(blocks: Iterable[str], wordnet: Path, model: str | None) -> Meanings:
    """Without a sentence encoder, two texts are alike only in the words that they share."""
    counts = Counter(word for block in blocks for word in WORD.findall(block.lower()))
    words = [word for word, _ in counts.most_common(MOST_WORDS)]
    rivals = (own for own in read_senses(wordnet, "noun").values() if len(own) > 1)
    synsets = sorted({sense.synset for own in rivals for sense in own}, key=lambda s: s.name)
    texts = [*words, *map(_description, synsets)]
    vectors = (encoded(texts, model, LONGEST_GLOSS) if model else _bags_of_words(texts)).astype(
        "f2"
    )
    ids = [synset.id for synset in synsets]
    return Meanings(words, vectors[: len(words)], ids, vectors[len(words) :])


def projected(vectors: NDArray[np.float16], axes: slice) -> NDArray[np.float32]:
    """On some of their principal axes, of which the main one is the last."""
    centred = vectors.astype("f")
    centred -= centred.mean(axis=0)
    return centred @ np.linalg.eigh(centred.T @ centred)[1][:, axes]


def as_int8(vectors: NDArray[np.float32]) -> NDArray[np.int8]:
    """With a last row of zeros."""
    return np.pad(vectors.round().clip(-127, 127), ((0, 1), (0, 0))).astype(np.int8)


def _description(synset: Synset) -> str:
    above = [parent.words[0] for parent in synset.links.get(HYPERNYM, [])]
    return f"{', '.join([*synset.words[:4], *above])}: {synset.gloss}".replace("_", " ")


def _bags_of_words(texts: list[str]) -> NDArray[np.float64]:
    vectors = np.array(list(map(_bag_of_words, texts)))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def _bag_of_words(text: str) -> NDArray[np.float64]:
    seeds = [zlib.crc32(word.encode()) for word in WORD.findall(text.lower())] or [0]
    return np.sum([np.random.default_rng(s).normal(size=UNTRAINED_WIDTH) for s in seeds], axis=0)
