"""Where annotations live on a Doc: plain records in `user_data`, anchored on tokens.

spaCy shifts such keys in `Span.as_doc` and `Doc.from_docs`, but not the offsets inside the
values, and it lets a record land on a stranger. So offsets are characters from the anchor,
and a record carries a checksum of the text that it describes: where that text is gone, the
record is passed over.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import Any, cast
from weakref import WeakKeyDictionary

import numpy as np
from spacy.tokens import Doc, Span, Token

from .errors import HiconError

FORMAT = 1
CONTEXT = 6  # tokens on each side
CHAR_BYTES = 4  # in UTF-32, which can be cut by offsets
Item = Sequence[Any]
# A sentence's offset, its text, and its items.
SentenceRecord = tuple[int, str, list[Item]]
_texts: WeakKeyDictionary[Doc, str] = WeakKeyDictionary()


def _key(kind: str, offset: int) -> tuple[str, str, int, None]:
    return ("._.", f"hicon_{kind}", offset, None)


def _fixed_width(text: str) -> bytes:
    return text.encode("utf-32-le", "replace")


def _checksum(text: str) -> int:
    return zlib.crc32(_fixed_width(text))


def remember_text(doc: Doc, text: str) -> None:
    """`doc.text` is slow, and not even retokenising changes it."""
    _texts[doc] = text


def text_of(doc: Doc) -> str:
    if not (text := _texts.get(doc)):
        text = _texts[doc] = doc.text
    return text


def _read(doc: Doc, kind: str, offset: int) -> Item | None:
    record = doc.user_data.get(_key(kind, offset))  # type: ignore[call-overload]
    if record is not None and record[0] != FORMAT:
        raise HiconError(f"This Doc was saved in format {record[0]}: upgrade en_hicon to read it.")
    return record


def records_of(doc: Doc, kind: str) -> dict[int, Item]:
    """By offset, unverified."""
    name, data = _key(kind, 0)[1], cast(Any, doc.user_data)
    return {key[2]: data[key] for key in data if type(key) is tuple and name in key}


def clear(doc: Doc, kind: str) -> None:
    for offset in records_of(doc, kind):
        del doc.user_data[_key(kind, offset)]  # type: ignore[arg-type]


def is_stored(doc: Doc, kind: str) -> bool:
    return _key(kind, 0) in doc.user_data or bool(records_of(doc, kind))


def _mark_stored(doc: Doc, kind: str) -> None:
    """Say that a component has run, even though it may have found nothing."""
    doc.user_data.setdefault(_key(kind, 0), [FORMAT, None, None, []])  # type: ignore[call-overload]


def store_tokens(doc: Doc, kind: str, values: Mapping[int, Any]) -> None:
    """Replace the Doc's records of this kind. Each vouches for the words around its token."""
    clear(doc, kind)
    if values:
        prefix, name, *_ = _key(kind, 0)
        table: Any = doc.to_array(["IDX", "LENGTH", "SENT_START"])
        starts, lengths, opens = table.astype(np.int64).T
        opens[0], tokens = 1, np.array([*values])
        bounds = np.concatenate([(opens == 1).nonzero()[0], [len(doc)]])
        sentences = bounds.searchsorted(tokens, "right")
        first = np.maximum(tokens - CONTEXT, bounds[sentences - 1])
        last = np.minimum(tokens + CONTEXT, bounds[sentences] - 1)
        offsets, ends = starts[tokens], starts[last] + lengths[last]
        extents = np.array([starts[first] - offsets, lengths[tokens], ends - offsets]).tolist()
        stretches = map(slice, *(CHAR_BYTES * np.array([starts[first], ends])).tolist())
        checksums = map(zlib.crc32, map(_fixed_width(text_of(doc)).__getitem__, stretches))
        keys = zip(repeat(prefix), repeat(name), offsets.tolist(), repeat(None))
        records = zip(repeat(FORMAT), zip(*extents, strict=True), checksums, values.values())
        cast(Any, doc.user_data).update(zip(keys, records, strict=True))
    _mark_stored(doc, kind)


