"""Opening a file, standard input, or each member of an archive, whatever its compression."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar
from unicodedata import normalize

from ..errors import HiconError
from ..storage.files import as_text, not_text, text_stream
from .finding import (
    FORMS,
    KNOWN,
    STANDARD_INPUT,
    Form,
    Names,
    files_in,
    is_hidden,
    is_known,
    report_skipped,
    suffix_of,
)

Item = TypeVar("Item")
OnFault = Callable[[HiconError], object]
LONGEST_DOCUMENT, LONGEST_RECORD = 100_000_000, 20_000_000  # in characters
LARGEST_FILE, LARGEST_UNPACKED = 500_000_000, 2_000_000_000  # in bytes, of what is read whole
START = 1 << 16
DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
DAMAGE = (EOFError, OSError, lzma.LZMAError, zlib.error, tarfile.TarError, zipfile.BadZipFile)
# Read as text, these would give nonsense.
OTHER_FORMS = {".doc", ".eml", ".epub", ".ods", ".odt", ".pptx", ".rtf", ".xls", ".xml"}
BINARY = re.compile("[\0-\x08\x0e-\x1a]")
# JSON can hold what text cannot.
ODD_SPACES = re.compile("[\0\ud800-\udfff\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\ufeff]")


def plain_spaces(text: str) -> str:
    return ODD_SPACES.sub(" ", text)


def normalised(text: str) -> str:
    """Word processors and macOS write the same text in ways that the tokenizer does not know."""
    return normalize("NFC", plain_spaces(text))


class Source(NamedTuple):
    name: str
    stream: io.BufferedReader

    @property
    def form(self) -> Form | None:
        return FORMS.get(suffix_of(self.name))

    def start(self) -> bytes:
        """The first bytes, which stay unread."""
        return self.stream.peek(START)[:START]

    def text_start(self) -> str:
        return as_text(self.start())

    def _decoded(self) -> IO[str]:
        """A stray NUL, as fixed-width exports leave, makes no binary file."""
        start = self.text_start()
        has_controls = "\0" in start and len(BINARY.findall(start)) > len(start) / 32
        # Any bytes can pass for UTF-16 that has no byte-order mark, but not for English in it.
        is_unmarked = b"\0" in self.start()[:2]
        if has_controls or (
            is_unmarked and len(start.encode("ascii", "ignore")) < len(start) * 0.6
        ):
            raise not_text(self.name)
        return text_stream(self.stream)

    def blocks(self, size: int) -> Iterator[str]:
        return iter(partial(self._decoded().read, size), "")

    def text(self) -> str:
        blocks, size = [], 0
        for block in self.blocks(START):
            blocks.append(block)
            if (size := size + len(block)) > LONGEST_DOCUMENT:
                raise HiconError(
                    f"{self.name}: larger than the limit of {LONGEST_DOCUMENT:,} characters for "
                    "one document. Split it, or read plain text with --lines."
                )
        return "".join(blocks)

    def lines(self) -> Iterator[str]:
        text, number = self._decoded(), 0
        while line := text.readline(LONGEST_RECORD + 1):
            number += 1
            if len(line) > LONGEST_RECORD:
                raise HiconError(
                    f"{self.name}, line {number}: past the limit of {LONGEST_RECORD:,} characters. "
                    "The rest of the file was not read."
                )
            yield line.removeprefix("\ufeff")  # files that were joined keep their marks

    def whole(self) -> IO[bytes]:
        """For a library that needs to seek."""
        is_file = isinstance(self.stream.raw, io.FileIO) and self.stream.seekable()
        whole = self.stream if is_file else io.BytesIO(self.stream.read(LARGEST_FILE + 1))
        if whole.seek(0, io.SEEK_END) > LARGEST_FILE:
            raise HiconError(
                f"{self.name}: larger than the limit of {LARGEST_FILE // 10**6} MB. Split it."
            )
        if zipfile.is_zipfile(whole):
            with zipfile.ZipFile(whole) as zipped:
                if sum(member.file_size for member in zipped.infolist()) > LARGEST_UNPACKED:
                    limit = f"{LARGEST_UNPACKED // 10**9} GB"
                    raise HiconError(f"{self.name}: unpacks past the limit of {limit}. Split it.")
        whole.seek(0)
        return whole


def raise_fault(error: HiconError) -> None:
    raise error


def read_each(
    names: Names, read: Callable[[Source], Iterator[Item]], on_fault: OnFault
) -> Iterator[Item]:
    """What `read` finds in each file. A fault ends only the file that it is in."""
    for name in files_in(names):
        with _faults_of(name, on_fault), _opened(name) as file:
            if suffix_of(name) in OTHER_FORMS:
                raise HiconError(f"{name}: save it in one of these formats first: {KNOWN}.")
            if FORMS.get(suffix_of(name)) in (Form.zip, Form.tar):
                yield from _from_archive(name, file, read, on_fault)
            else:
                yield from read(_source(name, file))


@contextmanager
def opened_source(name: str) -> Iterator[Source]:
    with _faults_of(name, raise_fault), _opened(name) as file:
        yield _source(name, file)


def read_text(name: str) -> str:
    """A whole file as it stands, whatever its suffix."""
    with opened_source(name) as source:
        return normalised(source.text())


@contextmanager
def damage_named(name: str, kind: str) -> Iterator[None]:
    """Around a library that has no one error for a file that it cannot read."""
    try:
        yield
    except HiconError:
        raise
    except Exception as error:
        raise HiconError(f"{name}: not {kind}, or damaged, or locked ({error}).") from error


@contextmanager
def _faults_of(name: str, on_fault: OnFault) -> Iterator[None]:
    try:
        yield
    except HiconError as error:
        on_fault(error)
    except IsADirectoryError:
        on_fault(HiconError(f"{name}: a folder, with no files to read ({KNOWN})."))
    except DAMAGE as error:
        cause = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
        on_fault(HiconError(f"{name}: {cause}."))


def _opened(name: str) -> Any:
    is_piped = name == STANDARD_INPUT
    return open(0 if is_piped else name, "rb", START, closefd=not is_piped)


def _source(name: str, file: Any) -> Source:
    stream = file if isinstance(file, io.BufferedReader) else io.BufferedReader(file, START)
    for mark, decompressed in DECOMPRESSORS.items():
        if re.match(mark, stream.peek(START)):
            return Source(name, io.BufferedReader(decompressed(stream), START))
    return Source(name, stream)


def _from_archive(
    name: str, file: IO[bytes], read: Callable[[Source], Iterator[Item]], on_fault: OnFault
) -> Iterator[Item]:
    skipped, is_empty = [], True
    for member, opened in _members(name, file):
        if is_hidden(member):
            continue
        if not is_known(member) or FORMS.get(suffix_of(member)) in (Form.zip, Form.tar):
            skipped.append(member)
            continue
        inner, is_empty = str(Path(name, member.lstrip("/"))), False
        with _faults_of(inner, on_fault):
            with damage_named(inner, "a file"):
                stream = io.BufferedReader(opened(), START)
            yield from read(_source(inner, stream))
    if is_empty:
        raise HiconError(f"{name}: an archive with no files to read ({KNOWN}).")
    report_skipped(name, skipped)


def _members(name: str, file: IO[bytes]) -> Iterator[tuple[str, Callable[[], Any]]]:
    if FORMS[suffix_of(name)] is Form.zip:
        with zipfile.ZipFile(file) as zipped:
            for member in sorted(own for own in zipped.namelist() if not own.endswith("/")):
                yield member, partial(zipped.open, member)
        return
    with tarfile.open(fileobj=file) as archive:
        while entry := archive.next():
            if entry.isfile():
                yield entry.name, partial(archive.extractfile, entry)
            archive.members.clear()  # type: ignore[attr-defined]  # or it lists them all
