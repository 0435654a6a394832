"""The components' scorers. Each compares by character offsets, as tokens may differ."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any

from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry

from ..concepts.annotation import get_concept, get_concepts
from ..reading.clauses.clause import taught_clauses
from ..reading.gold import gold_roles
from ..reading.status.reader import StatusReader
from ..reading.tree import Tree
from .annotations import get_clauses, get_entailments, get_events

# Span groups of a reference Doc: nouns labelled with concept ids, verbs with what follows.
SENSES, HYPOTHESES = "senses", "entailments"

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
    if not (gold := {i: own.args for i, own in gold_roles(reference).items() if not own.is_noun}):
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
    tree = Tree.from_doc(reference)
    gold = taught_clauses(tree, StatusReader(tree))
    clauses = get_clauses(example.predicted)
    return {(c.verb.idx, token.idx) for c in clauses for token in c.tokens}, {
        (draft.verb.idx, word.idx) for draft in gold for word in draft.words
    }


def _gold_senses(example: Example) -> dict[int, str]:
    return {span[-1].idx: span.label_ for span in example.reference.spans.get(SENSES, ())}


def _compare_senses(example: Example) -> tuple[set[Hashable], set[Hashable]] | None:
    """The first reading of each word that has a gold sense."""
    gold = _gold_senses(example)
    paths = {token.idx: get_concepts(token) for token in example.predicted if token.idx in gold}
    predicted: set[Hashable] = {(start, own[0][0].id) for start, own in paths.items() if own}
    return (predicted, set(gold.items())) if gold else None


def _compare_concepts(example: Example) -> tuple[set[Hashable], set[Hashable]] | None:
    """A chosen concept is right if it is the gold sense or lies above it."""
    gold = _gold_senses(example)
    predicted: set[Hashable] = set()
    for token in example.predicted:
        if token.idx in gold and (chosen := get_concept(token)):
            ids = ([concept.id for concept in path] for path in get_concepts(token))
            is_right = any(path[0] == gold[token.idx] and chosen.id in path for path in ids)
            predicted.add((token.idx, gold[token.idx] if is_right else None))
    return (predicted, set(gold.items())) if gold else None


def _compare_entailments(example: Example) -> tuple[set[Hashable], set[Hashable]] | None:
    if HYPOTHESES not in example.reference.spans:
        return None
    found = get_entailments(example.predicted)
    gold = example.reference.spans[HYPOTHESES]
    return {(e.premise.predicate.idx, e.text) for e in found}, {
        (s.start_char, s.label_) for s in gold
    }


@registry.scorers("hicon.sense_scorer.v1")
def make_sense_scorer() -> Callable[..., Scores]:
    return partial(score_sets, "sense", _compare_senses)


@registry.scorers("hicon.concept_scorer.v1")
def make_concept_scorer() -> Callable[..., Scores]:
    return partial(score_sets, "concept", _compare_concepts)


@registry.scorers("hicon.entailment_scorer.v1")
def make_entailment_scorer() -> Callable[..., Scores]:
    return partial(score_sets, "entailment", _compare_entailments)


@registry.scorers("hicon.clause_scorer.v1")
def make_clause_scorer() -> Callable[..., Scores]:
    return partial(score_sets, "clause", _compare_clauses)


@registry.scorers("hicon.role_scorer.v1")
def make_role_scorer() -> Callable[..., Scores]:
    return partial(score_sets, "role", _compare_roles)
