"""`Index`: a folder of sentences that can be searched by what follows from them."""

import os
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import cached_property
from numbers import Real
from pathlib import Path
from typing import Any

import duckdb
from spacy.language import Language

from ..entailing import prover_of
from ..errors import HiconError
from ..inference.proving.prover import DEFAULT_MIN_SCORE, Prover
from ..inputs import Document, OnFault
from ..storage.database import connect
from .adding import Added, Adder, Item
from .finding import Finder
from .layout import INDEX_FOLDER, Manifest
from .parsing import notes_on, read_query
from .provenance import check_searching, pipeline_of
from .results import Filler, Hit, Results
from .stances import accepted
from .statements import LEAST_SCORE

LIMIT, FILLER_LIMIT = 20, 50


class Index:
    """It holds nothing open between calls, and each search sees all that is committed by then."""

    def __init__(self, folder: str | os.PathLike[str], nlp: Language) -> None:
        self.folder, self.nlp = Path(folder), nlp
        self._described: tuple[Prover, dict[str, Any]] | None = None
        prover_of(nlp)

    def add(
        self,
        documents: Item | Iterable[Item],
        *,
        text_column: str | None = None,
        id_column: str | None = None,
        by_line: bool = False,
        n_process: int = 1,
        on_fault: OnFault | None = None,
        on_batch: Callable[[Added], None] = lambda _: None,
    ) -> Added:
        """Add files, folders, Documents, or pairs of an id and a text. The folder may be new.

        Text that the index has is not read again. A file or an id that is given again with other
        text replaces what it had.
        """
        items: Any = (
            [documents] if isinstance(documents, str | os.PathLike | Document) else documents
        )
        reading = {"text_column": text_column, "id_column": id_column, "by_line": by_line}
        return Adder(self.folder, self.nlp, reading, on_fault).add(items, n_process, on_batch)

    @property
    def pipeline(self) -> dict[str, Any]:
        """The name and version of the one that made the index, and digests of its additions."""
        return self._manifest().pipeline

    def search(
        self,
        query: str,
        *,
        uncertain: bool = False,
        reported: bool = False,
        min_score: float = DEFAULT_MIN_SCORE,
        limit: int | None = LIMIT,
        filler_limit: int | None = FILLER_LIMIT,
    ) -> Results:
        """The sentences from which the query follows, best first. A limit of None gives all.

        `reported` adds what third parties say. `uncertain` adds that, and what is planned,
        possible, asked or denied by someone.
        """
        if not (isinstance(min_score, Real) and 0 <= min_score <= 1):
            raise HiconError(f"min_score must lie between 0 and 1, not {min_score!r}.")
        for size in (limit, filler_limit):
            if not (size is None or (isinstance(size, int) and size >= 0)):
                raise HiconError(f"A limit must be 0 or more, or None for all, not {size!r}.")
        manifest = self._manifest()
        check_searching(self.folder, manifest.pipeline, self._own_pipeline())
        patterns = read_query(self.nlp, query, manifest.terms)
        is_negated = patterns[0].is_negated
        stances = accepted(is_negated_query=is_negated, reported=reported, uncertain=uncertain)
        slots = (slot for own in patterns[0].walk() for slot in own.slots if slot.is_open)
        total, hits, counted = 0, list[Hit](), [(slot.text, list[Filler](), 0) for slot in slots]
        while manifest.levels:
            try:
                with closing(self._database.cursor()) as database:
                    finder = Finder(database, self.folder.absolute(), manifest, patterns)
                    total = finder.match(stances, max(min_score, LEAST_SCORE))
                    hits, counted = finder.hits(limit), list(finder.fillers(filler_limit))
                break
            except duckdb.Error as error:
                manifest = self._after_merge(manifest, error)
        fillers = {name: own for name, own, _ in counted}
        distinct = {name: size for name, _, size in counted}
        notes = [] if total else [*notes_on(patterns[0], prover_of(self.nlp).knowledge.verbs)]
        return Results(query, str(patterns[0]), total, hits, fillers, distinct, notes)

    def _after_merge(self, old: Manifest, error: duckdb.Error) -> Manifest:
        """The writer may have replaced a segment since the manifest was read."""
        if (new := self._manifest()).levels == old.levels:
            raise HiconError(
                f"{self.folder} cannot be searched ({str(error).splitlines()[0]}). If it is "
                "damaged, index the files again in a new folder."
            ) from error
        return new

    def _manifest(self) -> Manifest:
        return INDEX_FOLDER.read(self.folder)

    def _own_pipeline(self) -> dict[str, Any]:
        prover = prover_of(self.nlp)
        if self._described is None or self._described[0] is not prover:
            self._described = prover, pipeline_of(self.nlp)
        return self._described[1]

    @cached_property
    def _database(self) -> duckdb.DuckDBPyConnection:
        database = connect(temp_directory="")  # a reader writes nothing
        database.execute("SET GLOBAL parquet_metadata_cache = true")
        return database

    def __repr__(self) -> str:
        return f"Index({str(self.folder)!r})"
