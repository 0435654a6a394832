"""Reading a corpus as a stream of texts, in bounded memory: plain, JSONL, CSV, and archives."""

import codecs
import csv
import io
import json
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path, PurePath
from typing import IO, Any

from smart_open.compression import compression_wrapper

from .errors import HiconError
from .files import not_text

PLAIN, RECORDS, TABLES = {".txt", ".text", ".md"}, {".jsonl", ".ndjson"}, {".csv", ".tsv"}
ARCHIVES = {".tar", ".tgz", ".zip"}
SUFFIXES = PLAIN | RECORDS | TABLES | ARCHIVES
COMPRESSED = {".gz", ".bz2", ".xz"}
STANDARD_INPUT = "-"
CHUNK, LONGEST_RECORD, FIRST_ROWS = 1_000_000, 20_000_000, 50
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Where a chunk may end, best first. Each finds the last such place.
ENDS = [
    re.compile(rf".*{end}", re.DOTALL)
    for end in (r"\n\n", r"[.!?][\"”’']?\n", r"[.!?]\s(?=[A-Z])", r"\s", ".")
]
DAMAGE = (EOFError, OSError, UnicodeError, lzma.LZMAError, zlib.error)
AS_WINDOWS = "hicon.cp1252"


def _as_windows(error: Any) -> tuple[str, int]:
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(AS_WINDOWS, _as_windows)


def form_of(name: str) -> str:
    """The suffix that tells the format: ".csv" for "a.CSV.gz"."""
    path = PurePath(name.lower())
    return (path.with_suffix("") if path.suffix in COMPRESSED else path).suffix


def is_corpus_file(name: str) -> bool:
    is_hidden = any(part.startswith(".") and part != ".." for part in PurePath(name).parts)
    return form_of(name) in SUFFIXES and not is_hidden


def read_texts(name: str) -> Iterator[str]:
    """Each record of a file, or its plain text in large chunks."""
    is_piped = name == STANDARD_INPUT
    try:
        with open(0 if is_piped else name, "rb", closefd=not is_piped) as file:
            if form_of(name) in ARCHIVES:
                yield from _from_archive(file, name)
            else:
                yield from _from_file(file, name)
    except (*DAMAGE, tarfile.TarError, zipfile.BadZipFile) as error:
        fault = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
        raise HiconError(f"{name}: {fault}.") from error


def _from_archive(file: IO[bytes], name: str) -> Iterator[str]:
    for member, stream in _members(file, name):
        if is_corpus_file(member) and form_of(member) not in ARCHIVES:
            yield from _from_file(stream, str(Path(name, member.lstrip("/"))))


def _members(file: IO[bytes], name: str) -> Iterator[tuple[str, IO[bytes]]]:
    if form_of(name) == ".zip":
        with zipfile.ZipFile(file) as zipped:
            for member in sorted(zipped.namelist()):
                try:
                    yield member, zipped.open(member)
                except RuntimeError as error:  # a password, or an unknown compression
                    raise HiconError(f"{name}: {error}.") from error
        return
    with tarfile.open(fileobj=file) as archive:
        while entry := archive.next():
            if entry.isfile() and (stream := archive.extractfile(entry)):
                yield entry.name, stream
            archive.members.clear()  # type: ignore[attr-defined]  # or it lists them all


def _from_file(file: IO[bytes], name: str) -> Iterator[str]:
    is_compressed = PurePath(name.lower()).suffix in COMPRESSED
    binary: Any = compression_wrapper(file, "rb", filename=name) if is_compressed else file
    start = binary.peek(CHUNK)
    marked = (own for mark, own in BYTE_ORDER_MARKS.items() if start.startswith(mark))
    text = io.TextIOWrapper(binary, next(marked, "utf-8-sig"), errors=AS_WINDOWS)
    form = form_of(name)
    if form in RECORDS or (form not in SUFFIXES and start.lstrip().startswith(b'{"')):
        yield from _records(_lines(text, name), name)
    elif form in TABLES:
        yield from _cells(_lines(text, name), name)
    else:
        yield from _chunks(text, name)


def _checked(text: str, name: str) -> str:
    if "\0" in text:
        raise not_text(name)
    return text


def _chunks(text: IO[str], name: str) -> Iterator[str]:
    rest = ""
    while len(rest := rest + _checked(text.read(CHUNK), name)) >= CHUNK:
        end = next(filter(None, (own.match(rest, len(rest) // 2) for own in ENDS))).end()
        yield rest[:end]
        rest = rest[end:]
    yield rest


def _lines(text: IO[str], name: str) -> Iterator[str]:
    while line := text.readline(LONGEST_RECORD + 1):
        if len(line) > LONGEST_RECORD:
            raise HiconError(
                f"{name}: a record is past the limit of {LONGEST_RECORD:,} characters."
            )
        yield _checked(line, name)


def _records(lines: Iterator[str], name: str) -> Iterator[str]:
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            if isinstance(record, dict):
                record = record.get("text") or {k.lower(): v for k, v in record.items()}["text"]
            if not isinstance(record, str | None):
                raise TypeError("it is not a string")
        except (KeyError, TypeError, ValueError, RecursionError) as error:
            fault = "it has none" if isinstance(error, KeyError) else error
            raise HiconError(
                f"{name}: each record needs a 'text' field (line {number}: {fault})."
            ) from error
        yield record or ""


def _cells(lines: Iterator[str], name: str) -> Iterator[str]:
    """The column "text", whatever its letter case and separator, and whatever is above it."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_RECORD))
    headers = (
        (number, separator, [cell.strip().lower() for cell in cells])
        for number, line in enumerate(islice(lines, FIRST_ROWS), start=1)
        for separator in sorted(",\t;", key=lambda own: -line.count(own))
        for cells in csv.reader([line], delimiter=separator)
    )
    above, separator, header = next((h for h in headers if "text" in h[2]), (0, "", []))
    if not header:
        raise HiconError(f"{name}: no column is named 'text'. Put that name in the header.")
    column = header.index("text")
    # Tab-separated text is seldom quoted, and may well start with a quotation mark.
    rows = _tabbed(lines) if separator == "\t" else csv.reader(lines, delimiter=separator)
    try:
        for number, row in enumerate(rows, start=above + 1):
            if len(header) == 1:
                yield separator.join(row)
            elif any(row[len(header) :]):
                raise HiconError(
                    f"{name}, row {number}: more cells than the header has. "
                    f"Put quotes around a cell that holds {separator!r}."
                )
            else:
                yield from row[column : column + 1]
    except csv.Error as error:
        raise HiconError(f"{name}: {error}. Check its quotes.") from error


def _tabbed(lines: Iterator[str]) -> Iterator[list[str]]:
    for line in lines:
        cells = line.rstrip("\n").split("\t")
        is_quoted = any(re.fullmatch(r'"(?:[^"]|"")*+"?', cell) for cell in cells)
        yield next(csv.reader(chain([line], lines), delimiter="\t")) if is_quoted else cells
