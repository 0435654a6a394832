"""The sense model's examples: each tagged noun's context, readings and odds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.util import minibatch

from ...components.encoder import encode
from ...concepts.matching import Matcher
from ...concepts.senses import COLUMNS, Matrix, WordVectors
from ...concepts.taxonomy import Taxonomy
from ...concepts.terms import UNKNOWN, is_noun, readings
from ...errors import HiconError
from .tagged import Tagged

# The listed frequencies weigh as much as this many tags of a corpus.
LISTED_TAGS = 2
Numbers = NDArray[np.intp]


class Examples(NamedTuple):
    features: Matrix
    sizes: Numbers  # the number of each one's readings; the other arrays have a row for each
    concepts: Numbers
    is_right: NDArray[np.bool_]
    priors: Matrix

    @classmethod
    def joined(cls, parts: Iterable["Examples"]) -> "Examples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def read_examples(
    nlp: Language,
    taxonomy: Taxonomy,
    words: WordVectors,
    corpus: Sequence[Tagged],
    *,
    is_natural: bool,
) -> Examples:
    """The model is to learn what the context adds, so each example comes with its corpus's odds.

    In a natural corpus, these are counted in the other documents.
    """
    matcher, encoder = Matcher(taxonomy), nlp.get_pipe("tok2vec").model  # type: ignore[attr-defined]
    features, cases = [], []
    for batch in minibatch(zip(nlp.pipe(own.text for own in corpus), corpus, strict=True), 256):
        nouns, start = [], 0
        for doc, sentence in batch:
            terms = matcher.terms(doc)
            for tag in sentence.tags:
                term = terms.get(i := tag.token(doc).i, UNKNOWN)
                listed = dict(readings(taxonomy, term))
                right = {taxonomy.number(sense) for sense in tag.senses} & listed.keys()
                if is_noun(term) and 0 < len(right) < len(listed):
                    nouns.append(start + i)
                    cases.append((term, sentence.source if is_natural else None, listed, right))
            start += len(doc)
        docs = [doc for doc, _ in batch]
        tables = [doc.to_array(COLUMNS) for doc in docs]
        features.append(words.features(tables, encode(encoder, docs), np.array(nouns, int)))
    if not cases:
        raise HiconError("No tagged noun has several senses, so there is nothing to learn.")
    return Examples(
        np.concatenate(features),
        np.array([len(listed) for _, _, listed, _ in cases]),
        np.array([number for _, _, listed, _ in cases for number in listed]),
        np.array([number in right for _, _, listed, right in cases for number in listed]),
        np.array(list(_odds(cases)), "f"),
    )


def _odds(cases: Sequence[tuple[str, str | None, dict[int, float], set[Any]]]) -> Iterator[float]:
    counts: dict[tuple[str, str | None], Counter[int]] = defaultdict(Counter)
    for term, source, _, right in cases:
        for key in {(term, None), (term, source)}:
            counts[key].update(right)
    for term, source, listed, _ in cases:
        others = counts[term, None] - (counts[term, source] if source else Counter())
        yield from (others[number] + LISTED_TAGS * chance for number, chance in listed.items())
