"""Adding documents to an index: the new pieces are read in batches, and each batch is committed."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
from spacy.language import Language

from ..errors import HiconError
from ..inputs import Document, OnFault, files_in, read_documents
from ..inputs.cutting import cut
from ..inputs.finding import STANDARD_INPUT, Name
from ..inputs.opening import normalised, raise_fault
from ..running.batching import batches
from ..running.workers import in_order
from .catalog import Catalog, Key, digest, opened_catalog
from .provenance import blank_manifest, check_adding
from .rows import Piece, RowReader
from .segments import merge, mergeable, write_segment

Item = Name | Document | tuple[str, str]
# A kill loses this much work in each process: a few seconds.
BATCH_CHARACTERS = 200_000


@dataclass
class Added:
    documents: int = 0  # new or changed
    unchanged: int = 0  # documents that the index had
    sentences: int = 0  # read in this run
    outdated: int = 0  # passages that a changed file no longer has

    def __str__(self) -> str:
        counts = {
            "documents added": self.documents,
            "sentences read": self.sentences,
            "documents already there": self.unchanged,
            "outdated passages removed": self.outdated,
        }
        shown = (f"{name}: {n:,}" for name, n in counts.items() if n or name == "documents added")
        return ", ".join(shown)


@dataclass
class Adder:
    folder: Path
    nlp: Language
    reading: dict[str, Any]  # options of `read_documents`
    on_fault: OnFault | None

    def __post_init__(self) -> None:
        self.added = Added()

    def add(
        self, items: Iterable[Item], n_process: int, on_batch: Callable[[Added], None]
    ) -> Added:
        blank = blank_manifest(self.nlp)
        with opened_catalog(self.folder, blank) as catalog:
            manifest = catalog.manifest
            check_adding(self.folder, manifest.pipeline, blank.pipeline)
            catalog.commit()
            new = self._new_pieces(catalog, items)
            groups = batches(new, lambda own: len(own[1].text), BATCH_CHARACTERS)
            tasks = ((group, [piece for _, piece in group]) for group in groups)
            try:
                for group, rows in in_order(RowReader(self.nlp), tasks, n_process):
                    write_segment(self.folder, manifest, rows)
                    catalog.enter((piece.number, key) for key, piece in group)
                    catalog.commit()
                    while segments := mergeable(manifest):
                        merge(self.folder, manifest, segments)
                        catalog.commit()
                    self.added.sentences += rows.sentences
                    on_batch(self.added)
            except duckdb.Error as error:
                raise HiconError(f"{self.folder}: {error}") from error
            self.added.outdated = catalog.drop_outdated()
            catalog.commit()
        return self.added

    def _new_pieces(self, catalog: Catalog, items: Iterable[Item]) -> Iterator[tuple[Key, Piece]]:
        for source, name, document in self._documents(catalog, items):
            is_new, place = False, document.id.removeprefix(name)
            for offset, text in cut(document.text):
                content = digest(offset, text)
                key = Key(source, digest(place, content), digest(document.id, content))
                if text.strip() and catalog.is_new(key):
                    is_new = True
                    catalog.last_piece += 1
                    yield key, Piece(catalog.last_piece, _writable(document.id), offset, text)
            self.added.documents += is_new
            self.added.unchanged += not is_new and bool(document.text.strip())

    def _documents(
        self, catalog: Catalog, items: Iterable[Item]
    ) -> Iterator[tuple[bytes, str, Document]]:
        """Each with its source, and that source's name where the id may start with it."""
        for item in items:
            if isinstance(item, str | os.PathLike):
                for name in files_in(item):
                    yield from self._in_file(catalog, name)
            else:
                document = _as_document(item)
                source = digest("document", document.place, document.id)
                if not document.place.startswith(STANDARD_INPUT):
                    catalog.note_read_whole(source)
                yield source, "", document

    def _in_file(self, catalog: Catalog, name: str) -> Iterator[tuple[bytes, str, Document]]:
        """A pipe has other text each time, so it never replaces what it gave before."""
        is_file = name != STANDARD_INPUT and Path(name).is_file()
        source = digest("file", Path(name).resolve() if is_file else STANDARD_INPUT)
        has_faults = has_documents = False

        def on_fault(error: HiconError) -> None:
            nonlocal has_faults
            has_faults = True
            (self.on_fault or raise_fault)(error)

        for document in read_documents(name, on_fault=on_fault, **self.reading):
            has_documents = True
            yield source, name, document
        if is_file and (has_documents or not has_faults):
            catalog.note_read_whole(source)


def _as_document(item: object) -> Document:
    match item:
        case Document(text=str()):
            return Document(str(item.id), normalised(item.text), place=item.place)
        case (str() | int() as name, str() as text):
            return Document(str(name), normalised(text))
    raise HiconError(
        f"Expected a file's name, a Document or a pair of an id and a text, not {repr(item)[:80]}."
    )


def _writable(name: str) -> str:
    """A file's name may hold bytes that are no text."""
    return name.encode(errors="replace").decode()
