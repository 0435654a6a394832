from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError
from hicon_spacy.concepts.concept import read_path
from hicon_spacy.concepts.entropy import GRANULARITIES, costs, relative_entropy
from hicon_spacy.concepts.fits import SlotCounts
from hicon_spacy.concepts.selection import Choice
from hicon_spacy.concepts.taxonomy import Entry, Taxonomy
from hicon_spacy.graph.counts import TermSelector, count_slots
from hicon_spacy.graph.verb_classes import verb_classes

ROOT = "wn:entity.n.01"
FRUITS, DISHES = [f"fruit{i}" for i in range(30)], [f"dish{i}" for i in range(30)]
TOOLS = [f"tool{i}" for i in range(40)]
SLOTS = ["eat/ARG1", "pick/ARG1", "wield/ARG1", "gobble/ARG1", "juggle/ARG1"]


@pytest.fixture(scope="module")
def taxonomy():
    classes = {"food": ROOT, "fruit": "food", "dish": "food", "tool": ROOT, "other": ROOT}
    words = {word: word.rstrip("0123456789") for word in (*FRUITS, *DISHES, *TOOLS)}
    return Taxonomy.empty().extended(
        [
            Entry(ROOT, "entity", None),
            *(Entry(k, k, parent, {k: 1}, is_everyday=True) for k, parent in classes.items()),
            *(Entry(word, word, parent, {word: 1}) for word, parent in words.items()),
            Entry("punch1", "punch", "tool", {"punch": 0.6}),
            Entry("punch2", "punch", "dish", {"punch": 0.4}),
        ]
    )


@pytest.fixture(scope="module")
def terms(taxonomy):
    counts = [("eat/ARG1", word, 10) for word in (*FRUITS, *DISHES)]
    counts += [("pick/ARG1", word, 10) for word in FRUITS]
    counts += [("wield/ARG1", word, 10) for word in TOOLS]
    counts += [("see/ARG1", "other", 40_000), ("gobble/ARG1", "dish1", 2)]
    classes = dict.fromkeys(("eat", "gobble", "devour"), "eat.v.01")
    return TermSelector(taxonomy, count_slots(taxonomy, counts, classes))


def choice(terms, slot, word, *settings):
    return Choice(*terms.selector.choose([terms.filler(slot, word)], *settings)[0])


def chosen(*arguments):
    paths, level, _ = choice(*arguments)
    return read_path(paths[0])[level].id


def test_the_same_word_gets_another_concept_under_another_verb(terms):
    assert chosen(terms, "eat/ARG1", "fruit3") == "food"
    assert chosen(terms, "pick/ARG1", "fruit3") == "fruit"


def test_the_slot_picks_the_reading(terms):
    assert chosen(terms, "eat/ARG1", "punch") == "food"
    assert chosen(terms, "wield/ARG1", "punch") == "tool"
    assert choice(terms, "eat/ARG1", "punch").confidence > 0.9
    assert choice(terms, "juggle/ARG1", "punch").confidence == pytest.approx(0.6, abs=0.01)


@pytest.mark.parametrize("verb", ["gobble", "devour", "eat up"])
def test_a_rare_or_unseen_verb_borrows_from_its_class(terms, verb):
    assert read_path(choice(terms, f"{verb}/ARG1", "punch").paths[0])[0].id == "punch2"


def test_a_verb_has_a_class_that_other_verbs_fill(samples):
    classes = verb_classes(samples / "wordnet", samples / "verbnet", [("eat/ARG1", "soup", 500)])
    assert classes["consume"] == "consume.v.01"
    assert "eat" not in classes


def test_without_a_depth_penalty_an_unseen_verb_keeps_the_word(terms):
    assert chosen(terms, "juggle/ARG1", "dish3", 0) == "dish3"
    assert chosen(terms, "juggle/ARG1", "dish3", 0.2) != "dish3"


def test_granularity_moves_the_level(terms):
    found = [chosen(terms, "pick/ARG1", "fruit3", 0.2, own) for own in GRANULARITIES]
    assert found == ["food", "fruit", "fruit3"]


FILLERS = st.tuples(st.sampled_from(SLOTS), st.sampled_from([*FRUITS, *TOOLS, "punch", "nothing"]))


@given(FILLERS, st.floats(0, 5))
def test_a_coarser_setting_never_gives_a_finer_concept(terms, filler, weight):
    levels = [choice(terms, *filler, weight, own).level for own in GRANULARITIES]
    assert levels == sorted(levels, reverse=True)


@given(st.lists(FILLERS, min_size=1, max_size=8))
def test_a_batch_gives_what_each_filler_gets_alone(terms, fillers):
    together = terms.choose([(*filler, 1) for filler in fillers])
    assert together == [choice(terms, *filler) for filler in fillers]


def test_a_path_deeper_than_wordnets_still_gets_a_concept(taxonomy, terms):
    chain = [
        Entry(f"c{i}", f"c{i}", f"c{i - 1}" if i else "fruit", {f"c{i}": 1}) for i in range(40)
    ]
    deep = TermSelector(taxonomy.extended(chain), terms.selector.counts)
    assert chosen(deep, "eat/ARG1", "c39") == "food"


def test_only_a_coarse_concept_lies_above_a_ceiling(terms):
    counts = terms.selector.counts
    capped = replace(counts, is_ceiling=np.array(counts.ids) == "fruit")
    own = TermSelector(terms.taxonomy, capped)
    assert chosen(own, "eat/ARG1", "fruit3") == "fruit"
    assert chosen(own, "eat/ARG1", "fruit3", 0.2, "coarse") == "food"


def test_entropy_is_nil_for_a_concept_that_is_the_slot():
    counts = np.array([1e6])
    assert relative_entropy(counts, counts, counts, 1e8) == pytest.approx(0, abs=1e-3)


@given(*[st.integers(0, 500)] * 4)
def test_relative_entropy_lies_between_0_and_1(both, slot_only, concept_only, neither):
    total = both + slot_only + concept_only + neither
    counts = np.array([[both], [both + slot_only], [both + concept_only]], float)
    assert 0 <= relative_entropy(*counts, total) <= 1


def test_depth_costs_on_both_sides_of_the_middle():
    concepts, nothing = np.array([500_000.0, 10_000, 10]), np.zeros(3)
    assert costs(nothing, nothing, concepts, 1e6, np.ones(3), 0.2).argmin() == 1


def test_tables_survive_saving(taxonomy, terms, tmp_path):
    taxonomy.to_disk(tmp_path / "taxonomy")
    counts = SlotCounts.from_bytes(terms.selector.counts.to_bytes())
    saved = TermSelector(Taxonomy.from_disk(tmp_path / "taxonomy"), counts)
    assert chosen(saved, "eat/ARG1", "punch") == "food"


def test_a_wrong_or_damaged_table_is_refused(taxonomy):
    data = taxonomy.to_bytes()
    with pytest.raises(HiconError, match="found a Taxonomy in format 1"):
        SlotCounts.from_bytes(data)
    for damaged in (b"", data[:50], data[:-1] + b"!"):
        with pytest.raises(HiconError, match="damaged"):
            Taxonomy.from_bytes(damaged)
