import csv
import io
import json
import re
import shlex
import shutil

import pytest
from typer.testing import CliRunner

from hicon_spacy.cli import app, search


@pytest.fixture
def run(nlp, tmp_path, monkeypatch, root):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(search, "load_pipeline", lambda *_, **__: nlp)
    shutil.copytree(root / "examples", "examples")
    return lambda *args: CliRunner().invoke(app, [*map(str, args)], catch_exceptions=False)


def test_the_guide_prints_what_it_shows(run, root):
    guide = (root / "docs" / "search.md").read_text("utf8")
    examples = re.findall(r"^\$ hicon (.*)\n((?:(?!\$ |```).*\n)*)", guide, re.MULTILINE)
    assert len(examples) > 3
    for command, shown in examples:
        result = run(*shlex.split(command))
        assert (result.stdout + result.stderr).strip() == shown.strip()


def test_formats(run, tmp_path):
    (tmp_path / "a.csv").write_text('id,text\n=1+1,"Ann bought a horse and\n a \x1b[2J cow."\n')
    assert run("index", "a.csv", "absent.txt", "-o", "index").exit_code == 1
    (line,) = run("search", "index", "who bought what", "--format", "jsonl").stdout.splitlines()
    assert json.loads(line).keys() >= {"id", "sentence", "score", "steps", "arguments"}
    table = run("search", "index", "who bought a horse", "--format", "csv").stdout
    (row,) = csv.DictReader(io.StringIO(table))
    assert (row["id"], row["who"], row["object"]) == ("'=1+1", "Ann", "horse")
    shown = run("search", "index", "who bought a horse").stdout
    assert "[Ann] bought [a horse] and a" in shown and "\x1b" not in shown
    run("search", "index", "who bought a horse", "--fillers", "-o", "who.csv")
    assert (tmp_path / "who.csv").read_text() == "slot,filler,hits\nwho,Ann,1\n"


def test_data_formats_give_every_hit(run, tmp_path):
    (tmp_path / "a.txt").write_text("Ann bought a horse.\n" * 25)
    run("index", "a.txt", "--lines", "-o", "index")
    assert (
        "25 hits for buy(subject: who, object: what), 20 shown"
        in run("search", "index", "who bought what").stdout
    )
    assert (
        len(run("search", "index", "who bought what", "--format", "jsonl").stdout.splitlines())
        == 25
    )
