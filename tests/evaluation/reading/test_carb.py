import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError
from hicon_spacy.evaluation.reading.carb import (
    carb_scores,
    match,
    peer_scores,
    read_gold,
    score,
    sentence_key,
)
from hicon_spacy.evaluation.reading.carb_peers import read_peer
from hicon_spacy.evaluation.reading.tuples import Extraction

PERFECT = {"precision": 1, "recall": 1, "f1": 1, "auc": 1}


def row(text, confidence=1.0):
    relation, *args = text.split("|")
    return Extraction(relation, tuple(args), confidence)


@pytest.mark.parametrize(
    ("gold", "predicted", "expected"),
    [
        ("sold|Ann|a horse|in May", "sold|Ann|a horse in May", (1, 1)),
        ("sold|Ann|a horse", "sold|Ann|a fine old horse", (4 / 6, 1)),
        ("sold|Ann|a horse", "sold|a horse|Ann", (1 / 4, 1 / 4)),
        ("sold|Ann|a horse", "bought|Ann|a horse", (0, 0)),
        ("sold|Ann|a horse", "sold|Ann", (0, 0)),
        ("slept|Ann", "slept|Ann|in the barn", (1, 1)),
        ("was|Ann|a nurse", "be|Ann|a nurse", (1, 1)),
        ("was|Ann|a nurse", "is|Ann|a nurse", (0, 0)),
        ("said|Ann|it rained", "said|it rained|Ann", (1, 1)),
    ],
)
def test_a_pair_scores_its_shared_words(gold, predicted, expected):
    assert match(row(gold), row(predicted)) == pytest.approx(expected)


def test_sentences_pair_up_whatever_their_spaces_and_brackets():
    assert sentence_key("Ann -LRB- 40 -RRB- left .") == sentence_key("Ann (40) left.")


def test_a_tuple_serves_recall_twice_but_precision_once():
    one, other = row("sold|Ann|hens"), row("sold|Ann|ducks")
    assert score([("S", one)], {"S": [one, other]})["recall"] == pytest.approx(5 / 6)
    assert score([("S", one), ("S", one)], {"S": [one]})["precision"] == 0.5


def test_f1_is_taken_at_the_best_threshold():
    gold = {"S": [row("sold|Ann|hens")], "T": [row("fed|Tom|ducks")]}
    found = [
        ("S", row("sold|Ann|hens", 0.9)),
        ("T", row("lost|Tom|ducks", 0.5)),
        ("S", row("lost|Ann|hens", 0.5)),
        ("S", row("ate|Ann|hens", 0.5)),
        ("T", row("fed|Tom|ducks", 0.1)),
        ("No gold", row("fed|Tom|ducks", 1.0)),
    ]
    expected = {"precision": 1, "recall": 0.5, "f1": 2 / 3, "auc": 0.5 + 0.5 * (0.25 + 0.4) / 2}
    assert score(found, gold) == pytest.approx(expected)
    assert score([], gold) == dict.fromkeys(PERFECT, 0)


PHRASES = st.lists(st.sampled_from(["a", "b", "was", "said"]), min_size=1, max_size=3).map(" ".join)
TUPLES = st.lists(
    st.builds(Extraction, PHRASES, st.tuples(PHRASES, PHRASES), st.sampled_from([0.2, 0.5, 1.0])),
    min_size=1,
    max_size=5,
)


@given(TUPLES, TUPLES)
def test_scores_are_shares_and_gold_is_perfect(gold, found):
    assert all(0 <= x <= 1 + 1e-9 for x in score([("S", x) for x in found], {"S": gold}).values())
    assert score([("S", x) for x in gold], {"S": gold})["recall"] == pytest.approx(1)


def test_gold_loses_its_contexts(tmp_path):
    path = tmp_path / "gold.tsv"
    path.write_text("It rained .\trained\tIt\tC: Ann said\tT: today\t\n\n")
    assert read_gold(path) == {"Itrained": [row("rained|It|T: today")]}
    path.write_text("It rained .\n")
    with pytest.raises(HiconError, match="no lines"):
        read_gold(path)


OPENIE = (
    "0.5\tContext(Tom said,List([0, 8)))\tSimpleArgument(Ann,List([9, 12)))\t"
    "Relation(sold,List([13, 17)))\t"
    "SimpleArgument(hens,List([18, 22))); TemporalArgument(today,List([23, 28)))\tS\n"
    "0.4\t\tSimpleArgument(Ann,List([9, 12)))\tRelation(sold,List([13, 17)))\t\tS\n"
)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("OpenIE4", OPENIE, "sold|Ann|hens"),
        ("OpenIE5", OPENIE, "sold|Tom said Ann|hens|today"),
        ("ClausIE", 'S\n1\t"Ann"\t"sold"\t"hens"\t0.5\n1\t"Ann"\t"sold"\t0.5\n', "sold|Ann|hens"),
        ("PropS", "0.5\tS\tsold\tsubj\tAnn\tdobj\thens\n\n", "sold|Ann|hens"),
    ],
)
def test_peers_outputs_are_read(tmp_path, name, text, expected):
    (tmp_path / name).write_text(text)
    assert list(read_peer(name, tmp_path / name)) == [("S", row(expected, 0.5))]


def test_an_unknown_peer_is_named(samples):
    with pytest.raises(HiconError, match="Ollie"):
        peer_scores({"Ollie": samples / "clausie.txt"}, samples / "carb.tsv")


def test_the_samples_score(nlp, samples):
    assert carb_scores(nlp, samples / "carb.txt", samples / "carb.tsv") == pytest.approx(PERFECT)
    peers = peer_scores({"ClausIE": samples / "clausie.txt"}, samples / "carb.tsv")
    assert peers["ClausIE"]["precision"] == pytest.approx((1 + 6 / 7) / 2)
