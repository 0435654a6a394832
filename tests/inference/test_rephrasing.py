import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.inference.proving.prover import DEFAULT_MIN_SCORE
from hicon_spacy.inference.rephrasing.rephraser import Rephraser, alignments
from hicon_spacy.inference.rephrasing.statement import read_statements

WORDS = [
    "Tom",
    "Ann",
    "the",
    "a",
    "dog",
    "is",
    "was",
    "not",
    "owns",
    "sold",
    "by",
    "to",
    "of",
    "and",
    "'s",
    "very",
    ",",
    ".",
    "!",
    "-",
    "\n",
]


@pytest.fixture(scope="module")
def rephrase(nlp):
    rephraser = Rephraser(nlp.get_pipe("entailment_linker").knowledge)
    return lambda *texts: rephraser(*(read_statements(nlp(text)) for text in texts))


def test_participants_are_found_in_either_order_and_in_a_misparse(parsed):
    premise = parsed(
        "Rain/NNP/nsubjpass/2 is/VBZ/auxpass/2/be caused/VBN/ROOT/2/cause by/IN/agent/2 "
        "a/DT/det/5 storm/NN/pobj/3"
    )
    hypothesis = parsed("Storm/NNP/compound/2 triggers/NNS/compound/2/trigger rain/NN/ROOT/2")
    (found,) = alignments(read_statements(premise), read_statements(hypothesis))
    assert (found.premise, found.hypothesis) == ("X be caused by Y", "Y trigger X")


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("Ann is the owner of the shop.", "The shop belongs to Ann."),
        ("Spain beat Italy in the final.", "Italy lost to Spain."),
        ("It rained. Tom works for Google.", "Google employs Tom."),
    ],
)
def test_rephrasings(rephrase, premise, hypothesis):
    found = rephrase(premise, hypothesis)
    assert found.score > DEFAULT_MIN_SCORE
    assert "X = " in found.steps[0]


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("Tom loves Ann.", "Ann loves Tom."),
        ("Ann visited Rome.", "Ann was born in Rome."),
        ("Ann wants a dog.", "Ann has a dog."),
        ("Ann should call Tom.", "Ann phoned Tom."),
        ("Ann stopped eating meat.", "Ann eats meat."),
        ("Ann met the brother of Tom.", "Ann met Tom."),
        ("Tom left Paris.", "Tom is in Paris."),
        ("Tom divorces Ann.", "Tom is married to Ann."),
        ("Ann did not grab the vase.", "Ann did not touch the vase."),
    ],
)
def test_tempting_pairs_stay_below_the_threshold(rephrase, premise, hypothesis):
    assert rephrase(premise, hypothesis).score < DEFAULT_MIN_SCORE


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("Ann bought a car.", "Tom owns a car."),
        ("Ann bought a car.", "Ann owns a red car."),
        ("Ann bought two cars.", "Ann owns three cars."),
        ("Ann ate the soup.", "Ann consumed the soup quickly."),
        ("Ann said that Tom bought the car.", "Tom owns the car."),
        ("No child devoured the cake.", "No child ate the cake."),
        ("Ann bought a toy car.", "Ann owns a car."),
        ("Ann bought the car?", "Ann owns the car."),
    ],
)
def test_what_the_premise_lacks_is_not_scored(rephrase, premise, hypothesis):
    assert rephrase(premise, hypothesis) is None


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=8), min_size=2, max_size=2))
def test_any_words_give_a_chance_or_nothing(rephrase, sides):
    found = rephrase(*map(" ".join, sides))
    assert found is None or 0 <= found.score <= 1
