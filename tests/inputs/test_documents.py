import bz2
import csv
import gzip
import io
import json
import lzma
import tarfile
import zipfile
from datetime import datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from hicon_spacy import HiconError
from hicon_spacy.inputs import documents, files_in, opening, read_documents, read_texts

ONE, TWO = "Renée ate, and left.", "“Bo” ran off."
PLAIN = f"{ONE}\n\n{TWO}"
LONG = "12345678901234567890"
RECORDS = [{"id": "007", "text": ONE, "who": "a"}, {"id": LONG, "text": TWO, "who": "b"}]
ROWS = [list(RECORDS[0]), *(list(own.values()) for own in RECORDS)]
CSV = f'id,text,who\n007,"{ONE}",a\n{LONG},{TWO},b\n'
JSONL = "\n\n".join(map(json.dumps, RECORDS))


def zipped(members):
    with zipfile.ZipFile(sink := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return sink.getvalue()


def tarred(name, data):
    with tarfile.open(fileobj=(sink := io.BytesIO()), mode="w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return sink.getvalue()


def workbook(formats=(), **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell, number_format in formats:
            sheet[cell].number_format = number_format
    book.save(sink := io.BytesIO())
    return sink.getvalue()


def docx(body):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xml = f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": xml})


def pdf(*lines):
    shown = " T* ".join(f"({line}) Tj" for line in lines)
    text = f"BT /F 12 Tf 14 TL 20 200 Td {shown} ET"
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    return (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 300]/Contents 4 0 R"
        f"/Resources<</Font<</F{font}>>>>>>endobj\n"
        f"4 0 obj<</Length {len(text)}>>stream\n{text}\nendstream endobj\n"
        "trailer<</Root 1 0 R>>\n%%EOF"
    ).encode("cp1252")


def parquet():
    pq.write_table(pa.Table.from_pylist(RECORDS), sink := io.BytesIO())
    return sink.getvalue()


def docbin():
    docs = [Doc(Vocab(), [own["text"]], [False]) for own in RECORDS]
    for doc, own in zip(docs, RECORDS, strict=True):
        doc.user_data.update({"id": own["id"], ("._.", "who", None, None): own["who"]})
    return DocBin(docs=docs, store_user_data=True).to_bytes()


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(name, data, **options):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return list(read_documents(name, **options))

    return read


HTML = (
    "<!DOCTYPE html><title>Hi</title><style>p {}</style><nav><a>Home</a></nav>\n"
    "<p>Ren&eacute;e <b>ate</b>,\n  and left.<sup><a>[1]</a></sup><script>1 < 2</script>"
    "<ul><li>“Bo” ran&nbsp;off.</ul><!-- a note -->"
)
DOCX = docx(
    "<w:p><w:r><w:t>Renée a</w:t></w:r><w:del><w:r><w:delText>x</w:delText></w:r></w:del>"
    "<w:ins><w:r><w:t>te, and left.</w:t></w:r></w:ins></w:p>"
    f"<w:tbl><w:tr><w:tc><w:p><w:r><w:t>{TWO}</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
)
TEXTS = {
    "plain": PLAIN,
    "windows.TXT": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "wide.txt": PLAIN.encode("utf-16"),
    "unmarked.txt": PLAIN.encode("utf-16-le"),
    "a.txt.bz2": bz2.compress(PLAIN.encode()),
    "piped.gzip": gzip.compress(PLAIN.encode()),
    "a.zip": zipped({"a/b.txt": PLAIN, "__MACOSX/._b.txt": b"\0"}),
    "a.tar.gz": tarred("./b.txt", PLAIN.encode()),
    "a.md": "---\ntitle: Hi\n---\n# [Renée](x.html) *ate*, and left.\n```\nx\n```\n- " + TWO,
    "a.html": HTML.encode("cp1252"),
    "page": HTML,
    "a.docx": DOCX,
    "word": DOCX,
    "word.zip": zipped({"a.docx": DOCX}),
}
TABLES = {
    "marked.csv": CSV.encode("utf-8-sig"),
    "windows.csv": CSV.replace("\n", "\r\n").encode("cp1252"),
    "titled.csv": f"Notes, 2024\nBy;me\n;;\nID; Text ;who;\n007;{ONE};a;\n\n{LONG};{TWO};b;\n",
    "called text.csv": f"Text\n\n{CSV}",
    "joined.csv": CSV.replace(f"\n{LONG}", f"\n\ufeffid,text,who\n{LONG}"),
    "body.csv": f"All of our notes,,\n{CSV.replace('text', 'body')}",
    "dated.csv": f"Notes, March 2024\n{CSV.replace('text', 'body')}",
    "spaced.csv": f"id; body; who\n007; {ONE}; a\n{LONG}; {TWO}; b\n",
    "excel.txt": "\n".join(map("\t".join, ROWS)).encode("utf-16"),
    "piped table": CSV,
    "a.csv.xz": lzma.compress(CSV.encode()),
    "a.jsonl.gz": gzip.compress(JSONL.encode()),
    "piped": JSONL.replace("text", "Text"),
    "body.jsonl": JSONL.replace("text", "body"),
    "a.json": json.dumps(RECORDS, indent=2),
    "a.xlsx": workbook(about=[["Read this first."]], data=[["Notes"], [], *ROWS]),
    "a.parquet": parquet(),
    "a.spacy": docbin(),
}
BAD_FILES = {
    "a.csv": ("id,title,body\n1,Ann left.,Bo ran.\n", "--text-column.*'id', 'title', 'body'"),
    "headless.csv": ("1,Ann left.\n2,Bo ran.\n", "add a header"),
    "a.jsonl": ('{"title": "Ann left.", "body": "Bo ran."}', "columns: 'title', 'body'"),
    "a.txt.gz": (gzip.compress(PLAIN.encode())[:-9], "cut short"),
    "a.zip": ("Hi.", "damaged"),
    "a.txt": (b"\x89PNG\r\n\0", "not text"),
    "b.txt": (b"\0binary", "not text"),
    "b.csv": (b"\x89PNG\r\n\0", "not text"),
    "a.rtf": ("{\\rtf1 Hi.}", "one of these formats"),
    "scan.pdf": (pdf(), "no text layer"),
    **{f"b.{own}": ("Hi.", "or damaged") for own in ("pdf", "docx", "xlsx", "spacy", "parquet")},
}


@pytest.mark.parametrize("name", TEXTS)
def test_running_text_in_any_form(read, name):
    assert [own.text for own in read(name, TEXTS[name])] == [PLAIN]


@pytest.mark.parametrize("name", TABLES)
def test_a_table_in_any_form(read, name):
    found = read(name, TABLES[name])
    assert [{"id": own.id, "text": own.text, **own.columns} for own in found] == RECORDS


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named(read, name):
    data, message = BAD_FILES[name]
    with pytest.raises(HiconError, match=f"{name}.*{message}"):
        read(name, data)


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("a.csv", 'id,text\n1,"A\nb."\n2,Well, hi.\n3,"Open\n4\n5,"C, d."\n', [4, 5, 6]),
        ("a.jsonl", '{"text": "A\\nb."}\n{"text": 3}\n{"te\n\n{"id": 1}\n7\n"C, d."', [2, 3, 5, 6]),
    ],
)
def test_a_bad_record_is_named_and_the_rest_is_read(read, name, text, lines):
    faults = []
    assert [own.text for own in read(name, text, on_fault=faults.append)] == ["A\nb.", "C, d."]
    assert [str(own).partition(":")[0] for own in faults] == [f"{name}, line {n}" for n in lines]


