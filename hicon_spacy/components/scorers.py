"""The components' scorers. Each compares by character offsets, as tokens may differ."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any

from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..reading.clause_teacher import clause_marks
from ..reading.clauses import Splitter
from ..reading.gold import gold_roles
from ..reading.status import StatusReader
from .annotations import get_clauses, get_events

Scores = dict[str, float | None]
# Gives an example's predicted and gold items, or None if it has no gold.
Comparison = Callable[[Example], tuple[set[Hashable], set[Hashable]] | None]


def score_sets(prefix: str, compare: Comparison, examples: Iterable[Example], **_: Any) -> Scores:
    score, has_gold = PRFScore(), False
    for sets in filter(None, map(compare, examples)):
        score.score_set(*sets)
        has_gold = True
    values = {"p": score.precision, "r": score.recall, "f": score.fscore}
    return {f"{prefix}_{name}": value if has_gold else None for name, value in values.items()}


def _compare_roles(example: Example) -> tuple[set[Hashable], set[Hashable]] | None:
    reference = example.reference
    if not (gold := gold_roles(reference)):
        return None
    verbs = {reference[verb].idx for verb in gold}
    predicted: set[Hashable] = {
        (event.predicate.idx, arg.role, arg.span.start_char, arg.span.end_char)
        for event in get_events(example.predicted)
        if event.predicate.idx in verbs
        for arg in event.args
    }
    return predicted, {
        (reference[verb].idx, span.label_, span.start_char, span.end_char)
        for verb, spans in gold.items()
        for span in spans
    }


def _compare_clauses(example: Example) -> tuple[set[Hashable], set[Hashable]] | None:
    """Words of clauses, against those that the teacher's rules read off the gold parse."""
    reference: Doc = example.reference
    if not reference.has_annotation("DEP"):
        return None
    statuses, gold = StatusReader(reference), []
    for sentence in reference.sents:
        marks = {word.i: clause_marks(word) for word in sentence if word.tag_.startswith("VB")}
        gold += Splitter(sentence, marks, statuses).clauses()
    predicted_words, gold_words = (
        {(clause.verb.idx, token.idx) for clause in clauses for token in clause.tokens}
        for clauses in (get_clauses(example.predicted), gold)
    )
    return set(predicted_words), set(gold_words)


@registry.scorers("hicon.clause_scorer.v1")
def make_clause_scorer() -> Callable[..., Scores]:
    return partial(score_sets, "clause", _compare_clauses)


@registry.scorers("hicon.role_scorer.v1")
def make_role_scorer() -> Callable[..., Scores]:
    return partial(score_sets, "role", _compare_roles)
