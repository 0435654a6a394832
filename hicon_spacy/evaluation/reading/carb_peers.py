"""The outputs of other extractors, as CaRB stores them."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ...errors import HiconError
from .tuples import Extraction

Rows = Iterable[list[str]]
Found = Iterator[tuple[str, Extraction]]  # each with its sentence
CLAUSIE_FIELDS = 5


def read_peer(name: str, path: Path) -> Found:
    if name.lower() not in READERS:
        raise HiconError(f"No reader for the output of {name}; choose from {', '.join(READERS)}.")
    lines = path.read_text(encoding="utf8").splitlines()
    return READERS[name.lower()](line.strip().split("\t") for line in lines if line.strip())


def _text(field: str) -> str:
    """The words in "SimpleArgument(the cat,List([0, 7)))"."""
    return field.partition("(")[2].partition(",List(")[0]


def _openie4(rows: Rows) -> Found:
    for confidence, _, first, relation, second, sentence in rows:
        if first and relation and second:
            args = (_text(first), _text(second))
            yield sentence, Extraction(_text(relation), args, float(confidence))


def _openie5(rows: Rows) -> Found:
    for confidence, context, first, relation, rest, sentence in rows:
        if first and relation and rest:
            frame, subject, verb = map(_text, (context, first, relation))
            if not f"{subject} {verb}".startswith(frame):
                subject = f"{frame} {subject}"
            args = (subject, *map(_text, rest.split(");")))
            yield sentence, Extraction(verb, args, float(confidence))


def _clausie(rows: Rows) -> Found:
    sentence = ""
    for row in rows:
        if len(row) == 1:
            sentence = row[0]
        elif len(row) == CLAUSIE_FIELDS:
            first, relation, second = (field[1:-1] for field in row[1:-1])
            yield sentence, Extraction(relation, (first, second), float(row[-1]))


def _props(rows: Rows) -> Found:
    for confidence, sentence, relation, *labelled in rows:
        yield sentence, Extraction(relation, tuple(labelled[1::2]), float(confidence))


READERS: dict[str, Callable[[Rows], Found]] = {
    "openie4": _openie4,
    "openie5": _openie5,
    "clausie": _clausie,
    "props": _props,
}
