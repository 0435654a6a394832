import csv
import io
import json

import pytest

from hicon_spacy import HiconError
from hicon_spacy.inputs import read_pairs

FIRST, SECOND = (
    ("Renée, a vet, bought a poodle.", "Renée bought a dog."),
    ("Tom left.", "Ann left."),
)
A, B, C, D = *FIRST, *SECOND
RECORDS = [{"Premise": A, "Hypothesis": B}, {"Premise": C, "Hypothesis": D}]


@pytest.fixture
def run(hicon):
    return lambda *args: hicon("entails", *args)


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
        f"{A}\t{B}\tyes\n{C}\t{D}\tno\n",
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
        (f"claim,conclusion\n{C},{D}\n", "--premise-column.*'claim', 'conclusion'"),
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


def labelled(*labels, heading="label"):
    """The verdicts are entailment, unknown and contradiction."""
    pairs = [FIRST, SECOND, (C, "Tom did not leave.")]
    rows = (
        f"p{n};{a};{b};{own};{n}"
        for n, ((a, b), own) in enumerate(zip(pairs, labels, strict=True), 1)
    )
    return "\n".join([f"id;premise;hypothesis;{heading};score", *rows])


def test_labels_give_accuracy_and_the_disagreements(run, saved):
    output = run("--pairs", saved(labelled("ENTAILMENT", "neutral", "neutral"))).stdout
    assert output.startswith(f"# p3\n{C}\nTom did not leave.\ncontradiction") and "p1" not in output
    assert "but labelled neutral" in output
    assert "Accuracy: 66.7% (2 of 3). Disagreements: 1." in output
    assert "As entailment or not: 100.0% (3 of 3)." in output


def test_a_scored_table_keeps_the_users_columns(run, saved):
    file = saved(labelled("no", "-", "no", heading="truth"))
    result = run("--pairs", file, "--label-column", "truth", "--format", "csv")
    rows = list(csv.DictReader(io.StringIO(result.stdout)))
    assert [[row[n] for n in ("input_score", "label", "gold_label", "agrees")] for row in rows] == [
        ["1", "entailment", "no", "False"],
        ["2", "unknown", "-", ""],
        ["3", "contradiction", "no", "True"],
    ]
    assert "50.0% (1 of 2)" in result.stderr and "These disagree: p1 " in result.stderr
    only = run("--pairs", file, "--label-column", "truth", "--format", "jsonl", "--disagreements")
    assert json.loads(only.stdout)["id"] == "p1"


@pytest.mark.parametrize(
    ("labels", "options", "status", "message"),
    [
        (("1", "0.0", "0"), (), 0, "(3 of 3)"),
        (("0", "1", "2"), (), 1, "no accuracy"),
        (("1", "-1", "-1"), (), 1, "no accuracy"),
        (("0", "-1", "2"), ("--labels", "0=entailment,2=contradiction,-1="), 0, "(2 of 2)"),
        (("0", "1", "1"), ("--labels", "0=entailment"), 1, "line 3: the label '1' is unknown"),
        (("yes", "maybe", "no"), (), 1, "line 3: the label 'maybe' is unknown"),
        (("", "", ""), (), 0, ""),
    ],
)
def test_no_label_is_guessed_and_every_pair_is_scored(run, saved, labels, options, status, message):
    result = run("--pairs", saved(labelled(*labels)), "--format", "jsonl", *options)
    assert (result.exit_code, len(result.stdout.splitlines())) == (status, 3)
    assert message in result.stderr


def test_a_bad_pair_is_named_and_the_rest_is_scored(run, saved):
    file = saved(f"a,b\n{C},\n{C},{'No. ' * 2000}\n{C},{D}\n")
    result = run("--pairs", file, "--premise-column", "a", "--hypothesis-column", "b")
    assert result.exit_code == 1 and result.stdout.count("# ") == 1
    assert "line 2: the hypothesis is missing" in result.stderr
    assert "line 3: the hypothesis has more" in result.stderr
