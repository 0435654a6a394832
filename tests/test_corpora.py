import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError, corpora

ONE, TWO = "Renée ate, and left.", "“Bo” ran."
PLAIN = f"{ONE}\n{TWO}"
CSV = f'id,text\n1,"{ONE}"\n2,{TWO}\n'
JSONL = f'{{"text": "{ONE}"}}\n\n{{"Text": "{TWO}", "id": 2}}\n'


def archived(kind):
    sink, data = io.BytesIO(), PLAIN.encode()
    if kind == "zip":
        with zipfile.ZipFile(sink, "w") as archive:
            archive.writestr("a/b.txt", data)
            archive.writestr("__MACOSX/._b.txt", b"\0")
    else:
        with tarfile.open(fileobj=sink, mode="w:gz") as archive:
            member = tarfile.TarInfo("./b.txt")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return sink.getvalue()


FORMS = {
    "plain": PLAIN.encode(),
    "windows.TXT": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "wide.txt": PLAIN.encode("utf-16"),
    "marked.csv": CSV.encode("utf-8-sig"),
    "titled.csv": f"My notes\n\nID;Text\n1;{ONE}\n\n2;{TWO}\n".encode(),
    "one_column.csv": f"text\n{PLAIN}".encode(),
    "a.tsv": f'id\ttext\n1\t"{ONE}"\n2\t{TWO}\n'.encode("utf-16"),
    "a.jsonl.gz": gzip.compress(JSONL.encode()),
    "piped": JSONL.encode(),
    "a.csv.xz": lzma.compress(CSV.encode()),
    "a.txt.bz2": bz2.compress(PLAIN.encode()),
    "a.zip": archived("zip"),
    "a.tar.gz": archived("tar"),
}
FAULTS = {
    "a.csv": (b"id,body\n1,Hi.\n", "no column is named 'text'"),
    "b.csv": (b"id,text\n1,Well, hi.\n", "row 2: more cells"),
    "a.jsonl": (b'{"text": "Hi."}\n{"text": 3}\n', "line 2"),
    "b.jsonl": (b'{"text": "Hi', "line 1"),
    "a.txt.gz": (gzip.compress(PLAIN.encode())[:-9], "cut short"),
    "a.zip": (b"Hi.", "damaged"),
    "a.txt": (b"\x89PNG\0", "not text"),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_text(tmp_path, name):
    (tmp_path / name).write_bytes(FORMS[name])
    assert "\n".join(filter(None, corpora.read_texts(str(tmp_path / name)))) == PLAIN


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named(tmp_path, name):
    data, message = FAULTS[name]
    (tmp_path / name).write_bytes(data)
    with pytest.raises(HiconError, match=f"{name}.*{message}"):
        list(corpora.read_texts(str(tmp_path / name)))


def test_tabbed_text_may_open_with_a_quotation(tmp_path):
    (tmp_path / "a.tsv").write_text('text\tid\n"Go," he said.\t1\n"Two\nlines."\t2\n')
    assert [*corpora.read_texts(str(tmp_path / "a.tsv"))] == ['"Go," he said.', "Two\nlines."]


@given(st.text("aB. \n", max_size=300))
def test_chunks_are_bounded_and_lose_nothing(text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(corpora, "CHUNK", 20)
        chunks = list(corpora._chunks(io.StringIO(text), "a"))
    assert "".join(chunks) == text and max(map(len, chunks)) <= 40
