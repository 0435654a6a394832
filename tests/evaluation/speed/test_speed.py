"""The benchmark's arithmetic and shape, on made-up timings."""

import sys
import tarfile
from dataclasses import replace

import pytest
import srsly
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.errors import HiconError

pytest.importorskip("resource")

from hicon_spacy.evaluation.speed import cases, probes, report, texts  # noqa: E402
from hicon_spacy.evaluation.speed.bench import Bench  # noqa: E402
from hicon_spacy.evaluation.speed.rows import row, table  # noqa: E402

FIGURES = st.lists(st.floats(0.01, 1e6), min_size=5, max_size=5)


@pytest.fixture
def bench(tmp_path, samples):
    with tarfile.open(tmp_path / "news.tar", "w") as archive:
        archive.add(samples / "news", "news")
    (tmp_path / "sick.tsv").write_text("sentence_A\tsentence_B\na\tb\nb\tc\nd\te\n")
    (tmp_path / "test.conllu").write_text("# newdoc id = 1\n# text = Hi.\n1\tHi\n# text = Bye.\n")
    srsly.write_jsonl(tmp_path / "corpus.jsonl", ["Ann bought a violin.\nShe played it."] * 20)
    return Bench(tmp_path, "ours", "peer", "nli", str(samples / "news"), sys.executable, 2, 0.01, 1)


@pytest.fixture
def models(monkeypatch):
    """Those that were run. Ours takes 2 s, and a peer 6 s; a command 5 s, of which 1 to start."""
    called = []

    def probe(self, probe, model="ours", **arguments):
        called.append(model)
        seconds = 5 if probe is probes.command else 2 if model == "ours" else 6
        if probe is probes.components:
            return {"parser": 3, "ner": 1, "processor_seconds": 9}
        times = dict.fromkeys(["seconds", "mean", "median", "with_sentence"], seconds)
        others = {"start_up": 1, "reading_seconds": 0.5, "started_at": 0, "processor_seconds": 1}
        return times | others | {"tokens": 60, "pairs": 6, "peak_mb": 300, "has_torch": False}

    monkeypatch.setattr(Bench, "probe", probe)
    return called


@given(FIGURES, FIGURES)
def test_a_rate_and_its_time_give_the_same_ratio(ours, theirs):
    times = row("", "s", ours, theirs)
    rates = row("", "tokens/s", [1 / own for own in ours], [1 / own for own in theirs])
    assert times["ratio"] == pytest.approx(sorted(theirs)[2] / sorted(ours)[2])
    assert rates["ratio"] == pytest.approx(times["ratio"])
    assert rates["ratio_range"] == pytest.approx(times["ratio_range"])


def test_peers_alternate(bench, models):
    [found] = cases.news(bench).rows
    assert models == ["ours", "peer", "ours", "peer"]
    assert (found["ours"], found["theirs"], found["ratio"]) == (30, 10, 3)


def test_a_command_is_excused_only_the_bare_start_up(bench, models):
    found = cases.commands(bench).rows[0]
    assert (found["ours"], found["theirs"]) == (60 / (5 - 1), 60 / (2 - 0.5))


def test_pairs_need_no_peer(bench, models):
    [found] = cases.pairs(replace(bench, nli=None)).rows
    assert "ratio" not in found and set(models) == {"ours"}


def test_every_case_is_kept_until_it_is_run_again(bench, models, tmp_path):
    output = tmp_path / "speed.json"
    list(report.run_cases(bench, list(report.CASES), output))
    list(report.run_cases(replace(bench, rounds=3), ["load"], output))
    saved, rows = srsly.read_json(output), report.saved_rows(output)
    assert [key.split()[0] for key in saved] == list(report.CASES)
    assert [len(saved[key]["runs"]["peer"]) for key in ("news", "load")] == [2, 3]
    assert [own["ours"] for own in saved["components"]["rows"]] == [75, 25]
    assert len(table(rows).strip().splitlines()) == len(rows) + 2


def test_an_unknown_case_is_refused_at_once(bench, models, tmp_path):
    with pytest.raises(HiconError, match="no case 'nwes'"):
        list(report.run_cases(bench, ["load", "nwes"], tmp_path / "speed.json"))
    assert not models


def test_a_failed_process_gives_its_message(bench):
    with pytest.raises(HiconError, match="No such command 'nothing'"):
        bench.probe(probes.command, arguments=["nothing"])


def test_texts(bench):
    assert texts.posts(bench.assets, 100) == ["Hi. Bye."]
    assert texts.new_pairs(bench.assets) == [("a", "b"), ("d", "e")]


def test_new_words_are_new_and_seeded():
    text = ["Anna bought a violin."] * 50
    changed = list(texts.with_new_words(text, 1))
    assert changed == list(texts.with_new_words(text, 1))
    assert len(set(" ".join(changed).split())) == 3 * 50 + 1
    assert list(texts.with_new_words(text, 0)) == text
