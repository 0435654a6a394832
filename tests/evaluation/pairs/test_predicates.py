import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.errors import HiconError
from hicon_spacy.evaluation.metrics import pr_area, roc_area
from hicon_spacy.evaluation.pairs.predicates import Item, evaluate_predicates, read_items


def test_the_hypothesis_comes_first(samples):
    first = read_items(samples / "levy-holt-test.tsv")[0]
    assert first == Item("The sailor bought a boat.", "The sailor got a boat.", True)
    assert read_items(samples / "sherliic-dev.tsv")[0].premise == "Rex belongs to Tom."


def test_a_bad_row_is_named(tmp_path):
    (tmp_path / "pairs.tsv").write_text("a\tb\tTrue\n\na\tb\n")
    with pytest.raises(HiconError, match="line 3"):
        read_items(tmp_path / "pairs.tsv")


def test_any_function_is_evaluated(samples):
    found = evaluate_predicates(samples, lambda pairs: ["bought" in p for p, _ in pairs])
    assert found["levy_holt_directional"]["roc_area"] == 1
    assert found["sherliic"]["roc_area"] == 0.5


def test_the_area_left_of_the_first_point_and_below_half_precision_is_lost():
    assert pr_area([1, 1, 1, 1, 0], [5, 4, 3, 2, 1]) == 0.75
    assert pr_area([1, 1, 0, 0, 0, 0, 0, 1], range(8, 0, -1)) == pytest.approx(1 / 3)


def test_a_block_of_ties_is_not_one_point():
    assert pr_area([1] * 100 + [0] * 100, [1] * 100 + [0] * 100) == pytest.approx(0.99)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 4)), max_size=20))
def test_roc_area_counts_pairs(rows):
    rows = [*rows, (True, 2), (False, 2)]
    wins = [(a > b) + (a == b) / 2 for x, a in rows if x for y, b in rows if not y]
    assert roc_area(*zip(*rows, strict=True)) == pytest.approx(sum(wins) / len(wins))
