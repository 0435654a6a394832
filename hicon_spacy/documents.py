"""Users' documents: reading them, and annotating them a piece at a time."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple
from unicodedata import normalize

from spacy.language import Language
from spacy.tokens import Doc

from .errors import HiconError
from .files import decode

MAX_BYTES = 100_000_000
PIECE_SIZE, LONGEST_PIECE = 2_000, 20_000
# Where to cut, best first: between paragraphs, after a sentence that ends its line, and so on.
CUTS = [
    re.compile(cut) for cut in (r"\n\s*\n", r"[.!?][\"”’']?\n\s*", r"[.!?]\s+(?=[A-Z])", r"\s+")
]
OPENING_QUOTE = re.compile(r'“|(?<![^\s(\[])"(?=\S)')


class Document(NamedTuple):
    id: str
    text: str


class Piece(NamedTuple):
    doc: Doc
    offset: int  # in characters, from the start of the document


def read_documents(name: str, *, by_line: bool) -> list[Document]:
    """A file, or standard input for "-", as one document or as one a line."""
    try:
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        hint = " Name the files in it." if isinstance(error, IsADirectoryError) else ""
        raise HiconError(f"{name}: {error.strerror}.{hint}") from error
    if len(data) > MAX_BYTES:
        raise HiconError(f"{name}: larger than the limit of {MAX_BYTES // 10**6} MB. Split it.")
    text = normalised(decode(data, name))
    if not by_line:
        return [Document(name, text)]
    lines = enumerate(text.split("\n"), start=1)
    return [Document(f"{name}:{number}", line) for number, line in lines if line.strip()]


def normalised(text: str) -> str:
    """Word processors and macOS write the same text in ways that the tokenizer does not know."""
    return normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")


def cut(text: str) -> Iterator[tuple[int, str]]:
    """Pieces with their offsets. Small pieces keep memory flat, however long the text."""
    start = 0
    while len(text) - start > PIECE_SIZE:
        limit = start + LONGEST_PIECE
        cuts = CUTS if limit < len(text) else CUTS[:1]
        matches = (m for own in cuts for m in own.finditer(text, start + PIECE_SIZE, limit))
        safe = (m for m in matches if m.re is CUTS[0] or _is_outside_quotes(text[start : m.end()]))
        match = next(safe, None) or (cuts[-1].search(text, start + PIECE_SIZE, limit))
        end = match.end() if match else limit
        if end >= len(text):
            break
        yield start, text[start:end]
        start = end
    yield start, text[start:]


def _is_outside_quotes(before: str) -> bool:
    """Cut inside a quotation, the rest of it would read as the writer's own words."""
    paragraph = before.rpartition("\n\n")[2]
    last = max(paragraph.rfind(mark) for mark in '"“”')
    return last < 0 or not OPENING_QUOTE.match(paragraph, last)


def annotate(
    nlp: Language, documents: Iterable[Document]
) -> Iterator[tuple[Document, Iterator[Piece]]]:
    """Each document with its annotated pieces, which must be read before the next document."""
    texts = (
        (text, (number, document, offset))
        for number, document in enumerate(documents)
        for offset, text in cut(document.text)
    )
    annotated = nlp.pipe(texts, as_tuples=True)
    for (_, document), pieces in groupby(annotated, key=lambda pair: pair[1][:2]):
        yield document, (Piece(doc, context[2]) for doc, context in pieces)


def piece_dict(piece: Piece) -> dict[str, list[Any]]:
    """The piece's annotations, with offsets into its document."""
    doc = piece.doc
    records = {
        "sentences": [
            {"start": s.start_char, "end": s.end_char} for s in doc.sents if s.text.strip()
        ],
        **{
            name: [own.to_dict() for own in doc._.get(name)]
            for name in ("clauses", "events", "entailments")
        },
    }
    _shift(records, piece.offset)
    return records


def _shift(value: Any, offset: int) -> None:
    if isinstance(value, dict) and "start" in value:
        value["start"] += offset
        value["end"] += offset
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, dict | list):
            _shift(inner, offset)