def test_a_pdf_joins_a_word_that_a_line_breaks(read):
    assert read("a.pdf", pdf("Renée bought a vio-", "lin."))[0].text == "Renée bought a violin."


def test_an_accent_far_into_a_windows_file(read):
    assert read("a.txt", ("a " * 100_000 + ONE).encode("cp1252"))[0].text.endswith(ONE)


def test_a_page_that_never_closes_its_tags_is_text(read):
    assert read("a.html", "<p>" + "<a " * 50_000)[0].text == ("<a " * 50_000).strip()


def test_a_stray_nul_is_a_space(read):
    assert read("a.csv", CSV.replace("off.", "off.\0"))[1].text == f"{TWO} "


def test_a_workbook_gives_what_its_cells_show(read):
    rows = [["id", "text", "on", "n"], [7, ONE, datetime(2024, 3, 1), 2.0], [8.0]]
    first, second = read("a.xlsx", workbook([("A2", "000")], a=rows))
    assert (first.id, first.columns) == ("007", {"on": "2024-03-01", "n": "2"})
    assert (second.id, second.text, second.place) == ("8", "", "a.xlsx, row 3")


def test_every_sheet_with_the_headings_is_read(read):
    found = read("a.xlsx", workbook(may=[["text"], [ONE]], june=[["text"], [TWO]]))
    assert [own.id for own in found] == ["a.xlsx#may#1", "a.xlsx#june#1"]


