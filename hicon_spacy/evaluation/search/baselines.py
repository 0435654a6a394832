"""BM25 and a sentence encoder. Each gives a score for every query and sentence."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...errors import import_extra
from ...training.sentence_encoder import encoded

LONGEST = 256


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
    """The cosine of their vectors."""
    vectors = encoded([*queries, *sentences], name, LONGEST)
    return vectors[: len(queries)] @ vectors[len(queries) :].T
