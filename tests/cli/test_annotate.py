import json
import subprocess
import sys
import unicodedata
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.cli import formats
from hicon_spacy.inputs import Document, cutting, opening

TEXT = "Renée bought a violin at the café.\n\nShe didn’t sell “the piano”.\n"


@pytest.fixture
def run(hicon):
    return lambda *args: hicon("annotate", *args)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf8")
    return tmp_path / "a.txt"


def spans(value):
    if isinstance(value, dict) and {"text", "start"} <= value.keys():
        yield value
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, dict | list):
            yield from spans(inner)


def test_table(run, file):
    output = run(file).stdout
    assert "buy(ARG0: Renée" in output
    assert "negated      sell(" in output
    assert "Renée owned a violin." in output


def test_offsets_point_into_a_long_document(run, file):
    file.write_text(TEXT * 100, encoding="utf8")
    record = json.loads(run(file, "--format", "jsonl").stdout)
    assert (record["id"], record["text"], len(record["events"])) == (str(file), TEXT * 100, 200)
    assert record["clauses"] and record["entailments"]
    assert all(record["text"][s["start"] : s["end"]] == s["text"] for s in spans(record))


@given(st.text(), st.lists(st.lists(st.text(), max_size=2), min_size=1), st.integers(1, 9))
def test_a_line_is_the_same_from_blocks_of_any_size(text, pieces, size):
    parts = [{"events": formats.json_line(own)[1:-2].encode()} for own in pieces]
    with patch.object(formats, "BLOCK", size):
        line = b"".join(formats.jsonl(Document("a", text), parts, "v")).decode()
    start = {"id": "a", "text": text, "columns": {}, "pipeline": "v"}
    assert line == formats.json_line(start | {"events": sum(pieces, [])})
    assert len(line.splitlines()) == 1


def test_one_document_a_line(run, file):
    lines = run(file, "--lines", "--format", "jsonl").stdout.splitlines()
    assert [json.loads(line)["id"] for line in lines] == [f"{file}:1", f"{file}:3"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(run, file, encoding):
    expected = run(file, "--format", "jsonl").stdout
    file.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert run(file, "--format", "jsonl").stdout == expected


def test_decomposed_accents_and_no_break_spaces(run, file):
    expected = run(file).stdout
    file.write_text(unicodedata.normalize("NFD", TEXT).replace(" ", "\xa0"), encoding="utf8")
    assert run(file).stdout == expected


def test_an_empty_file_is_an_empty_document(run, file):
    file.write_text("")
    assert json.loads(run(file, "--format", "jsonl").stdout)["entailments"] == []


def test_a_bad_file_is_named_and_the_rest_is_done(run, file, tmp_path):
    (tmp_path / "image.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81")
    (tmp_path / "empty").mkdir()
    result = run(tmp_path / "gone.txt", tmp_path / "image.png", tmp_path / "empty", file)
    assert result.exit_code == 1
    assert "violin" in result.stdout
    assert all(
        cause in result.stderr
        for cause in ("gone.txt: No such", "image.png: not text", "no files to read")
    )


def test_an_impossible_name_does_not_stop_the_rest(run, file):
    result = run("x" * 5000, file)
    assert result.exit_code == 1 and "violin" in result.stdout


def test_a_file_past_the_limit_is_refused(run, file, monkeypatch):
    monkeypatch.setattr(opening, "LONGEST_DOCUMENT", 10)
    assert "larger than the limit" in run(file).stderr


def test_control_characters_stay_off_the_terminal(run, file):
    file.write_text("Ann \x1b[2J ate soup.")
    output = run(file).stdout_bytes
    assert b"soup" in output and b"\x1b" not in output


def test_a_long_paragraph_is_not_cut_inside_a_quotation():
    rain = "It rained all day. "
    quotation = '"I was at home all day. Tom bought a horse. I saw it."'
    pieces = cutting.cut(f"{rain * 104}She lied: {quotation} {rain * 1100}")
    assert any(quotation in piece for _, piece in pieces)


def test_standard_input():
    command = [sys.executable, "-m", "hicon_spacy", "annotate", "-", "--format", "jsonl"]
    result = subprocess.run(command, input=TEXT.encode(), capture_output=True, check=True)
    assert (json.loads(result.stdout)["text"], result.stderr) == (TEXT, b"")


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["Go on. ", "x", "a b ", "\n\n", "End.\n"]), st.integers(1, 9000)
        ),
        max_size=5,
    )
)
def test_pieces_are_small_and_lose_nothing(runs):
    text = "".join(unit * times for unit, times in runs)
    pieces = list(cutting.cut(text))
    assert "".join(piece for _, piece in pieces) == text
    assert all(
        text.startswith(piece, offset) and len(piece) <= cutting.LONGEST_PIECE
        for offset, piece in pieces
    )


def test_the_table_shows_who_claims_what(run, tmp_path):
    (tmp_path / "claims.txt").write_text("Tom denied that she left. She allegedly stole the car.")
    output = run(tmp_path / "claims.txt").stdout
    assert "[for Tom: negated]" in output
    assert "[for someone: asserted]" in output