def test_named_columns_and_those_with_no_name_or_the_same(read):
    text = f",id,text,text,ticket,body\n0,1,a,b,T9,{TWO}\n"
    [found] = read("a.csv", text, text_column="Body", id_column="ticket")
    assert (found.id, found.text) == ("T9", TWO)
    assert found.columns == {"column_1": "0", "id": "1", "text": "a", "text_4": "b"}
    with pytest.raises(HiconError, match="no column is named 'key'.*'ticket'"):
        read("a.csv", text, id_column="key")


@pytest.mark.parametrize("above", ["", "text\n", "comment\n", "My notes\n\ntext\n"])
def test_one_column_needs_no_header_or_quotes(read, above):
    found = read("a.csv", f'{above}{ONE}\n"Go," he said; we went.\n"{ONE}"\n')
    assert [own.text for own in found] == [ONE, '"Go," he said; we went.', ONE]
    assert found[0].id == "a.csv#1"


def test_a_cell_that_says_text_is_no_header(read):
    assert len(read("a.csv", f"kind,body\nmail,{TWO}\ntext,{TWO}\nmail,{TWO}\n")) == 3


def test_prose_that_opens_like_a_header_is_prose(read):
    text = "Text, however, is hard\nIt is."
    assert [own.text for own in read("piped", text)] == [text]


def test_tabbed_text_may_open_with_a_quotation(read):
    found = read("a.tsv", 'text\tid\n"Go," he said.\t1\n"Two\nlines."\t2\n"On\t3\nand on"\t4')
    assert [own.text for own in found] == ['"Go," he said.', "Two\nlines.", '"On', 'and on"']


def test_a_folder_is_read_in_order(tmp_path, caplog):
    names = "b.txt c a/z.md a.png .git/a.txt ~$b.docx graph/hicon-graph.json graph/a.parquet"
    for name in names.split():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    expected = [str(tmp_path / own) for own in ("a/z.md", "b.txt", "c")]
    assert files_in([tmp_path, tmp_path / "b.txt"]) == expected
    assert "passed over 1 of its files" in caplog.text


@pytest.mark.parametrize(
    ("limit", "name"),
    [
        ("LONGEST_DOCUMENT", "plain"),
        ("LONGEST_RECORD", "marked.csv"),
        ("LARGEST_FILE", "a.spacy"),
        ("LARGEST_UNPACKED", "a.xlsx"),
    ],
)
def test_a_limit_is_kept(read, monkeypatch, limit, name):
    monkeypatch.setattr(opening, limit, 20)
    with pytest.raises(HiconError, match="the limit of"):
        read(name, (TEXTS | TABLES)[name])


@given(
    st.lists(st.lists(st.text('ab1,;|"\n é', max_size=8), min_size=2, max_size=2), max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf8", "utf-16", "cp1252"]),
)
def test_what_a_csv_writer_wrote_is_read_back(tmp_path_factory, rows, separator, encoding):
    file = tmp_path_factory.getbasetemp() / "written.csv"
    rows = [[str(n), *map(str.strip, row)] for n, row in enumerate(rows)]
    with file.open("w", encoding=encoding, newline="") as sink:
        csv.writer(sink, delimiter=separator).writerows([["id", "text", "x"], *rows])
    assert [[own.id, own.text, own.columns["x"]] for own in read_documents(file)] == rows


@given(st.text("aB. \n", max_size=300))
def test_chunks_are_bounded_and_lose_nothing(tmp_path_factory, text):
    file = tmp_path_factory.getbasetemp() / "chunked.txt"
    file.write_text(text)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "CHUNK", 20)
        chunks = list(read_texts(file))
    assert "".join(chunks) == text and max(map(len, chunks)) <= 40
