"""What `hicon annotate` and `hicon entails` print, for people and as JSON Lines."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Span

    from ..documents import Piece
    from ..entailing.checking import Result
    from ..inputs import Document
    from ..reading.events import Argument, Event

# Control characters in the text could drive the terminal.
BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def jsonl_part(piece: "Piece") -> dict[str, str]:
    """Held as JSON, which takes a fraction of the room that dicts do."""
    from ..documents import piece_dict

    return {name: json_line(records)[1:-2] for name, records in piece_dict(piece).items()}


def jsonl(document: "Document", parts: Iterable[dict[str, str]], version: str) -> Iterator[str]:
    joined: dict[str, list[str]] = defaultdict(list)
    for part in parts:
        for name, records in part.items():
            joined[name] += [records] if records else []
    start = {"id": document.id, "text": document.text, "columns": document.columns}
    yield json_line(start | {"pipeline": version})[:-2]
    yield from (f', "{name}": [{", ".join(own)}]' for name, own in joined.items())
    yield "}\n"


def json_line(value: object) -> str:
    return as_one_line(json.dumps(value, ensure_ascii=False, default=str)) + "\n"


def as_one_line(text: str) -> str:
    """Readers that split on any Unicode line break must still see one line."""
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


def table_part(piece: "Piece") -> str:
    parts = []
    for sentence in piece.doc.sents:
        if text := plain(sentence.text):
            rows = (f"  {label:<12} {plain(value)}\n" for label, value in _rows(sentence))
            parts.append(f"{text}\n{''.join(rows)}\n")
    return "".join(parts)


def table(document: "Document", parts: Iterable[str]) -> Iterator[str]:
    yield f"# {plain(document.id)}\n\n"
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
