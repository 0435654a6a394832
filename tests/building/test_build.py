import gc
import pickle
import signal
import subprocess
import sys
from dataclasses import replace

import pytest
import spacy

from hicon_spacy import HiconError, build_graph
from hicon_spacy.building.build import usual_least_count
from hicon_spacy.building.events import EventReader, Passage
from hicon_spacy.building.journal import opened_journal
from hicon_spacy.graph.shards import open_shards, shard_of
from hicon_spacy.graph.store import GRAPH_FOLDER
from hicon_spacy.storage.locking import JOURNAL

KILLED = """
import os, signal, spacy, sys
from hicon_spacy.building import build, journal
from hicon_spacy.graph import shards

journal.SHARD_CHARACTERS, read, calls = int(sys.argv[3]), shards.shard_of, []

def read_or_die(found):
    calls.append(None)
    if len(calls) == 3:
        os.kill(os.getpid(), signal.SIGKILL)
    return read(found)

shards.shard_of = read_or_die
build.build_graph(sys.argv[1], sys.argv[2], nlp=spacy.load(sys.argv[4]))
"""


def contents(folder):
    return {
        path.name: path.read_bytes()
        for path in [folder / GRAPH_FOLDER.result, *folder.glob("events/*")]
    }


def test_a_killed_build_resumes_to_the_same_bytes(nlp, model, corpus, tmp_path, small_shards):
    whole, killed = tmp_path / "whole", tmp_path / "killed"
    built = build_graph(corpus, whole, nlp=nlp)
    assert built.edges and built.events == built.new_sentences == 105

    run = subprocess.run([sys.executable, "-c", KILLED, corpus, killed, str(small_shards), model])
    assert run.returncode == -signal.SIGKILL and len(list(killed.glob("events/*"))) == 2
    with pytest.raises(HiconError, match="no graph yet"):
        GRAPH_FOLDER.read(killed)
    build_graph(corpus, killed, nlp=nlp, n_process=2)
    assert contents(killed) == contents(whole)


def test_more_text_adds_to_the_old(nlp, sentences, tmp_path):
    folder, first, second = tmp_path / "a=b [1]", tmp_path / "1.txt", tmp_path / "2.txt"
    first.write_text(" ".join(sentences[:40]))
    assert build_graph(first, folder, nlp=nlp).events == 40
    (shard,) = folder.glob("events/*")
    written, graph = shard.stat().st_mtime_ns, (folder / GRAPH_FOLDER.result).read_bytes()

    second.write_bytes(b"\0binary")
    with pytest.raises(HiconError, match="2.txt: not text"):
        build_graph(second, folder, nlp=nlp)
    assert (folder / GRAPH_FOLDER.result).read_bytes() == graph

    # The first file is left out, and the second repeats some of it in another layout.
    second.write_text("\n".join(sentences[30:60]))
    built = build_graph(second, folder, nlp=nlp)
    assert (built.new_sentences, built.repeated_sentences, built.events) == (20, 10, 60)
    assert shard.stat().st_mtime_ns == written

    before = contents(folder)
    shard.unlink()
    assert build_graph([first, second], folder, nlp=nlp).new_sentences == 0
    assert contents(folder) == before


def test_ids_are_unique_across_folders_wherever_they_lie(nlp, sentences, tmp_path):
    for name, own in [("a", sentences[:5]), ("b", sentences[5:12])]:
        (tmp_path / "text.txt").write_text("\n".join(own))
        build_graph(tmp_path / "text.txt", tmp_path / name, nlp=nlp)

    def ids(*names):
        database = open_shards(*(tmp_path / name / "events" for name in names))
        return set(database.sql("SELECT id FROM arguments").fetchall())

    before = ids("a", "b")
    (tmp_path / "a").rename(tmp_path / "moved")
    assert len(before) == 12 and ids("b", "moved") == before


def test_a_folder_is_not_clobbered_or_shared(nlp, corpus, tmp_path):
    with pytest.raises(HiconError, match="holds 'corpus.jsonl', and no graph"):
        build_graph(corpus, tmp_path, nlp=nlp)
    with pytest.raises(HiconError, match="is a file"):
        build_graph(corpus, corpus, nlp=nlp)
    assert [*tmp_path.iterdir()] == [corpus]

    folder = tmp_path / "graph"
    with opened_journal(folder, GRAPH_FOLDER), pytest.raises(HiconError, match="Another build"):
        build_graph(corpus, folder, nlp=nlp)
    (folder / JOURNAL).unlink()
    with pytest.raises(HiconError, match="has lost"):
        build_graph(corpus, folder, nlp=nlp)
    (folder / GRAPH_FOLDER.mark).write_text('{"format": 99}')
    with pytest.raises(HiconError, match="format 99"):
        build_graph(corpus, folder, nlp=nlp)


def test_later_runs_need_the_same_terms(nlp, model, corpus, tmp_path):
    own = spacy.load(model)
    own.get_pipe("concept_pyramid").add_terms([("zorblax", "drug")])
    build_graph(corpus, tmp_path / "graph", nlp=own)
    with pytest.raises(HiconError, match="other terms"):
        build_graph(corpus, tmp_path / "graph", nlp=nlp)


@pytest.mark.parametrize(
    "name, text, options, message",
    [
        ("a.txt", " \n", {}, "no text"),
        ("a.rtf", "{rtf}", {}, "one of these formats"),
        ("a.txt", "Hi.", {"memory": "lots"}, "such as 500MB"),
        ("a.txt", "Hi.", {"n_process": 0}, "1 or more"),
    ],
)
def test_bad_input_is_named(nlp, tmp_path, name, text, options, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(HiconError, match=message):
        build_graph(tmp_path / name, tmp_path / "graph", nlp=nlp, **options)


def test_text_without_events_gives_an_empty_graph(nlp, tmp_path, caplog):
    (tmp_path / "text").mkdir()
    (tmp_path / "text" / "a.txt").write_text("Hello!")
    (tmp_path / "text" / "a.png").write_bytes(b"\0")
    built = build_graph(tmp_path / "text", tmp_path / "graph", nlp=nlp)
    assert (built.events, built.edges) == (0, 0)
    assert "passed over 1 of its files" in caplog.text
    assert not GRAPH_FOLDER.read(tmp_path / "graph").packed_frames


def test_a_shard_does_not_depend_on_those_before_it(nlp, monkeypatch):
    reader, passages = (
        EventReader.of(nlp, shard_of),
        [Passage("The wolves were zorbing the geese.", [])],
    )
    first = reader(passages)
    reader([Passage("Whom had the elder oxen glorped?", [])])
    assert reader(passages) == first == pickle.loads(pickle.dumps(reader))(passages)
    monkeypatch.setattr("hicon_spacy.documents.KEPT_STRINGS", 0)
    assert reader(passages) == first
    reader([Passage("A quaffler ate it.", [])])
    assert "quaffler" not in nlp.vocab.strings and gc.get_threshold()[0]


def test_a_build_takes_no_names_from_wikidata(nlp, monkeypatch):
    pyramid = nlp.get_pipe("concept_pyramid")
    assert EventReader.of(nlp, shard_of).nlp is nlp
    monkeypatch.setattr(pyramid, "wikidata", replace(pyramid.wikidata, mode="cache"))
    assert EventReader.of(nlp, shard_of).nlp.get_pipe("concept_pyramid").wikidata.mode == "off"


def test_the_least_count_grows_with_the_corpus():
    assert [usual_least_count(n) for n in (0, 500, 10**5, 10**8)] == [2, 2, 6, 10]
