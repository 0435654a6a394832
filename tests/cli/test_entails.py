import json

import pytest
from typer.testing import CliRunner

from hicon_spacy import HiconError
from hicon_spacy.cli import app
from hicon_spacy.inputs import read_pairs

FIRST, SECOND = (
    ("Renée, a vet, bought a poodle.", "Renée bought a dog."),
    ("Tom left.", "Ann left."),
)
A, B, C, D = *FIRST, *SECOND
RECORDS = [{"Premise": A, "Hypothesis": B}, {"Premise": C, "Hypothesis": D}]


@pytest.fixture
def run(nlp, monkeypatch):
    monkeypatch.setattr("spacy.load", lambda name: nlp)
    return lambda *args: CliRunner().invoke(app, ["entails", *map(str, args)])


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf8"):
        (tmp_path / "pairs.txt").write_bytes(text.encode(encoding))
        return str(tmp_path / "pairs.txt")

    return save


def test_one_pair(run):
    lines = run(*FIRST).stdout.splitlines()
    assert lines[0].startswith("entailment 0.9")
    assert "  'poodle' falls under 'dog'" in lines
    assert run(*FIRST, "--min-score", 1).stdout.startswith("unknown")


def test_many_pairs(run, saved):
    file = saved(f"id\tpremise\thypothesis\np1\t{A}\t{B}\n\t{C}\t{D}\n")
    records = list(map(json.loads, run("--pairs", file, "--format", "jsonl").stdout.splitlines()))
    assert [(own["id"], own["label"]) for own in records] == [
        ("p1", "entailment"),
        (f"{file}#2", "unknown"),
    ]
    assert run("--pairs", file).stdout.startswith(f"# p1\n{A}\n{B}\nentailment")


@pytest.mark.parametrize("args", [(), (A,), (A, " "), (A, B, "--pairs", "x.csv")])
def test_it_takes_a_pair_or_a_file(run, args):
    assert "or else --pairs FILE" in str(run(*args).exception)


@pytest.mark.parametrize("encoding", ["utf8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        f'premise,hypothesis\n"{A}",{B}\n{C},{D}',
        f'"{A}",{B}\r\n\r\n{C},{D}\r\n',
        f"My pairs;;\n;;\nHYPOTHESIS;Premise;note\n{B};{A};x\n;;\n{D};{C};\n",
        f"sentence1\tsentence2\tlabel\n{A}\t{B}\t1\n{C}\t{D}\t0\n",
        f"{A}\t{B}\n{C}\t{D}\n",
        "\n\n".join(map(json.dumps, RECORDS)),
        json.dumps(RECORDS, indent=2, ensure_ascii=False),
        json.dumps([FIRST, SECOND]),
        f"{json.dumps(FIRST)}\n{json.dumps(SECOND)}",
    ],
)
def test_files_as_people_save_them(saved, text, encoding):
    assert [pair[1:3] for pair in read_pairs(saved(text, encoding))] == [FIRST, SECOND]


def test_a_quote_in_a_plain_tsv_file_is_text(saved):
    pairs = read_pairs(saved(f'"Hi," he said.\tHe spoke.\n{C}\t{D}\n'))
    assert [pair.premise for pair in pairs] == ['"Hi," he said.', C]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no pairs"),
        ("premise,hypothesis\n", "no pairs"),
        (f"{C}\n{D}\n", "expected the columns"),
        (f"premise,conclusion\n{C},{D}\n", "expected the columns"),
        (f"premise,hypothesis\n{A},{B}\n", "line 2: more than 2 columns"),
        (f"premise,hypothesis\n{C},\n", "line 2: the hypothesis is missing"),
        ('{"premise": "a", "hypothesis": "b"}\n{"premise": 1', "line 2: not JSON"),
        ('{"premise": 1, "hypothesis": "b"}', "line 1: the premise is missing, or is not text"),
    ],
)
def test_a_fault_is_named(saved, text, message):
    with pytest.raises(HiconError, match=message):
        list(read_pairs(saved(text)))
