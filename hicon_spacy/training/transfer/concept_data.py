"""The pipeline's concept steps and verb kinds on corpus text, as pairs for detection."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from spacy.language import Language
from spacy.tokens import Token

from ...components.abstractions import abstractions
from ...components.linker import linker_of
from ...concepts.annotation import get_concepts
from ...concepts.concept import TOP_LEVELS, Path
from ...graph.word_relations import MORE_GENERAL, NOUN, VERB, WordRelations
from .detection import STEPS_UP, contrast, window
from .examples import Example

MOST_USES = 40  # of one word, or "say" and "time" would crowd out the rest
ALL_KINDS = 50


def concept_examples(nlp: Language, blocks: Iterable[str]) -> Iterator[Example]:
    """A concept that the pipeline chooses, against one of a reading that it passes over."""
    linker, rng, uses = linker_of(nlp), random.Random(0), Counter[tuple[str, str]]()
    words: WordRelations | None = None
    if "word_relations" in linker.get_parts():
        words = linker.table("word_relations")
    lines = (line for block in blocks for line in block.splitlines())
    for doc in nlp.pipe(lines, batch_size=64, disable=[linker.name]):
        text = doc.text
        for token in doc:
            word = token.lemma_.lower(), token.pos_
            if token.pos_ not in (NOUN, VERB) or uses[word] == MOST_USES:
                continue
            uses[word] += 1
            true, false = _of_noun(token) if token.pos_ == NOUN else _of_verb(nlp, token, words)
            parts = window(text, token.idx, token.idx + len(token))
            yield from contrast(parts, true - {word[0]}, false - {word[0]}, "", rng)


def _of_noun(noun: Token) -> tuple[set[str], set[str]]:
    paths = get_concepts(noun)
    chosen = {concept.name.lower() for path in paths[:1] for concept in path}
    return _names(paths[:1]), _names(paths[1:]) - chosen


def _names(paths: Sequence[Path]) -> set[str]:
    above = (concept for path in paths for concept in path[1 : STEPS_UP + 1])
    return {concept.name.lower() for concept in above if concept.id not in TOP_LEVELS}


def _of_verb(nlp: Language, verb: Token, words: WordRelations | None) -> tuple[set[str], set[str]]:
    kinds = [kind.name for kind in abstractions(nlp, verb, limit=ALL_KINDS)]
    listed = words.related(verb.lemma_.lower(), VERB, MORE_GENERAL) if words else ()
    return set(kinds[:STEPS_UP]), {other.word for other in listed} - set(kinds)
