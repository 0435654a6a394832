import csv
import io
import json
import math
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow.parquet as pq
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import (
    Document,
    HiconError,
    __version__,
    documents,
    event_frame,
    read_documents,
)
from hicon_spacy.coding.rows import COLUMNS, ROLES
from hicon_spacy.inputs.cutting import cut
from hicon_spacy.storage import spreadsheets
from hicon_spacy.storage.carrying import free_names
from hicon_spacy.storage.spreadsheets import as_table

TEXT = "Renée bought a violin in Paris.\nShe did not sell the piano."
RECORDS = [
    {"id": "007", "text": TEXT, "Status": "=1+1", "n": 3},
    {"id": "8", "text": "Hello!", "n": None, "serial": 10**20},
    {"id": "9", "text": "Tom ate soup.", "n": -4, "tags": ["a"]},
]


@pytest.fixture
def code(hicon):
    Path("a.jsonl").write_text("\n".join(map(json.dumps, RECORDS)))
    return lambda *args: hicon("annotate", "a.jsonl", *args)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_a_row_for_each_event_and_for_a_text_with_none(code):
    rows = rows_of(code("--format", "csv").stdout)
    assert list(rows[0]) == ["id", "input_Status", "n", "serial", "tags", *COLUMNS]
    assert [[row[name] for name in ("id", "event", "lemma", "status", "n")] for row in rows] == [
        ["007", "1", "buy", "asserted", "3"],
        ["007", "2", "sell", "negated", "3"],
        ["8", "", "", "", ""],
        ["9", "1", "eat", "asserted", "-4"],
    ]
    assert (rows[0]["input_Status"], rows[2]["serial"]) == ("'=1+1", str(10**20))
    assert {row["pipeline"] for row in rows} == {f"en_hicon {__version__}"}


def test_the_rows_say_what_the_doc_says(nlp, root):
    text = (root / "examples" / "stories.txt").read_text("utf8") * 20
    rows = event_frame(nlp, [text]).to_dict("records")
    docs = [nlp(piece) for _, piece in cut(text)]
    events = [event for doc in docs for event in doc._.events]
    assert len(docs) > 1 and len(rows) == len(events)
    for row, event in zip(rows, events, strict=True):
        assert text[row["start"] : row["end"]] == row["predicate"] == event.predicate.text
        assert text[row["sentence_start"] : row["sentence_end"]] == row["sentence"]
        entailed = [own.text for own in event.predicate.sent._.entailments if own.premise == event]
        assert (row["entailments"] or "") == " | ".join(entailed)
        for role in {*ROLES} & {own.role for own in event.args}:
            argument = next(own for own in event.args if own.role == role)
            concept = argument.head._.concept
            assert text[row[f"{role}_start"] : row[f"{role}_end"]] == argument.span.text
            assert row[f"{role}_concept_id"] == (concept and concept.id)


def test_parquet_and_a_workbook_keep_types_and_run_nothing(code):
    code("-o", "a.parquet"), code("-o", "a.xlsx")
    rows = pq.read_table("a.parquet").to_pylist()
    assert [rows[0][name] for name in ("id", "input_Status", "n", "start")] == ["007", "=1+1", 3, 6]
    assert (rows[2]["event"], rows[3]["tags"]) == (None, '["a"]')
    sheet = openpyxl.load_workbook("a.xlsx").active
    assert list(sheet.values) == [tuple(rows[0]), *(tuple(row.values()) for row in rows)]
    assert sheet["B2"].data_type == "s"


def test_tables_of_many_parts_keep_odd_cells(monkeypatch):
    for name in ("SHEET_ROWS", "PART_ROWS", "PARTS_A_GROUP"):
        monkeypatch.setattr(spreadsheets, name, 2)
    types = {"text": str, "whole": int, "real": float, "flag": bool}
    texts = ["<r><t>a</t></r>", "{=1+1}", "#N/A", " a & b ", "https://example.org"]
    rows = [[text, 10**15 + 1, math.inf, False] for text in texts]
    spreadsheets.write_table(book := io.BytesIO(), "xlsx", types, rows)
    sheets = [list(sheet.rows) for sheet in openpyxl.load_workbook(book)]
    assert [[cell.value for cell in own[0]] for own in sheets] == [list(types)] * 3
    read = [row for own in sheets for row in own[1:]]
    expected = [[text, str(10**15 + 1), None, False] for text in texts]
    assert [[cell.value for cell in row] for row in read] == expected
    assert {row[0].data_type for row in read} == {"s"}
    spreadsheets.write_table(file := io.BytesIO(), "parquet", types, rows)
    assert [list(row.values()) for row in pq.read_table(file).to_pylist()] == rows


