import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Span
from typer.testing import CliRunner

from hicon_spacy import HiconError
from hicon_spacy.cli import app

TEXT = "The Zorbex Group hired Mr Quillon in 1999 for $5."


@pytest.fixture
def load(model, settings):
    def load(mode):
        config = {"wikidata": mode, "wikidata_url": settings.url, "wikidata_cache": settings.cache}
        return spacy.load(model, config={"components": {"concept_pyramid": config}})

    return load


@pytest.fixture
def run(model, settings):
    shared = ["--model", model, "--url", settings.url, "--cache", settings.cache]
    return lambda *args: CliRunner().invoke(app, list(map(str, [*args, *shared])))


@pytest.fixture
def firm(server):
    maker = server.add("kettle maker", parents=[server.firm])
    return "wd:" + server.add("Zorbex Group", types=[maker], sitelinks=30)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    return tmp_path / "a.txt"


def reading(nlp):
    return nlp(TEXT)[2]._.concepts[0][0].id


def test_the_default_pipeline_stays_off_the_network():
    code = """if True:
        import sys, spacy
        events = []
        sys.addaudithook(lambda name, _: name.startswith("socket.") and events.append(name))
        spacy.load("en_hicon")("Zorbex hired Ann Quillon.")
        heavy = ("wikidata.client", "wikidata.cache", "rdflib", "networkx", "nltk")
        print(events, [name for name in sys.modules if name.endswith(heavy)])"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout == "[] []\n", result.stderr


def test_modes(server, load, firm):
    assert reading(load("cache")) != firm and not server.requests
    fetching = load("fetch")
    assert reading(fetching) == reading(fetching) == firm
    assert reading(load("cache")) == firm != reading(load("off"))
    assert server.asked("search") == ["Zorbex Group"] and len(server.requests) == 3


def test_workers_read_the_cache(load, firm):
    reading(load("fetch"))
    docs = load("cache").pipe([TEXT] * 2, n_process=2, batch_size=1)
    assert [doc[2]._.concepts[0][0].id for doc in docs] == [firm] * 2


def test_a_batch_is_fetched_together(server, load, firm):
    server.add("Quillon Industries", types=[server.firm])
    list(load("fetch").pipe([TEXT, "She sued Quillon Industries.", TEXT]))
    assert server.asked("search") == ["Zorbex Group", "Quillon Industries"]
    assert server.asked("ids")[0].count("|") == 1


def test_a_failure_reaches_the_caller(server, load, firm):
    nlp, server.faults = load("fetch"), [(404, {}, "")]
    with pytest.raises(HiconError, match="404"):
        nlp(TEXT)
    assert reading(nlp) == firm


@pytest.mark.parametrize(
    ("words", "label", "names"),
    [
        ("the/DT Zorbex/NNP Group/NNP 's/POS", "ORG", ["Zorbex Group"]),
        ("Dr/NNP Ann/NNP Quillon/NNP", "PERSON", ["Ann Quillon"]),
        ("Quillfone/NNP", "", ["Quillfone"]),
        ("Quillon/NNP", "PERSON", []),
        ("Mr/NNP Quillon/NNP", "", []),
        ("Zorbday/NNP", "DATE", []),
        ("Government/NNP", "", []),
        ("Paris/NNP", "GPE", []),
    ],
)
def test_which_names_are_sent(nlp, parsed, words, label, names):
    items = words.split()
    doc = parsed(" ".join(f"{item}/compound/{len(items) - 1}" for item in items))
    doc.ents = [Span(doc, 0, len(doc), label)] if label else []
    assert nlp.get_pipe("concept_pyramid").unlisted_names([doc]) == names


def test_fetch_then_annotate_from_the_cache(server, run, file, firm, load, monkeypatch):
    result = run("concepts", "fetch", file)
    assert f"Zorbex Group\n  Zorbex Group ({firm}) > kettle maker (wd:Q" in result.stdout
    assert "--wikidata cache" in result.stderr
    asked, nlp = len(server.requests), load("off")
    monkeypatch.setattr("spacy.load", lambda name: nlp)
    assert run("annotate", file, "--wikidata", "cache").exit_code == 0
    assert (reading(nlp), len(server.requests)) == (firm, asked)


def test_fetch_a_list_into_a_pipeline(server, run, file, firm, tmp_path):
    file.write_text(" zorbex group\n\nNobody Here\n")
    result = run("concepts", "fetch", file, "--names", "-o", tmp_path / "out", "--contact", "a@b.c")
    assert "Nobody Here\n  no item" in result.stdout and "Found 1 of 2" in result.stderr
    assert "(a@b.c)" in server.requests[0]["agent"]
    saved = spacy.load(tmp_path / "out")
    assert saved.get_pipe("concept_pyramid").wikidata.mode == "off"
    assert reading(saved) == firm


def test_a_failed_fetch_saves_no_pipeline(server, run, file, firm, tmp_path):
    server.faults = [None, (404, {}, "")]
    result = run("concepts", "fetch", file, "-o", tmp_path / "out")
    assert isinstance(result.exception, HiconError) and not (tmp_path / "out").exists()
