import gzip
import os
import signal
import subprocess
import sys
import time

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from hicon_spacy import Document, HiconError, Index
from hicon_spacy.searching import adding, catalog, finding, segments
from hicon_spacy.searching.layout import INDEX_FOLDER
from hicon_spacy.searching.provenance import blank_manifest

BUYERS = ["Ann", "Bob", "Carl", "Dora", "Emma", "Fred", "Gina", "Hugo", "Ivan", "Jane"]


@pytest.fixture
def fresh(nlp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Index("index", nlp)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(adding, "BATCH_CHARACTERS", 1)
    monkeypatch.setattr(segments, "FAN_IN", 2)


def sales(names):
    return [(name, f"{name} bought a horse.") for name in names]


def buyers(index):
    return sorted(hit.arguments[0].text for hit in index.search("who bought a horse", limit=None))


def test_a_file_is_read_once_however_it_is_named(fresh, tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/a.txt").write_text("Ann bought a horse.")
    assert fresh.add("old").documents == 1
    (tmp_path / "old/b.txt").write_text("Bob bought a horse.")
    added = fresh.add(["old", tmp_path / "old/a.txt", "./old/b.txt"])
    assert (added.documents, added.sentences, buyers(fresh)) == (1, 1, ["Ann", "Bob"])


def test_a_moved_archive_is_not_read_again(nlp, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    (tmp_path / "here/a.txt").write_text("Ann bought a horse.")
    monkeypatch.chdir(tmp_path / "here")
    Index("index", nlp).add("a.txt")
    monkeypatch.chdir((tmp_path / "here").rename(tmp_path / "there"))
    moved = Index("index", nlp)
    assert moved.add("a.txt").sentences == 0
    (tmp_path / "there/a.txt").write_text("Bob bought a horse.")
    moved.add("a.txt")
    assert buyers(moved) == ["Bob"]


def test_a_changed_file_replaces_only_what_changed(fresh, tmp_path):
    file = tmp_path / "a.csv"
    file.write_text(
        "id,text\n1,Ann bought a horse.\n2,Bob bought a horse.\n3,Carl bought a horse.\n"
    )
    fresh.add(file)
    file.write_text("id,text\n2,Bob bought a horse.\n3,Dora bought a horse.\n")
    added = fresh.add(file)
    assert (added.documents, added.unchanged, added.outdated) == (1, 1, 2)
    assert buyers(fresh) == ["Bob", "Dora"]


def test_a_file_that_cannot_be_read_loses_nothing(fresh, tmp_path):
    (tmp_path / "a.txt.gz").write_bytes(packed := gzip.compress(b"Ann bought a horse."))
    fresh.add("a.txt.gz")
    (tmp_path / "a.txt.gz").write_bytes(packed[:15])
    faults = []
    fresh.add(["a.txt.gz", "absent.txt", *sales(["Bob"])], on_fault=faults.append)
    assert (len(faults), buyers(fresh)) == (2, ["Ann", "Bob"])


def test_documents_of_different_files_may_share_an_id(fresh):
    for name, place in (("Ann", "a.csv, line 2"), ("Bob", "b.csv, line 2")):
        fresh.add(Document("1", f"{name} bought a horse.", place=place))
    assert buyers(fresh) == ["Ann", "Bob"]


@settings(max_examples=6)
@given(st.lists(st.dictionaries(st.sampled_from("ab"), st.sampled_from(BUYERS[:3])), max_size=4))
def test_the_last_text_of_each_id_is_the_one_found(nlp, tmp_path_factory, rounds):
    index, latest = Index(tmp_path_factory.mktemp("index"), nlp), {}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(segments, "FAN_IN", 2)
        for own in [{}, *rounds]:
            index.add((key, f"{name} bought a horse.") for key, name in own.items())
            latest |= own
    assert buyers(index) == sorted(latest.values())


@pytest.mark.usefixtures("small_batches")
@pytest.mark.parametrize("place", ["write_segment", "merge", "enter", "to_disk", "remove_unlisted"])
def test_a_run_that_stops_anywhere_resumes(fresh, monkeypatch, place):
    owner = {"enter": catalog.Catalog, "to_disk": catalog.Manifest, "remove_unlisted": catalog}
    real, calls = getattr(owner.get(place, adding), place), []

    def stopping(*args):
        calls.append(real(*args) if place != "to_disk" or len(calls) < 2 else None)
        if len(calls) == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(owner.get(place, adding), place, stopping)
        fresh.add(sales(BUYERS[:5]))
    before = buyers(fresh)
    assert before == BUYERS[: len(before)] != []
    assert fresh.add(sales(BUYERS[:5])).sentences <= 5 - len(before)
    assert buyers(fresh) == BUYERS[:5]
    listed = INDEX_FOLDER.read(fresh.folder).levels
    assert {path.name.partition(".")[0] for path in (fresh.folder / "segments").iterdir()} == {
        *listed
    }


@pytest.mark.usefixtures("small_batches")
def test_a_search_outlives_a_merge(fresh, monkeypatch):
    fresh.add(sales(BUYERS[:1]))
    real = finding.Finder.hits

    def after_a_merge(*args):
        fresh.add(sales(BUYERS[:2]))
        return real(*args)

    monkeypatch.setattr(finding.Finder, "hits", after_a_merge)
    assert buyers(fresh) == BUYERS[:2]


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_another_process_writes_and_is_killed(fresh):
    lines = [f"{BUYERS[n % 10]} bought a horse. {'It was old. ' * 40}\n" for n in range(12)]
    code = (
        "from hicon_spacy.searching import adding; adding.BATCH_CHARACTERS = 1000;"
        "from hicon_spacy.cli import main; main()"
    )
    command = [sys.executable, "-c", code, "index", "-", "--lines", "-o", "index"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as writer:
        try:
            # Past the reader's first look at the stream, which stays open.
            writer.stdin.write(("".join(lines) + "\n" * 2_000_000).encode())
            writer.stdin.flush()
            while not (fresh.folder / INDEX_FOLDER.result).exists() or not buyers(fresh):
                assert writer.poll() is None
                time.sleep(0.1)
            with pytest.raises(HiconError, match="Another"):
                fresh.add(sales(["Zoe"]))
        finally:
            writer.send_signal(signal.SIGKILL)
    for text in ("Zoe bought a horse.", "".join(lines)):
        subprocess.run(command, input=text.encode(), check=True)
    assert buyers(fresh) == sorted([*BUYERS, *BUYERS[:2], "Zoe"])


@pytest.mark.usefixtures("small_batches")
def test_rows_that_need_more_memory_get_it(fresh, monkeypatch):
    monkeypatch.setattr(segments, "MEMORY", "500KB")
    monkeypatch.setattr("hicon_spacy.searching.rows.PACKED_SLOTS", 1)
    fresh.add(sales(BUYERS[:2]))
    assert buyers(fresh) == BUYERS[:2]


@pytest.mark.usefixtures("small_batches")
def test_processes_give_the_same_index(fresh, nlp):
    fresh.add(sales(BUYERS[:3]), n_process=2)
    alone = Index("alone", nlp)
    alone.add(sales(BUYERS[:3]))
    assert fresh.search("who owns what") == alone.search("who owns what")


def test_foreign_and_damaged_folders(fresh, nlp, tmp_path):
    with pytest.raises(HiconError, match="does not exist.*hicon index"):
        fresh.search("who died")
    (tmp_path / "notes.txt").write_text("Keep me.")
    with pytest.raises(HiconError, match="holds 'notes.txt', and no index"):
        Index(tmp_path, nlp).add(sales(["Ann"]))
    with pytest.raises(HiconError, match="not an index's folder"):
        Index(tmp_path, nlp).search("who died")
    with pytest.raises(HiconError, match="Expected a file's name"):
        fresh.add([5])
    assert fresh.search("who died").to_dict()["fillers"] == {"who": []}
    fresh.add(sales(["Ann"]))
    next(fresh.folder.glob("segments/*.slots.parquet")).write_text("damaged")
    with pytest.raises(HiconError, match="damaged"):
        buyers(fresh)
    (fresh.folder / INDEX_FOLDER.mark).write_text('{"format": 2}')
    for use in (lambda: buyers(fresh), lambda: fresh.add([])):
        with pytest.raises(HiconError, match="format 2"):
            use()


def test_terms_and_rules_stay_with_the_index(fresh, nlp, tmp_path):
    own = spacy.load("en_hicon")
    terms = [("zorbatol", "blood thinner"), ("blood thinner", "drug")]
    own.get_pipe("concept_pyramid").add_terms(terms)
    (tmp_path / "rules.txt").write_text("X snaffles Y => X buys Y\nban buy => own\n")
    own.get_pipe("entailment_linker").add_rules("rules.txt")
    Index("index", own).add([("a", "Ann snaffled the zorbatol."), *sales(["Bob"])])
    assert fresh.pipeline == blank_manifest(own).pipeline != blank_manifest(nlp).pipeline
    for index in (fresh, Index("index", own)):
        for query in ("who bought a blood thinner", "who acquired a drug", "who bought zorbatol"):
            (hit,) = index.search(query)
            assert hit.steps[0].startswith("your rule: X snaffles Y")
        assert not index.search("who owns a horse").hits
    with pytest.raises(HiconError, match="was made with --terms"):
        fresh.add(sales(["Carl"]))
    Index("plain", nlp).add(sales(["Carl"]))
    with pytest.raises(HiconError, match="not made with this --terms"):
        Index("plain", own).search("who bought a horse")
