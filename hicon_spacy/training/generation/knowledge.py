"""Building the knowledge graph that ships."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language

from ...components.linker import linker_of
from ...concepts.wordnet import read_parts
from ...generation.grounding import concepts_in
from ...generation.knowledge import Knowledge, key_of
from ...generation.sentences import tidied
from ...generation.tasks import Task
from ...generation.writer import Base
from ...hypernymy.packing import packed, packed_numbers
from .cases import Case, read_cases
from .conceptnet import cleaned, read_assertions
from .plausibility import Lexicon

DIMENSIONS, ROUNDING_STEPS = 64, 3
# Uses are counted in fours, so that no single reference shows in its own input's features.
USES_STEP = 4


def build_knowledge(assets: Path, nlp: Language, base: Base) -> Knowledge:
    lexicon = Lexicon(read_parts(assets / "wordnet.tar", "noun", "verb", "adj"))
    edges = cleaned(read_assertions(assets), lexicon)
    names = sorted({name for head, _, tail in edges for name in (head, tail)})
    numbers = {name: number for number, name in enumerate(names)}
    triples = np.array([(numbers[head], relation, numbers[tail]) for head, relation, tail in edges])
    words = sorted({word for name in names for word in key_of(name.split()).split()})

    def is_noun(name: str) -> bool:
        return not lexicon.is_act(name) or lexicon.is_listed(name) and lexicon.is_thing(name)

    knowledge = Knowledge(
        names=names,
        edges=packed_numbers(triples.T.ravel()),
        uses=b"",
        words=words,
        vectors=packed(_vectors(words, base), ROUNDING_STEPS),
        nouns=packed_numbers(np.flatnonzero([*map(is_noun, names)])),
        forms=linker_of(nlp).table("graph").forms,
    )
    uses = np.zeros((len(names), len(Task)), int)
    for column, task in enumerate(Task):
        for wanted in new_concepts(read_cases(assets, task, "train"), nlp, knowledge):
            uses[list(wanted), column] += 1
    return replace(knowledge, uses=packed_numbers(uses.ravel() // USES_STEP))


def new_concepts(cases: Sequence[Case], nlp: Language, knowledge: Knowledge) -> list[set[int]]:
    """For each case, the concepts that its references have and its input lacks."""
    texts = (tidied(text) for case in cases for text in (*case.texts, *case.references))
    later = nlp.pipe_names[nlp.pipe_names.index("ner") + 1 :]
    docs, known = iter(nlp.pipe(texts, disable=later)), knowledge.numbers

    def concepts(texts: Iterable[str]) -> set[int]:
        return {known[key] for _ in texts for key in concepts_in(next(docs), known)}

    pairs = ((concepts(case.texts), concepts(case.references)) for case in cases)
    return [said - given for given, said in pairs]


def _vectors(words: list[str], base: Base) -> NDArray:
    """The principal components of the words' embeddings, each word scaled to one length."""
    embeddings = base.model.get_input_embeddings().weight.detach().numpy()
    pieces = base.tokenizer([f" {word}" for word in words], add_special_tokens=False)["input_ids"]
    vectors = np.array([embeddings[ids].mean(0) for ids in pieces])
    whole = vectors[[len(ids) == 1 for ids in pieces]]
    axes = np.linalg.eigh(np.cov(whole.T))[1][:, -DIMENSIONS:]
    reduced = (vectors - whole.mean(0)) @ axes
    scaled: NDArray = reduced / np.sqrt((reduced**2).mean(1, keepdims=True))
    return scaled
