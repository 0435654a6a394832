"""The status benchmarks, on small files in their formats."""

import json

import pytest

from hicon_spacy.evaluation.metrics import macro_f1
from hicon_spacy.evaluation.reading.status import uds_scores, veridicality_scores


def test_macro_f1_weighs_labels_alike():
    pairs = [("a", "a"), ("a", "a"), ("a", "b"), ("b", "b")]
    assert macro_f1(pairs, "ab") == pytest.approx((4 / 5 + 2 / 3) / 2)


def test_every_uds_target_is_scored(nlp, tmp_path):
    rows = [
        ("Ann sold the cow .", 1, 3.0),
        ("Ann is happy .", 2, 3.0),  # takes the event of its copula
        ("Ann did n't sell the cow .", 3, -3.0),
        ("Ann sold the cow .", 3, 3.0),  # no event
        ("Tom said that Ann sold the cow .", 4, 3.0),
    ]
    path = tmp_path / "uds.jsonl"
    lines = [
        json.dumps({"text": text, "targets": [{"span1": [i, i + 1], "label": label}]})
        for text, i, label in rows
    ]
    path.write_text("\n".join(lines))
    expected = {"macro_f1": (2 / 3 + 1 / 2) / 2, "precision": 1, "recall": 1 / 2, "count": 5}
    expected |= {"claimed_macro_f1": (6 / 7 + 2 / 3) / 2}
    expected |= {"claimed_precision": 1, "claimed_recall": 3 / 4}
    assert uds_scores(nlp, path) == pytest.approx(expected)


def test_veridicality_scores_both_sentences_of_a_row(nlp, tmp_path):
    rows = [
        ("verb", "sentence", "neg_sentence", "turker_pos_ratings", "turker_neg_ratings"),
        ("manage", "Ann managed to win.", "Ann did not manage to win.", "2,2,1", "-2,-2,-1"),
        ("want", "Ann wanted to win.", "Ann did not want to win.", "0,1,1", "0,-1,-1"),
        ("say", "Tom said that Ann won.", "Tom did not say that Ann won.", "2,2,1", "0,0,0"),
    ]
    path = tmp_path / "verbs.tsv"
    path.write_text("\n".join("\t".join(row) for row in rows))
    expected = {"macro_f1": (2 / 3 + 1 + 6 / 7) / 3, "claimed_macro_f1": 1, "count": 6}
    assert veridicality_scores(nlp, path) == pytest.approx(expected)
