import os
from pathlib import Path

import pytest
import srsly
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.generation.tasks import Task
from hicon_spacy.storage.archives import read_bytes
from hicon_spacy.training.generation.cases import Case, Story, key, read_cases, without_leaks
from hicon_spacy.training.generation.experts import expert_of


def gathered(root, folder, source_of):
    for asset in srsly.read_yaml(root / "project.yml")["assets"]:
        if asset["name"].startswith(("comve", "anlg", "art-")):
            (folder / asset["name"]).write_bytes(read_bytes(source_of(asset)))
    return folder


def test_held_out_inputs_are_not_trained_on(root, samples, tmp_path):
    assets = gathered(root, tmp_path, lambda asset: samples / asset["sample"])
    stories = read_cases(assets, Task.abduce, "train")
    assert [case.texts[0] for case in stories] == ["Tom had a dog.", "Sue found a spoon."]
    assert stories[0].references == ("The animal drank the water.", "It was thirsty.")
    statements = [case.texts[0] for case in read_cases(assets, Task.explain, "train")]
    assert statements == ["He drinks a spoon.", "The horse reads an apple.", "A dog eats a stone."]


@pytest.mark.skipif("HICON_ASSETS" not in os.environ, reason="needs the real data")
def test_the_real_stories_that_are_left(root, tmp_path):
    assets = gathered(root, tmp_path, lambda own: Path(os.environ["HICON_ASSETS"], own["local"]))
    cases = read_cases(assets, Task.abduce, "train")
    assert (len(cases), sum(len(case.references) for case in cases)) == (9519, 25571)


sentences = st.text("aAb .", max_size=3)


@given(st.lists(st.tuples(sentences, sentences, sentences)), sentences, sentences)
def test_exactly_the_leaking_stories_are_dropped(triples, before, after):
    kept = without_leaks([Story(*own) for own in triples], [Case((before, after), ())])
    keys = {tuple(map(key, own)) for own in triples}
    safe = {own for own in keys if own[0] != key(before) and own[2] != key(after)}
    assert sorted(tuple(map(key, story)) for story in kept) == sorted(safe)


def test_each_expert_learns_its_own_kind_of_answer():
    reasons = ["Cows eat grass.", "A car is no food.", "Metal cannot be chewed."]
    assert [expert_of(Task.explain, ["The cow ate a car."], own) for own in reasons] == [0, 1, 2]
    story, middles = ["Ann baked.", "The cake was black."], ["Ann left the cake", "Ann baked on"]
    assert [expert_of(Task.abduce, story, own) for own in [*middles, "Ann slept"]] == [0, 1, 2]
