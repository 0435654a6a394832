"""What `hicon annotate` prints for one document."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from spacy.tokens import Span

from ..documents import Document, Piece, piece_dict
from ..reading.events import Argument, Event

# Control characters in the text could drive the terminal.
BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def jsonl(document: Document, pieces: Iterable[Piece]) -> Iterator[str]:
    # Held as JSON, which takes a fraction of the room that dicts do.
    parts: dict[str, list[str]] = defaultdict(list)
    for piece in pieces:
        for name, records in piece_dict(piece).items():
            parts[name] += [json.dumps(records, ensure_ascii=False)[1:-1]] if records else []
    # Readers that split on any Unicode line break must still see one line.
    yield as_one_line(json.dumps(document._asdict(), ensure_ascii=False)[:-1])
    for name, records_json in parts.items():
        yield as_one_line(f', "{name}": [{", ".join(records_json)}]')
    yield "}\n"


def as_one_line(text: str) -> str:
    return re.sub("[\x85\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", text)


def table(document: Document, pieces: Iterable[Piece]) -> Iterator[str]:
    yield f"# {plain(document.id)}\n\n"
    for piece in pieces:
        for sentence in piece.doc.sents:
            if text := plain(sentence.text):
                rows = (f"  {label:<12} {plain(value)}\n" for label, value in _rows(sentence))
                yield f"{text}\n{''.join(rows)}\n"


def _rows(sentence: Span) -> Iterator[tuple[str, str]]:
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


def _claim(event: Event) -> str:
    source = event.claimant.text if event.claimant else "someone"
    return f" [for {source}: {event.claimed}]" if event.claimed else ""


def _argument(argument: Argument) -> str:
    concept = argument.head._.concept
    return f"{argument.role}: {argument.span.text}" + (f" = {concept}" if concept else "")


def plain(text: str) -> str:
    return BLANKS.sub(" ", text).strip()
