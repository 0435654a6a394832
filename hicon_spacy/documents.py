"""Annotating documents of any length, a piece at a time."""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from spacy.language import Language
from spacy.tokens import Doc

from .inputs import Document
from .inputs.cutting import cut
from .running.batching import batches
from .running.collector import collector_paused
from .running.workers import in_order

Result = TypeVar("Result")
Context = TypeVar("Context")
# About one batch of the components. Its garbage is collected before the next begins.
BATCH_CHARACTERS = 25_000
# Until the vocabulary has this many strings it keeps what it meets, which is mostly common words.
KEPT_STRINGS = 100_000


class Piece(NamedTuple):
    doc: Doc
    offset: int  # in characters, from the start of the document


class _Cutting(NamedTuple):
    number: int  # of the document, since two may be equal
    document: Document
    offset: int
    text: str


def annotate(
    nlp: Language, documents: Iterable[Document]
) -> Iterator[tuple[Document, Iterator[Piece]]]:
    """Each document with its annotated pieces, which must be read before the next document."""
    texts = ((own.text, own) for own in _cuttings(documents))
    return _by_document((c, Piece(doc, c.offset)) for doc, c in nlp.pipe(texts, as_tuples=True))


def read_annotated(
    nlp: Language,
    documents: Iterable[Document],
    read: Callable[[Piece], Result],
    *,
    n_process: int = 1,
    on_progress: Callable[[int], object] | None = None,
) -> Iterator[tuple[Document, Iterator[Result]]]:
    """Like `annotate`, with what `read` makes of each piece: plain data, as the Doc is not kept.

    Memory stays flat whatever the words. The batches, and so the results, are the same for any
    number of processes. `on_progress` is told of the characters that are done.
    """
    groups = batches(_cuttings(documents), lambda own: len(own.text), BATCH_CHARACTERS)
    tasks = ((group, [(own.text, own.offset) for own in group]) for group in groups)

    def results() -> Iterator[tuple[_Cutting, Result]]:
        for group, found in in_order(partial(_read_batch, nlp, read), tasks, n_process):
            if on_progress:
                on_progress(sum(len(own.text) for own in group))
            yield from zip(group, found, strict=True)

    return _by_document(results())


def bounded_vocabulary(nlp: Language) -> AbstractContextManager[Any]:
    """No Doc that is made inside may be used outside."""
    return nlp.memory_zone() if len(nlp.vocab.strings) > KEPT_STRINGS else nullcontext()


def passing_docs(
    nlp: Language, texts: Iterable[tuple[str, Context]], *, disable: Collection[str] = ()
) -> closing[Generator[tuple[Doc, Context], None, None]]:
    """`nlp.pipe` in flat memory, for a `with` block. A Doc is void once the next is drawn."""

    def docs() -> Generator[tuple[Doc, Context], None, None]:
        for batch in batches(texts, lambda own: len(own[0]), BATCH_CHARACTERS):
            with bounded_vocabulary(nlp), collector_paused():
                yield from nlp.pipe(batch, as_tuples=True, disable=disable)

    return closing(docs())


def made_by(nlp: Language, factories: Collection[str]) -> list[str]:
    """The names of the active components that come from these factories."""
    return [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).factory in factories]


def _read_batch(
    nlp: Language, read: Callable[[Piece], Result], texts: Sequence[tuple[str, int]]
) -> list[Result]:
    with passing_docs(nlp, texts) as docs:
        return [read(Piece(*pair)) for pair in docs]


def _cuttings(documents: Iterable[Document]) -> Iterator[_Cutting]:
    for number, document in enumerate(documents):
        yield from (_Cutting(number, document, *piece) for piece in cut(document.text))


def _by_document(
    results: Iterable[tuple[_Cutting, Result]],
) -> Iterator[tuple[Document, Iterator[Result]]]:
    for (_, document), own in groupby(results, key=lambda pair: pair[0][:2]):
        yield document, (result for _, result in own)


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
    if piece.offset:
        _shift(records, piece.offset)
    return records


def _shift(value: Any, offset: int) -> None:
    if isinstance(value, dict) and "start" in value:
        value["start"] += offset
        value["end"] += offset
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, (dict, list)):
            _shift(inner, offset)
