from functools import partial

import pytest

from hicon_spacy import Verdict, entails_many
from hicon_spacy.evaluation.pairs.med import med_scores
from hicon_spacy.evaluation.pairs.sick import sick_scores


def always(label):
    return lambda pairs: [Verdict(label, 0.5, []) for _ in pairs]


def test_med_counts_a_contradiction_as_no_entailment(samples):
    scores = med_scores(always("contradiction"), samples / "med.tsv")
    assert scores == {"accuracy": 0.5, "upward": 0.5, "downward": 0, "neither": 1}


def test_sick_scores_each_label(samples):
    scores = sick_scores(always("entailment"), samples / "sick.tsv")
    assert scores["entailment_precision"] == pytest.approx(1 / 3) == scores["accuracy"]
    assert (scores["entailment_recall"], scores["contradiction_recall"]) == (1, 0)


def test_the_prover_is_a_judge(nlp, samples):
    judge = partial(entails_many, nlp)
    assert med_scores(judge, samples / "med.tsv")["accuracy"] == 1
    assert sick_scores(judge, samples / "sick.tsv")["accuracy"] == 1
