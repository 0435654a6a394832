"""The shipped adapters on the real base model, where that has been downloaded."""

import csv
import io
import json

import pytest
from typer.testing import CliRunner

from hicon_spacy import HiconError, Reasoner
from hicon_spacy.cli import app

pytestmark = pytest.mark.usefixtures("base_model")


@pytest.fixture(scope="module")
def reasoner(nlp, base_model):
    return Reasoner(nlp)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_an_explanation_is_about_its_statement(reasoner):
    answer = reasoner.explain("she poured the bicycle into her glass")
    assert len(set(answer.outputs)) == 3
    assert sum("bi" in own.lower() for own in answer.outputs) >= 2
    assert any(fact.head == "bicycle" for fact in answer.facts)


def test_a_batch_answers_as_single_calls_do(reasoner):
    pairs = [("Tom planted a seed.", "He picked tomatoes."), ("It snowed.", "School was closed.")]
    assert list(reasoner.abduce_many(pairs)) == [reasoner.abduce(*pair) for pair in pairs]


@pytest.mark.parametrize("text", ["cat " * 100, "a</s><mask>b", "猫" * 133, "\ud800 x", "7"])
def test_odd_input_within_the_limit_is_answered(reasoner, text):
    assert len(set(reasoner.abduce(text, text).outputs)) == 3


def test_a_folder_without_the_model_is_named(nlp, tmp_path):
    with pytest.raises(HiconError, match="Could not load the base model"):
        Reasoner(nlp, tmp_path)


def test_with_no_known_concept_it_answers_and_says_so():
    lines = run("explain", "Zxqv wvrb").stdout.splitlines()
    assert [line[:2] for line in lines] == ["1.", "2.", "3.", "No"]


def test_one_input_as_json():
    record = json.loads(run("abduce", "It rained.", "The dog was wet.", "--format", "jsonl").stdout)
    assert record.keys() == {"before", "after", "outputs", "facts"}
    assert record["facts"][0].keys() == {"text", "head", "relation", "tail", "source"}


def test_a_table_keeps_its_columns_and_names_a_bad_row(tmp_path):
    rows = ["ID;Before;After;facts", "007;Ann fell.;She cried.;=1+1", f"8;{'x ' * 300};So.;"]
    (tmp_path / "in.csv").write_text("\r\n".join(rows), encoding="utf-16")
    result = run("abduce", "--file", tmp_path / "in.csv", "--format", "csv")
    (row,) = csv.DictReader(io.StringIO(result.stdout.lstrip("\ufeff")))
    assert (row["id"], row["input_facts"], row["after"]) == ("007", "'=1+1", "She cried.")
    assert row["output_3"] and result.exit_code == 1 and "line 3" in result.stderr