def test_json_lines_carry_the_columns(code):
    record = json.loads(code("--format", "jsonl").stdout.splitlines()[0])
    assert (record["id"], record["columns"]) == ("007", {"Status": "=1+1", "n": 3})


def test_own_terms_come_with_their_parents():
    nlp = spacy.load("en_hicon")
    terms = [("apixaban", "blood thinner"), ("blood thinner", "drug")]
    nlp.get_pipe("concept_pyramid").add_terms(terms)
    frame = event_frame(nlp, ["She took apixaban.", "She took a bus."])
    assert frame["terms"].fillna("").tolist() == ["apixaban > blood thinner > drug", ""]
    assert frame["ARG1_concept"][0] == "blood thinner"


def test_processes_and_a_full_vocabulary_change_nothing(code, nlp, monkeypatch):
    monkeypatch.setattr(documents, "BATCH_CHARACTERS", 1)
    expected = code("--format", "csv").stdout
    assert code("--format", "csv", "--n-process", 2).stdout == expected
    monkeypatch.setattr(documents, "KEPT_STRINGS", 0)
    assert code("--format", "csv").stdout == expected
    assert event_frame(nlp, ["Tom ate a quxzle."])["ARG1_head"][0] == "quxzle"
    assert "quxzle" not in nlp.vocab.strings


def test_a_bad_record_is_named_and_the_rest_is_written(hicon):
    Path("a.csv").write_text("id,text\n1,Well, hi.\n2,Tom ate soup.\n")
    result = hicon("annotate", "a.csv", "-o", "b.csv")
    assert result.exit_code == 1 and "a.csv, line 2" in result.stderr
    assert [row["id"] for row in rows_of(Path("b.csv").read_text())] == ["2"]


def test_an_earlier_output_outlives_a_run_that_fails(code, hicon, monkeypatch):
    Path("b.csv").write_text("old")
    assert hicon("annotate", "gone.txt", "-o", "b.csv").exit_code == 1
    assert "also an input" in str(hicon("annotate", ".", "-o", "b.csv").exception)
    assert "give --format" in str(code("-o", "b.csv.gz").exception)
    monkeypatch.setattr("hicon_spacy.coding.rows._roles", lambda *_: 1 / 0)
    assert isinstance(code("-o", "b.csv").exception, ZeroDivisionError)
    assert Path("b.csv").read_text() == "old" and len(list(Path().iterdir())) == 2


def test_a_frame_keeps_its_index_and_types(nlp):
    days = pd.to_datetime(["2024-03-01", "2024-03-02"])
    source = pd.DataFrame({"review": [TEXT, None], "start": days}, index=["a", "b"])
    frame = event_frame(nlp, source)
    assert list(frame) == ["id", "input_start", *COLUMNS]
    assert frame["id"].tolist() == ["a", "a", "b"]
    assert frame["input_start"].tolist() == [days[0], *days]
    assert frame["start"].tolist() == [6, 44, pd.NA]
    assert event_frame(nlp, source["review"]).equals(frame.drop(columns="input_start"))
    assert list(event_frame(nlp, source[:0], text_column="review")) == list(frame)


def test_a_frame_of_a_file_is_the_commands_table(code, nlp):
    code("-o", "a.parquet")
    frame, table = event_frame(nlp, "a.jsonl"), pd.read_parquet("a.parquet")
    assert frame.equals(event_frame(nlp, read_documents(["a.jsonl"])))
    assert frame[[*COLUMNS]].equals(table[[*COLUMNS]].astype(frame.dtypes[[*COLUMNS]]))
    assert frame["serial"][2] == 10**20
    long = event_frame(nlp, [Document("a", "", {"n": 2**60 + 1}), Document("b", "")])
    assert long["n"].tolist() == [2**60 + 1, pd.NA]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (pd.DataFrame({"a": [TEXT], "b": [TEXT]}), "text_column.*'a', 'b'"),
        ([TEXT, 3], "id 1 is int"),
        (["a.jsonl"], "read_documents"),
    ],
)
def test_what_cannot_be_coded_is_named(code, nlp, source, message):
    with pytest.raises(HiconError, match=message):
        event_frame(nlp, source)


@given(st.text("=+-@ \t\r\n1a,", max_size=6))
def test_no_cell_is_a_formula(text):
    for row in csv.reader(io.StringIO(as_table([text, "b"], [[text, 1]]))):
        cell = row[0].strip()
        assert not cell.startswith(tuple("=+-@")) or cell.removeprefix("-").strip("1") == ""


@given(st.sets(st.sampled_from(["a", "A", "input_a", "input_A", "input_input_a", "b"])))
def test_no_column_is_lost_to_one_of_ours(names):
    found = free_names(list(names), ["a"])
    assert len(set(found)) == len(names) and "a" not in map(str.lower, found)
