import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError
from hicon_spacy.evaluation.generation.text import Scores, bleu, bleu_counts, rouge_l
from hicon_spacy.generation.choosing import Candidate, chosen
from hicon_spacy.generation.sentences import LONGEST_TEXT, checked, tidied
from hicon_spacy.generation.tasks import Task


def test_outputs_differ_from_the_input_and_from_each_other():
    texts = ["The car flies.", "Cars can't fly.", "A car cannot fly.", "Birds fly.", "Cars roll."]
    drafts = [Candidate(text, n % 3, -n, 4) for n, text in enumerate(texts)]
    outputs = chosen(drafts, ["The car flies"])
    assert outputs[1:] == texts[3:] and outputs[0] in texts[1:3]
    assert chosen(drafts[:4], ["The car flies"]) == []


@pytest.mark.parametrize(
    "reason", ["Cats eat two mice.", "Mice eat no cats.", "Mice eat all cats."]
)
def test_a_small_change_of_meaning_is_no_copy(reason):
    drafts = [Candidate(text, 0, -1, 4) for text in [reason, "Mice eat corn.", "No."]]
    assert reason in chosen(drafts, ["Mice eat two cats."])


@pytest.mark.parametrize(
    "echo", ["Forks are used to drink.", "They use forks.", "They use forks, not forks."]
)
def test_an_answer_never_just_echoes_the_statement(echo):
    drafts = [Candidate(text, 0, -1, 4) for text in [echo, "Forks leak.", "Cups hold tea."]]
    assert chosen(drafts, ["They use forks to drink tea."]) == []


def test_a_guess_neither_retells_nor_denies_the_observations():
    texts = ["Ann lost the race.", "Ann did not have a bike.", "It broke.", "Ann fell.", "Tom won."]
    drafts = [Candidate(text, 0, -n, 4) for n, text in enumerate(texts)]
    assert chosen(drafts, ["Ann had a bike.", "She lost the race."]) == texts[2:]


@pytest.mark.parametrize("text", ["it’s  wet", "IT'S WET.", " It's\nwet. . "])
def test_spellings_of_one_sentence_read_alike(text):
    assert tidied(text) == "It's wet."


@pytest.mark.parametrize(
    "texts, message",
    [
        (("a" * (LONGEST_TEXT + 1), "b"), "'before' is past the limit"),
        (("a", " ?! "), "'after' has no words"),
        ("ab", "Expected before and after"),
        (("a", None), "Expected before and after"),
    ],
)
def test_bad_input_is_refused(texts, message):
    with pytest.raises(HiconError, match=message):
        checked(Task.abduce, texts)


def test_bleu_and_rouge_as_worked_out_on_paper():
    references = ["a b c d x y z", "e"]
    expected = 100 * (5 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** 0.25 * 2.718281828 ** (1 - 7 / 5)
    assert bleu(bleu_counts("a b c d e", references)) == pytest.approx(expected)
    assert rouge_l("a b c d e", references) == pytest.approx(100 * 2.44 * 0.8 / (1 + 1.44 * 0.8))


def test_the_pooled_figures():
    figures = Scores([["a b c d", "a b c d", "w x y z"]], [["w x y z"]]).figures()
    assert list(figures.values()) == pytest.approx(
        [100, 100, 200 / 3, 200 / 3, 200 / 3, 0.6365], rel=1e-3
    )


@given(st.lists(st.lists(st.sampled_from("abc"), min_size=4).map(" ".join), min_size=3, max_size=3))
def test_a_reference_among_the_outputs_scores_full_marks(outputs):
    figures = Scores([outputs], [outputs[1:2]]).figures()
    assert figures["BLEU-4"] == pytest.approx(100) and figures["ROUGE-L"] == pytest.approx(100)
