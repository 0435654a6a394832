"""What `hicon annotate` and `hicon entails` print, for people and as JSON Lines."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Span

    from ..documents import Piece
    from ..entailing.checking import Result
    from ..inputs import Document
    from ..reading.events import Argument, Event

# Control characters in the text could drive the terminal.
BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
BLOCK = 1 << 18
_encode = json.JSONEncoder(ensure_ascii=False, default=str).encode


def jsonl_part(piece: "Piece") -> dict[str, bytes]:
    """Held as JSON, which takes a fraction of the room that dicts do."""
    from ..documents import piece_dict

    return {name: _json(records)[1:-1] for name, records in piece_dict(piece).items()}


def jsonl(document: "Document", parts: Iterable[dict[str, bytes]], version: str) -> Iterator[bytes]:
    """A line is many times the size of its text, so the lists of a long one wait on disk."""
    with ExitStack() as stack:
        lists: dict[str, IO[bytes]] = defaultdict(
            lambda: stack.enter_context(SpooledTemporaryFile(BLOCK))
        )
        for name, records in (item for part in parts for item in part.items()):
            file = lists[name]
            file.write(b", " + records if records and file.tell() else records)
        yield from _opening(document, version)
        for name, file in lists.items():
            yield f', "{name}": ['.encode()
            file.seek(0)
            yield from iter(partial(file.read, BLOCK), b"")
            yield b"]"
    yield b"}\n"


def _opening(document: "Document", version: str) -> Iterator[bytes]:
    yield b'{"id": %s, "text": "' % _json(document.id)
    for start in range(0, len(document.text), BLOCK):
        yield _json(document.text[start : start + BLOCK])[1:-1]
    yield b'", "columns": %s, "pipeline": %s' % (_json(document.columns), _json(version))


def _json(value: object) -> bytes:
    return json_line(value)[:-1].encode(errors="replace")


def json_line(value: object) -> str:
    return as_one_line(_encode(value)) + "\n"


def as_one_line(text: str) -> str:
    """Readers that split on any Unicode line break must still see one line."""
    if text.isascii() and "\x7f" not in text:
        return text
    return re.sub("[\x7f-\x9f\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", text)


def verdict_lines(result: "Result") -> Iterator[str]:
    pair, verdict, agrees = result
    if pair.id:
        yield f"# {plain(pair.id)}\n{plain(pair.premise)}\n{plain(pair.hypothesis)}\n"
    labelled = "" if agrees is None else f", but labelled {plain(str(pair.label))}"
    yield f"{verdict.label} {verdict.score:.2f}{labelled}\n"
    yield from (f"  {plain(step)}\n" for step in verdict.steps)
    if pair.id:
        yield "\n"


def table_part(piece: "Piece") -> bytes:
    parts = []
    for sentence in piece.doc.sents:
        if text := plain(sentence.text):
            rows = (f"  {label:<12} {plain(value)}\n" for label, value in _rows(sentence))
            parts.append(f"{text}\n{''.join(rows)}\n")
    return "".join(parts).encode(errors="replace")


def table(document: "Document", parts: Iterable[bytes]) -> Iterator[bytes]:
    yield f"# {plain(document.id)}\n\n".encode(errors="replace")
    yield from parts


def _rows(sentence: "Span") -> Iterator[tuple[str, str]]:
    if len(clauses := sentence._.clauses) > 1:
        yield from (("clause", clause.text) for clause in clauses)
    for event in sentence._.events:
        label = "event" if event.status == "asserted" else event.status
        yield label, f"{event.lemma}({', '.join(map(_argument, event.args))}){_claim(event)}"
    for entailment in sentence._.entailments:
        yield (
            f"{entailment.kind} {entailment.score:.2f}",
            f"{entailment.text} [{'; '.join(entailment.steps)}]",
        )


def _claim(event: "Event") -> str:
    source = event.claimant.text if event.claimant else "someone"
    return f" [for {source}: {event.claimed}]" if event.claimed else ""


def _argument(argument: "Argument") -> str:
    concept = argument.head._.concept
    return f"{argument.role}: {argument.span.text}" + (f" = {concept}" if concept else "")


def plain(text: str) -> str:
    return BLANKS.sub(" ", text).strip()
