import numpy as np
import pytest

from hicon_spacy.training.nli import Teacher

PAIRS = [("a", "b"), ("cc", "d"), ("a", "b"), ("eee", "f")]


class Counting(Teacher):
    """Judges a pair a batch, by the length of its premise."""

    budget = 10

    def _judged(self, pairs):
        for pair in pairs:
            if not self.budget:
                raise KeyboardInterrupt
            self.budget -= 1
            yield {pair: np.array([len(pair[0]), 0, 0], "<f4").tobytes()}


def test_a_killed_run_resumes(tmp_path):
    killed, resumed = (Counting("model", tmp_path / "new" / "cache") for _ in range(2))
    killed.budget, resumed.budget = 2, 1
    with pytest.raises(KeyboardInterrupt):
        killed(PAIRS)
    assert resumed(PAIRS)[:, 0].tolist() == [1, 2, 1, 3]
    assert Teacher("model", resumed.cache)(PAIRS[:2]).shape == (2, 3)


def test_models_do_not_share_verdicts(tmp_path):
    first, second = Counting("one", tmp_path / "cache"), Counting("two", tmp_path / "cache")
    first(PAIRS), second(PAIRS)
    assert first.budget == second.budget == 7


def test_no_pairs_need_no_model():
    assert Teacher("none")([]).shape == (0, 3)
