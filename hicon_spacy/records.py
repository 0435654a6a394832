"""Where annotations live on a Doc: plain records in `user_data`, anchored on tokens.

spaCy shifts such keys in `Span.as_doc` and `Doc.from_docs`, but not the offsets inside the
values, and it lets a record land on a stranger. So offsets are characters from the anchor,
and a record carries a checksum of the text that it describes: where that text is gone, the
record is passed over.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, cast

from spacy.tokens import Doc, Span, Token

from .errors import HiconError

FORMAT = 1
Item = Sequence[Any]


def _key(kind: str, offset: int) -> tuple[str, str, int, None]:
    return ("._.", f"hicon_{kind}", offset, None)


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))


def _read(doc: Doc, kind: str, offset: int) -> Item | None:
    record = doc.user_data.get(_key(kind, offset))  # type: ignore[call-overload]
    if record is not None and record[0] != FORMAT:
        raise HiconError(f"This Doc was saved in format {record[0]}: upgrade en_hicon to read it.")
    return record


def clear(doc: Doc, kind: str) -> None:
    name = _key(kind, 0)[:2]
    for key in [key for key in doc.user_data if isinstance(key, tuple) and key[:2] == name]:
        del doc.user_data[key]


def is_stored(doc: Doc, kind: str) -> bool:
    return _key(kind, 0) in doc.user_data


def mark_stored(doc: Doc, kind: str) -> None:
    """Say that a component has run, even though it may have found nothing."""
    doc.user_data.setdefault(_key(kind, 0), [FORMAT, None, None, []])  # type: ignore[call-overload]


def store_on_token(token: Token, kind: str, value: Any) -> None:
    token.doc.user_data[_key(kind, token.idx)] = [FORMAT, token.text, None, value]  # type: ignore[index]


def read_token(token: Token, kind: str) -> Any:
    record = _read(token.doc, kind, token.idx)
    return record[3] if record and record[1] == token.text else None


class Anchor:
    """A sentence, as the origin of the offsets in its record."""

    def __init__(self, sentence: Span) -> None:
        self.sentence, self.doc, self.origin = sentence, sentence.doc, sentence.start_char

    def offset(self, token: Token) -> int:
        return token.idx - self.origin

    def bounds(self, span: Span) -> tuple[int, int]:
        return span.start_char - self.origin, span.end_char - self.origin

    def span(self, start: int, end: int) -> Span:
        # Expanding follows tokens that were merged since.
        span = self.doc.char_span(self.origin + start, self.origin + end, alignment_mode="expand")
        return cast(Span, span)

    def token(self, offset: int) -> Token:
        return self.span(offset, offset + 1)[0]


def store_sentences(doc: Doc, kind: str, sentences: Iterable[tuple[Span, list[Item]]]) -> None:
    """Replace the Doc's records of this kind. A sentence's items stand or fall together."""
    clear(doc, kind)
    for sentence, items in sentences:
        if items:
            text = sentence.text
            record = [FORMAT, len(text), _checksum(text), items]
            doc.user_data[_key(kind, sentence.start_char)] = record  # type: ignore[index]
    mark_stored(doc, kind)


def read_sentences(source: Doc | Span, kind: str) -> Iterator[tuple[Anchor, Sequence[Item]]]:
    """The records of the sentences that `source` touches."""
    doc = source.doc
    if isinstance(source, Doc):
        offsets = doc.to_array("IDX").tolist()
    else:
        first = source.start
        while 0 < first < len(doc) and not doc[first].is_sent_start:
            first -= 1
        offsets = [token.idx for token in doc[first : source.end]]
    for offset in offsets:
        if (record := _read(doc, kind, offset)) and record[3]:
            _, size, checksum, items = record
            sentence = doc.char_span(offset, offset + size, alignment_mode="expand")
            if sentence is not None and _checksum(sentence.text) == checksum:
                yield Anchor(sentence), items
