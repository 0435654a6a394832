"""Vectors for words and for WordNet's glosses, from which the sense model starts."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.util import minibatch

from ...concepts.wordnet import HYPERNYM, Synset, read_senses
from ...errors import import_extra
from ...tables import Tables

WORD = re.compile(r"[a-z]{2,}")
MOST_WORDS, BATCH, LONGEST_GLOSS, UNTRAINED_WIDTH = 32_000, 128, 48, 128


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
    vectors = _encoded(texts, model) if model else np.array(list(map(_bag_of_words, texts)))
    vectors = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float16)
    ids = [synset.id for synset in synsets]
    return Meanings(words, vectors[: len(words)], ids, vectors[len(words) :])


def _description(synset: Synset) -> str:
    above = [parent.words[0] for parent in synset.links.get(HYPERNYM, [])]
    return f"{', '.join([*synset.words[:4], *above])}: {synset.gloss}".replace("_", " ")


def _bag_of_words(text: str) -> NDArray[np.float64]:
    seeds = [zlib.crc32(word.encode()) for word in WORD.findall(text.lower())] or [0]
    return np.sum([np.random.default_rng(s).normal(size=UNTRAINED_WIDTH) for s in seeds], axis=0)


def _encoded(texts: list[str], model: str) -> NDArray[np.float32]:
    torch, transformers = import_extra("torch", "train"), import_extra("transformers", "train")
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    encoder = transformers.AutoModel.from_pretrained(model, dtype=torch.float32).eval()
    pieces = tokenizer(texts, truncation=True, max_length=LONGEST_GLOSS)["input_ids"]
    vectors = np.zeros((len(texts), encoder.config.hidden_size), "f")
    with torch.inference_mode():
        for rows in minibatch(np.argsort(list(map(len, pieces))).tolist(), BATCH):
            batch = tokenizer.pad({"input_ids": [pieces[row] for row in rows]}, return_tensors="pt")
            states = encoder(**batch).last_hidden_state
            vectors[rows] = (states * batch["attention_mask"][..., None]).sum(1).numpy()
    return vectors
