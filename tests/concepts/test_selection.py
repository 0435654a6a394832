import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError
from hicon_spacy.concepts.selection import Selector, SlotCounts, relative_entropy
from hicon_spacy.concepts.taxonomy import Taxonomy
from hicon_spacy.concepts.wordnet import build_taxonomy
from hicon_spacy.graph.counts import count_slots

FOODS = ["bread", "soup", "cake", "rice", "apple", "food"]


@pytest.fixture(scope="module")
def taxonomy(samples):
    return build_taxonomy(samples / "wordnet")


@pytest.fixture(scope="module")
def selector(taxonomy):
    fillers = [("eat/ARG1", food, 30) for food in FOODS] + [("pick/ARG1", "apple", 200)]
    fillers += [("see/ARG1", word, 2000) for word in ("dog", "boat", "barn", "cook", "animal")]
    return Selector(taxonomy, count_slots(taxonomy, fillers))


def chosen(selector, slot, word, weight=0.2):
    return selector.taxonomy.names[selector.choose(slot, word, weight)[1]]


def test_a_path_runs_from_specific_to_general(taxonomy):
    ((reading, chance),) = taxonomy.readings("soup")
    ids = [taxonomy.ids[number] for number in taxonomy.path(reading)]
    assert (ids, chance) == (
        ["wn:soup.n.01", "wn:food.n.01", "wn:matter.n.03", "wn:entity.n.01"],
        1,
    )


def test_an_unlisted_name_falls_back_on_its_entity_type(taxonomy):
    assert [taxonomy.names[taxonomy.readings(t)[0][0]] for t in ("PERSON:", ":")] == [
        "person",
        "entity",
    ]


def test_the_same_word_gets_another_concept_under_another_verb(selector):
    assert chosen(selector, "eat/ARG1", "apple") == "food"
    assert chosen(selector, "pick/ARG1", "apple") == "apple"


def test_an_unseen_verb_gets_the_middle_level(selector):
    assert chosen(selector, "juggle/ARG1", "soup") == "food"


def test_entropy_is_nil_for_a_concept_that_is_the_slot():
    assert relative_entropy(1e6, 1e6, 1e6, 1e8) == pytest.approx(0, abs=1e-3)


@given(*[st.integers(0, 500)] * 4)
def test_relative_entropy_lies_between_0_and_1(both, slot_only, concept_only, neither):
    total = both + slot_only + concept_only + neither
    assert 0 <= relative_entropy(both, both + slot_only, both + concept_only, total) <= 1 + 1e-9


def test_tables_survive_saving(taxonomy, selector):
    counts = SlotCounts.from_bytes(selector.counts.to_bytes())
    assert (
        chosen(Selector(Taxonomy.from_bytes(taxonomy.to_bytes()), counts), "eat/ARG1", "rice")
        == "food"
    )


def test_a_wrong_or_damaged_table_is_refused(taxonomy):
    with pytest.raises(HiconError, match="found a Taxonomy in format 1"):
        SlotCounts.from_bytes(taxonomy.to_bytes())
    with pytest.raises(HiconError, match="damaged"):
        Taxonomy.from_bytes(taxonomy.to_bytes()[:50])
