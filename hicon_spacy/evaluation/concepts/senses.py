"""Noun senses and chosen concepts, against gold senses, beside their baselines."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Token

from ...concepts.concept import TOP_LEVELS, Path
from ...concepts.wordnet import Synset
from ...training.senses.tagged import Senses, Tag, Tagged

# Steps from the root, for the baseline that ignores the verb.
FIXED_DEPTH = 5


class Gold:
    """WordNet as it is published: no twin is merged, and every parent counts."""

    def __init__(self, senses: Senses) -> None:
        self.senses = senses
        self.synsets = {s.synset.id: s.synset for own in senses.values() for s in own}
        self.above = cache(self._above)

    def _above(self, concept_id: str) -> frozenset[str]:
        parents = self.synsets[concept_id].parents
        return frozenset([concept_id]).union(*(self.above(parent.id) for parent in parents))

    def first(self, tag: Tag) -> Synset | None:
        return self.senses[tag.lemma][0].synset if tag.lemma in self.senses else None

    def covers(self, concept_id: str, tag: Tag) -> bool:
        return concept_id not in TOP_LEVELS and any(concept_id in self.above(s) for s in tag.senses)

    def shares_class(self, concept_id: str, tag: Tag) -> bool:
        """Whether it lies in the same one of WordNet's 26 noun files."""
        fields = {self.synsets[sense].lexical_file for sense in tag.senses}
        return concept_id in self.synsets and self.synsets[concept_id].lexical_file in fields


def tagged_tokens(nlp: Language, sentences: Sequence[Tagged]) -> list[tuple[Token, Tag]]:
    """Each sentence is read alone, as plain text."""
    docs = nlp.pipe(sentence.text for sentence in sentences)
    pairs = zip(docs, sentences, strict=True)
    return [(tag.token(doc), tag) for doc, sentence in pairs for tag in sentence.tags]


def sense_scores(tokens: Sequence[tuple[Token, Tag]], gold: Gold) -> dict[str, float]:
    """`from_text` takes the first reading. `lemma_given` is the benchmark's own setting: it takes
    the first that is a sense of the gold lemma, or else WordNet's first sense."""
    right: Counter[str] = Counter()
    answered = 0
    for token, tag in tokens:
        readings = [path[0].id for path in token._.concepts]
        first = own.id if (own := gold.first(tag)) else None
        possible = {sense.synset.id for sense in gold.senses.get(tag.lemma, ())}
        answered += bool(readings)
        right["from_text"] += bool(readings) and readings[0] in tag.senses
        right["lemma_given"] += next((r for r in readings if r in possible), first) in tag.senses
        right["first_sense"] += first in tag.senses
    scores = {name: count / len(tokens) for name, count in right.items()}
    f1 = 2 * right["from_text"] / (len(tokens) + answered)
    return scores | {"from_text": f1, "nouns": len(tokens)}


def _is_head(token: Token) -> bool:
    return any(arg.head == token for event in token.doc._.events for arg in event.args)


def concept_scores(tokens: Sequence[tuple[Token, Tag]], gold: Gold) -> dict[str, Any]:
    """For the heads of arguments. The baselines start from the pipeline's own first reading."""
    heads = [(token, tag) for token, tag in tokens if _is_head(token)]
    counts: dict[str, Counter[str]] = {}
    for token, tag in heads:
        paths = token._.concepts
        for method, level in _levels(token, paths[0]).items() if paths else ():
            own = counts.setdefault(method, Counter())
            own["right"] += gold.covers(paths[0][level].id, tag)
            own["more_general"] += level > 0
            own["top_level"] += paths[0][level].id in TOP_LEVELS
        if paths:
            counts.setdefault("noun_class", Counter())["right"] += gold.shares_class(
                paths[0][0].id, tag
            )
        if (first := gold.first(tag)) and (parents := first.parents):
            counts.setdefault("first_sense_parent", Counter())["right"] += gold.covers(
                parents[0].id, tag
            )
    shares = {m: {k: n / len(heads) for k, n in own.items()} for m, own in counts.items()}
    return {"arguments": len(heads), **shares}


def _levels(token: Token, path: Path) -> Mapping[str, int]:
    chosen = path.index(token._.concept) if token._.concept else len(path) - 1
    return {
        "entropy": chosen,
        "first_hypernym": min(1, len(path) - 1),
        "fixed_depth": max(len(path) - 1 - FIXED_DEPTH, 0),
    }


def noun_arguments(docs: Sequence[Doc]) -> Iterator[Token]:
    for doc in docs:
        heads = {arg.mention for event in doc._.events for arg in event.args}
        yield from sorted(head for head in heads if head.pos_ in ("NOUN", "PROPN"))


def concept_coverage(docs: Sequence[Doc]) -> dict[str, float]:
    """Of the nouns and names that head an argument."""
    nouns = list(noun_arguments(docs))
    chosen = [(t, c) for t in nouns if (c := t._.concept) and c.id not in TOP_LEVELS]
    general = sum(concept != token._.concepts[0][0] for token, concept in chosen)
    return {
        "arguments": len(nouns),
        "with_concept": len(chosen) / len(nouns),
        "more_general": general / len(chosen),
    }
