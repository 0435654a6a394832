"""The graph's edges as training pairs, for Levy/Holt and for commonsense triples."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...graph.export import CONTRADICTION, ENTAILMENT, Pair
from ...graph.store import ACCOMPANIES, RESULT
from .benchmarks import EFFECT, HINDRANCE, MEANWHILE
from .examples import Example

LEAST_SCORE = 0.5
LONGEST = 10  # words of a sentence
OPENINGS = {RESULT: EFFECT, ACCOMPANIES: MEANWHILE}


class Change(NamedTuple):
    """A hypothesis as a run of new words between words of its premise."""

    before: list[str]
    new: str
    after: list[str]
    old: str  # the premise's words that are gone


def entailment_examples(pairs: Sequence[Pair]) -> list[Example]:
    """Edges hold; contradictions, reversed edges and mismatched predicates do not."""
    usable = _usable(pairs)
    examples = [Example(*pair[:2], pair.label == ENTAILMENT) for pair in usable]
    true = [pair for pair in usable if pair.label == ENTAILMENT]
    return examples + [Example(*pair[:2], False) for pair in mismatched(true, pairs)]


def plausibility_examples(pairs: Sequence[Pair]) -> list[Example]:
    """Results and what goes with an event, against mismatched ones; and what hinders it."""

    def example(pair: Pair, opening: str, holds: bool) -> Example:
        return Example(pair.premise, f"{opening} {pair.hypothesis}", holds)

    usable = _usable(pairs)
    true = [pair for pair in usable if pair.relation in OPENINGS]
    contrary = [pair for pair in usable if pair.label == CONTRADICTION]
    harmless = random.Random(0).sample(true, min(len(contrary), len(true)))
    return [
        *(example(pair, OPENINGS[pair.relation], True) for pair in true),
        *(example(pair, OPENINGS[pair.relation], False) for pair in mismatched(true, pairs)),
        *(example(pair, HINDRANCE, True) for pair in contrary),
        *(example(pair, EFFECT, False) for pair in contrary),
        *(example(pair, HINDRANCE, False) for pair in harmless),
    ]


def _usable(pairs: Iterable[Pair]) -> list[Pair]:
    return [
        pair
        for pair in pairs
        if pair.score >= LEAST_SCORE and all(own.count(" ") < LONGEST for own in pair[:2])
    ]


def mismatched(pairs: Iterable[Pair], known: Iterable[Pair]) -> Iterator[Pair]:
    """The hypotheses trade predicates, unless that gives an entailment among `known`.

    They keep their arguments and each predicate is used once, so that neither shared words nor
    the hypothesis alone tells the label.
    """
    changes = {pair: _change(pair) for pair in known if pair.label == ENTAILMENT}
    linked = {(change.old, change.new) for change in changes.values() if change}
    alike = defaultdict[tuple[bool, str], list[tuple[Pair, Change]]](list)
    for pair in pairs:
        if change := changes[pair]:
            alike[bool(change.after), pair.relation].append((pair, change))
    rng = random.Random(0)
    for group in alike.values():
        for (pair, own), (_, other) in zip(group, rng.sample(group, len(group)), strict=True):
            if other.new != own.old and (own.old, other.new) not in linked:
                yield pair._replace(hypothesis=" ".join([*own.before, other.new, *own.after]) + ".")


def _change(pair: Pair) -> Change | None:
    premise, hypothesis = (sentence.removesuffix(".").split() for sentence in pair[:2])
    had, has = ({word.lower() for word in words} for words in (premise, hypothesis))
    # The first word is the subject's, even where "him" has become "He".
    new = [i for i, word in enumerate(hypothesis) if i and word.lower() not in had]
    if not new or new[-1] - new[0] >= len(new):
        return None
    start, end = new[0], new[-1] + 1
    old = " ".join(word for word in premise if word.lower() not in has)
    return Change(hypothesis[:start], " ".join(hypothesis[start:end]), hypothesis[end:], old)
