"""All that the picture shows of a Doc, as plain data that outlives a memory zone."""

from collections.abc import Iterator
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..documents import Piece, piece_dict
from ..reading.events import span_dict
from ..records import text_of

Record = dict[str, Any]


def annotation_of(source: Doc | Span) -> Record:
    """A line of `hicon annotate --format jsonl`, with each word's pyramid added."""
    records = piece_dict(Piece(source, 0))  # type: ignore[arg-type]
    return {"text": text_of(source.doc), **records, "words": list(_words(source))}


def _words(source: Doc | Span) -> Iterator[Record]:
    for name in _names(source):
        head = next((token for token in name if token._.concept), name[-1])
        concept, antecedent = head._.concept, head._.antecedent
        yield {
            **span_dict(name),
            "antecedent": antecedent.text if antecedent else None,
            "concept": concept.to_dict() if concept else None,
            "concepts": [[level.to_dict() for level in path] for path in head._.concepts],
        }


def _names(source: Doc | Span) -> list[Span]:
    """The words that have concepts. Those of one name share them, and count as one."""
    found: list[Span] = []
    for token in source:
        if token._.concepts:
            start = found.pop().start if found and _continues(found[-1], token) else token.i
            found.append(source.doc[start : token.i + 1])
    return found


def _continues(name: Span, token: Token) -> bool:
    is_joined = token.ent_iob_ == "I" or name[-1].dep_ == "compound"
    return name.end == token.i and is_joined and name[-1]._.concepts == token._.concepts
