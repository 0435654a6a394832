"""The clauses of a pipeline, against splits that people made."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from spacy.language import Language

from ...training.splits.sets import Split
from ...training.splits.words import WordCheck, words_of

SENTENCE_END = re.compile(r"(?<=[^A-Z][.?!])\s+(?=[A-Z\d\"])")


def splitting_scores(nlp: Language, splits: Iterable[Split]) -> dict[str, float]:
    """`foreign_words` is judged on the clauses' texts, whatever tokens they claim to copy."""
    splits, check = list(splits), WordCheck(nlp)
    foreign, divided, ours, unsplit = 0, 0, [], []
    for (source, simple), doc in zip(splits, nlp.pipe(s.complex for s in splits), strict=True):
        clauses, wanted = [clause.text for clause in doc._.clauses], SENTENCE_END.split(simple)
        foreign += len(check.foreign_words(source, " ".join(clauses)))
        divided += len(clauses) > 1
        ours.append(agreement(clauses or [source], wanted))
        unsplit.append(agreement([source], wanted))
    return {
        "sentences": len(splits),
        "foreign_words": foreign,
        "split_share": divided / len(splits),
        "agreement": fmean(ours),
        "agreement_unsplit": fmean(unsplit),
    }


def agreement(clauses: Sequence[str], wanted: Sequence[str]) -> float:
    """Each sentence of either side scores the word F1 of its best match on the other side.

    The two sides' means are averaged, so that splitting too much costs as splitting too little.
    """
    scores = [[_word_f1(clause, other) for other in wanted] for clause in clauses]
    return (fmean(map(max, scores)) + fmean(map(max, zip(*scores, strict=True)))) / 2


def _word_f1(one: str, other: str) -> float:
    left, right = Counter(words_of(one)), Counter(words_of(other))
    return 2 * (left & right).total() / max(left.total() + right.total(), 1)
