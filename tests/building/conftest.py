from dataclasses import replace
from itertools import product

import pytest
import spacy

PEOPLE = ["The farmer", "The teacher", "The doctor", "The girl", "The soldier"]
ACTS = {
    ("bought", "purchased", "owned"): ["a horse", "a car", "a violin", "a house"],
    ("ate", "devoured", "cooked"): ["some soup", "the bread", "a pizza"],
}


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    """A saved pipeline with a small part of the shipped graph, which makes each build quick."""
    nlp, folder = spacy.load("en_hicon"), tmp_path_factory.mktemp("model")
    linker = nlp.get_pipe("entailment_linker")
    graph = linker.table("graph")
    kept = {k: v for k, v in graph.packed_frames.items() if k.startswith(("buy/", "eat/"))}
    linker.set_parts({"graph": replace(graph, packed_frames=kept).to_bytes()})
    nlp.to_disk(folder)
    return folder


@pytest.fixture(scope="session")
def nlp(model):
    return spacy.load(model)


@pytest.fixture(scope="session")
def sentences():
    return [
        f"{person} {verb} {thing}."
        for verbs, things in ACTS.items()
        for person, verb, thing in product(PEOPLE, verbs, things)
    ]


@pytest.fixture
def corpus(tmp_path, sentences):
    """Each sentence is a record, so a small shard size gives several shards."""
    (tmp_path / "corpus.jsonl").write_text("".join(f'{{"text": "{own}"}}\n' for own in sentences))
    return tmp_path / "corpus.jsonl"


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr("hicon_spacy.building.journal.SHARD_CHARACTERS", 500)
    return 500
