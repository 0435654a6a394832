"""All that the picture shows of a Doc, as plain data that outlives a memory zone."""

from collections.abc import Iterable, Iterator
from typing import Any

from spacy.tokens import Doc, Span, Token

from ..documents import Piece, piece_dict

Record = dict[str, Any]


def annotation_of(text: str, pieces: Iterable[Piece]) -> Record:
    """A line of `hicon annotate --format jsonl`, with each word's pyramid added."""
    found: Record = {"text": text}
    for piece in pieces:
        for name, records in (piece_dict(piece) | {"words": _words(piece)}).items():
            found.setdefault(name, []).extend(records)
    return found


def _words(piece: Piece) -> Iterator[Record]:
    for name in _names(piece.doc):
        head = next((token for token in name if token._.concept), name[-1])
        concept, antecedent = head._.concept, head._.antecedent
        yield {
            "text": name.text,
            "start": piece.offset + name.start_char,
            "end": piece.offset + name.end_char,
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
