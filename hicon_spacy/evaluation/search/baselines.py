"""BM25 and a sentence encoder. Each gives a score for every query and sentence."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from spacy.util import minibatch

from ...errors import import_extra

BATCH, LONGEST = 64, 256


def bm25(queries: Sequence[str], sentences: Sequence[str]) -> NDArray[np.float32]:
    """Over Porter stems, without stop words."""
    from spacy.lang.en.stop_words import STOP_WORDS

    stem = import_extra("nltk.stem", "train").PorterStemmer().stem
    split = import_extra("nltk.tokenize", "train").RegexpTokenizer(r"\w+").tokenize

    def terms(text: str) -> list[str]:
        return [stem(word) for word in split(text.lower()) if word not in STOP_WORDS]

    model = import_extra("rank_bm25", "train").BM25Okapi([*map(terms, sentences)])
    return np.array([model.get_scores(terms(query)) for query in queries], np.float32)


def dense(name: str, queries: Sequence[str], sentences: Sequence[str]) -> NDArray[np.float32]:
    """The cosine of mean-pooled vectors, as sentence-transformers takes it."""
    torch, transformers = import_extra("torch", "train"), import_extra("transformers", "train")
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    network = transformers.AutoModel.from_pretrained(name, dtype=torch.float32).eval()
    texts = [*queries, *sentences]
    vectors = np.zeros((len(texts), network.config.hidden_size), np.float32)
    for rows in minibatch(sorted(range(len(texts)), key=lambda row: len(texts[row])), BATCH):
        own = [texts[row] for row in rows]
        pieces = tokenizer(
            own, padding=True, truncation=True, max_length=LONGEST, return_tensors="pt"
        )
        with torch.inference_mode():
            states = network(**pieces).last_hidden_state * pieces["attention_mask"][..., None]
        vectors[rows] = torch.nn.functional.normalize(states.sum(1), dim=-1).numpy()
    return vectors[: len(queries)] @ vectors[len(queries) :].T
