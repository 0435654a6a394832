import pytest

from hicon_spacy.graph.word_relations import (
    ADJ,
    ADV,
    ANTONYM,
    MORE_GENERAL,
    NOUN,
    SYNONYM,
    VERB,
    WordRelations,
)
from hicon_spacy.training.graph.word_relations import relate_words


@pytest.fixture(scope="module")
def words(samples):
    return WordRelations.from_bytes(relate_words(samples / "wordnet").to_bytes())


@pytest.mark.parametrize(
    ("first", "second", "part", "relation"),
    [
        ("buy", "get", VERB, MORE_GENERAL),
        ("big", "large", ADJ, SYNONYM),
        ("huge", "big", ADJ, MORE_GENERAL),
        ("huge", "small", ADJ, ANTONYM),
        ("rapidly", "quickly", ADV, SYNONYM),
    ],
)
def test_relations(words, first, second, part, relation):
    found = next(own for own in words.related(first, part) if own.word == second)
    assert found.relation == relation
    assert 0.5 < found.chance <= 1


def test_sisters_and_unknown_words_are_unrelated(words):
    assert "receive" not in [own.word for own in words.related("buy", VERB)]
    assert "get" not in [own.word for own in words.related("buy", NOUN)]
    assert words.related("blorp", VERB) == words.related("buy", "X") == []


def test_derivations_join_words_and_not_their_synonyms(words):
    assert [(own.word, own.part) for own in words.derivations("quickly", ADV)] == [("quick", ADJ)]
    assert words.derivations("rapidly", ADV) == []


def test_a_rare_sense_counts_for_less(words):
    kinds = {own.word: own.chance for own in words.related("horse", NOUN, MORE_GENERAL)}
    assert kinds["animal"] > kinds.get("building", 0)
