"""The NLI teacher's verdicts on pairs of the corpus's predicates, said of real fillers."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...graph.scoring.spelling import X, Y
from ..nli import ENTAILMENT, Pair
from ..senses.meanings import HALF_RANK, Meanings
from .triples import Triple

Judge = Callable[[Sequence[Pair]], NDArray[np.float32]]
LEAST_COUNT, NEIGHBOURS = 2, 30
# Of the hypotheses: those that are near in meaning, and of those, the ones with swapped roles.
NEAR_SHARE, SWAPPED_SHARE = 0.7, 0.15
# This share of the budget asks the converse of what held, which is what teaches direction.
CONVERSE_SHARE = 0.2


class Question(NamedTuple):
    premise: Triple
    hypothesis: Triple  # only its predicate and wording count
    swapped: bool

    def sentences(self) -> Pair:
        fillers = self.premise.first, self.premise.second
        turned = fillers[::-1] if self.swapped else fillers
        return _sentence(self.premise.text, *fillers), _sentence(self.hypothesis.text, *turned)

    def predicates(self) -> Pair:
        first, second = (Y, X) if self.swapped else (X, Y)
        return f"{X} {self.premise.predicate} {Y}", f"{first} {self.hypothesis.predicate} {second}"


def _sentence(text: str, first: str, second: str) -> str:
    return f"{first[0].upper()}{first[1:]} {text} {second}."


class Questions:
    def __init__(self, triples: Iterable[Triple], meanings: Meanings) -> None:
        self.random = random.Random(0)
        self.uses: dict[str, list[Triple]] = defaultdict(list)
        self.by_object: dict[str, list[Triple]] = defaultdict(list)
        for triple in triples:
            self.uses[triple.predicate].append(triple)
            self.by_object[triple.heads[1]].append(triple)
        self.common = [name for name, own in self.uses.items() if len(own) >= LEAST_COUNT]
        self.vectors = _vectors(self.common, meanings)
        self.rows = {name: row for row, name in enumerate(self.common)}

    def drawn(self, attempts: int) -> Iterator[Question]:
        weights = [len(self.uses[name]) ** 0.5 for name in self.common]
        for name in self.random.choices(self.common, weights, k=attempts) if weights else ():
            premise = self.random.choice(self.uses[name])
            if self.random.random() < NEAR_SHARE:
                nearest = np.argsort(-self.vectors @ self.vectors[self.rows[name]])[:NEIGHBOURS]
                other = self.common[self.random.choice(nearest)]
            else:
                other = self.random.choice(self.by_object[premise.heads[1]]).predicate
            turns = name.endswith(" by") != other.endswith(" by")
            swapped = turns != (self.random.random() < SWAPPED_SHARE)
            if other != name or swapped:
                yield self.about(premise, other, swapped)

    def converse(self, question: Question) -> Question:
        premise = self.random.choice(self.uses[question.hypothesis.predicate])
        return self.about(premise, question.premise.predicate, question.swapped)

    def about(self, premise: Triple, predicate: str, swapped: bool) -> Question:
        """In the commonest wording that agrees with the premise in tense and number."""
        uses = self.uses[predicate]
        texts = Counter(use.text for use in uses)
        past, plural = premise.agreement

        def fit(use: Triple) -> tuple[bool, bool, int]:
            return use.agreement[0] == past, use.agreement[1] == plural, texts[use.text]

        return Question(premise, max(uses, key=fit), swapped)


def _vectors(predicates: list[str], meanings: Meanings) -> NDArray[np.float32]:
    ranks = {word: rank for rank, word in enumerate(meanings.words)}
    words = meanings.word_vectors.astype("f") - meanings.word_vectors.mean(0, dtype="f")
    vectors = np.zeros((len(predicates), words.shape[1]), "f")
    for vector, predicate in zip(vectors, predicates, strict=True):
        for rank in (ranks[word] for word in predicate.split() if word in ranks):
            vector += words[rank] * rank / (rank + HALF_RANK)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6)


def teach(
    triples: Iterable[Triple], meanings: Meanings, judge: Judge, size: int
) -> list[tuple[str, str, float]]:
    """At most `size` rows of a premise, a hypothesis and the chance of entailment."""
    questions = Questions(triples, meanings)
    taught: dict[Pair, float] = {}

    def held(asked: Iterable[Question], most: int) -> list[Question]:
        fresh = {pair: q for q in asked if (pair := q.predicates()) not in taught}
        kept = dict(islice(fresh.items(), most))
        chances = judge([question.sentences() for question in kept.values()])[:, ENTAILMENT]
        taught.update(zip(kept, chances.tolist(), strict=True))
        return [question for pair, question in kept.items() if taught[pair] > 0.5]

    first = held(questions.drawn(size), int(size * (1 - CONVERSE_SHARE)))
    held(map(questions.converse, first), size - len(taught))
    return [(*pair, round(chance, 3)) for pair, chance in taught.items()]
