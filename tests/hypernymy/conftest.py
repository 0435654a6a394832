"""A model of the sample corpus. Its FDS functions are random, so that it needs no torch."""

from dataclasses import replace

import numpy as np
import pytest

from hicon_spacy.building.events import EventReader
from hicon_spacy.building.hypernyms import count_corpus
from hicon_spacy.building.journal import opened_journal, shards_in
from hicon_spacy.building.reading import read_shards
from hicon_spacy.building.sources import corpus_pieces
from hicon_spacy.hypernymy import Hypernyms, load
from hicon_spacy.hypernymy.condensing import condensed
from hicon_spacy.hypernymy.placing import ParentFinder
from hicon_spacy.hypernymy.shards import shard_of
from hicon_spacy.hypernymy.store import MODEL_FOLDER


@pytest.fixture(scope="session")
def corpus(samples):
    return samples / "kinds.txt"


@pytest.fixture(scope="session")
def folder(nlp, corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hypernyms")
    with opened_journal(folder, MODEL_FOLDER) as journal:
        reader = EventReader.of(nlp, shard_of)
        read_shards(journal, reader, corpus_pieces(corpus), n_process=1, progress=False)
    vocabulary, counts = count_corpus(shards_in(folder), 1000, names=True)
    functions = np.random.default_rng(0).normal(0, 0.1, (len(vocabulary.nouns), 33))
    tables = condensed(vocabulary, counts, functions, load().tables, 0)
    finder = ParentFinder(Hypernyms(tables), nlp.get_pipe("concept_pyramid").taxonomy)
    placements = finder.placements(finder.unlisted())
    replace(tables, placements=placements).to_disk(folder / MODEL_FOLDER.result)
    return folder