def store_beside(
    doc: Doc, kind: str, others: Mapping[int, Item], values: Mapping[int, Any]
) -> None:
    """Like `store_tokens`, but by offset, for tokens whose `others` already vouch for them."""
    clear(doc, kind)
    prefix, name, *_ = _key(kind, 0)
    cast(Any, doc.user_data).update(
        {
            (prefix, name, offset, None): (FORMAT, other[1], other[2], value)
            for offset, value in values.items()
            if (other := others.get(offset))
        }
    )
    _mark_stored(doc, kind)


def read_token(token: Token, kind: str, *, verify: bool = True) -> Any:
    """Only a component that runs right after the writer may skip verifying."""
    record = _read(token.doc, kind, token.idx)
    if record is None or record[1] is None or record[1][1] != len(token):
        return None
    if verify:
        start, end = token.idx + record[1][0], token.idx + record[1][2]
        if _stretch(token.doc, start, end, record[2]) is None:
            return None
    return record[3]


def _stretch(doc: Doc, start: int, end: int, checksum: int) -> Span | None:
    """The tokens over these characters, if their text is still the same."""
    if start < 0 or _checksum(text_of(doc)[start:end]) != checksum:
        return None
    return doc.char_span(start, end, alignment_mode="expand")


class Anchor:
    """A sentence, as the origin of the offsets in its record."""

    def __init__(self, sentence: Span, origin: int) -> None:
        self.sentence, self.doc, self.origin = sentence, sentence.doc, origin

    def span(self, start: int, end: int) -> Span:
        # Expanding follows tokens that were merged since.
        span = self.doc.char_span(self.origin + start, self.origin + end, alignment_mode="expand")
        return cast(Span, span)

    def token(self, offset: int) -> Token:
        return self.span(offset, offset + 1)[0]

    def far_span(self, item: Item | None) -> Span | None:
        """What a `far_item` points to, if the Doc still has it."""
        if item is None:
            return None
        start = self.origin + item[0]
        return _stretch(self.doc, start, start + item[1], item[2])


def far_item(offset: int, text: str) -> Item:
    """Points to words that may lie outside the sentence, and so be cut off from it."""
    return [offset, len(text), _checksum(text)]


def stored_items(doc: Doc, kind: str, offset: int, text: str) -> Sequence[Item]:
    """The items of the sentence that has this offset and text."""
    record = _read(doc, kind, offset)
    return record[3] if record and record[2] == _checksum(text) else ()


def own_sentences(doc: Doc, kind: str) -> list[SentenceRecord]:
    """Like `read_sentences`, without looking up any token."""
    text = text_of(doc)
    records = ((at, cast(Item, _read(doc, kind, at))) for at in sorted(records_of(doc, kind)))
    return [
        (offset, own, list(items))
        for offset, (_, size, checksum, items) in records
        if items and _checksum(own := text[offset : offset + size]) == checksum
    ]


def store_sentences(doc: Doc, kind: str, sentences: Iterable[SentenceRecord]) -> None:
    """Replace the Doc's records of this kind. A sentence's items stand or fall together."""
    clear(doc, kind)
    for offset, text, items in sentences:
        if items:
            doc.user_data[_key(kind, offset)] = [FORMAT, len(text), _checksum(text), items]  # type: ignore[index]
    _mark_stored(doc, kind)


def read_sentences(source: Doc | Span, kind: str) -> Iterator[tuple[Anchor, Sequence[Item]]]:
    """The records of the sentences that `source` touches."""
    doc = source.doc
    if isinstance(source, Doc):
        offsets = sorted(records_of(doc, kind).keys() & doc.to_array("IDX").tolist())
    else:
        first = source.start
        while 0 < first < len(doc) and not doc[first].is_sent_start:
            first -= 1
        offsets = [token.idx for token in doc[first : source.end]]
    for offset in offsets:
        if (record := _read(doc, kind, offset)) and record[3]:
            _, size, checksum, items = record
            if sentence := _stretch(doc, offset, offset + size, checksum):
                yield Anchor(sentence, offset), items
