"""One pipeline, lent to one request at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import Any

from spacy.language import Language

from ..components.linker import linker_of
from ..components.selector import EntropyConcept
from ..concepts.entropy import Granularity
from ..documents import Piece
from ..entailing import entails
from ..errors import HiconError
from ..generation.reasoner import Reasoner
from ..generation.sentences import checked
from ..generation.tasks import BASE, Task
from ..graph.walk import Walker
from ..inputs.cutting import cut
from ..inputs.opening import normalised
from ..running.collector import collector_paused
from ..searching.index import Index
from ..searching.layout import INDEX_FOLDER
from .annotation import Record, annotation_of

NO_INDEX = (
    "This server has no index. Make one with `hicon index FILE... -o DIR`, and start it again "
    "with `hicon serve --index DIR`."
)
NO_EXTRA = (
    "This needs the explain extra. In a clone of en_hicon, run `pip install '.[explain]'`, and "
    "start the server again."
)


class Unavailable(HiconError):
    """The request is sound, but the server lacks what it needs."""


class Workbench:
    """Answers are plain data, since no Doc outlives its request."""

    def __init__(self, nlp: Language, *, index: Path | None = None, base: str = BASE) -> None:
        self.base, self._index = base, Index(index, nlp) if index else None
        self._nlp, self._linker = nlp, linker_of(nlp)
        chooser = next((own for _, own in nlp.pipeline if isinstance(own, EntropyConcept)), None)
        if chooser is None:
            raise HiconError("The page needs 'entropy_concept'. Add or enable it.")
        self._chooser, self.granularity = chooser, chooser.granularity
        self._working, self._loading = Lock(), Lock()
        self._loaded: Reasoner | None = None

    def search_lacks(self) -> str | None:
        """What keeps it from searching just now. An index may be made while the server runs."""
        if self._index is None:
            return NO_INDEX
        try:
            INDEX_FOLDER.read(self._index.folder)
        except (HiconError, OSError) as error:
            return str(error)
        return None

    def generation_lacks(self) -> str | None:
        return None if all(map(find_spec, ("torch", "transformers"))) else NO_EXTRA

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Without a memory zone, the vocabulary would keep every word that it is ever sent."""
        with self._working, self._nlp.memory_zone():
            yield

    def annotate(self, text: str, granularity: Granularity | None = None) -> Record:
        text = normalised(text)
        with self._turn(), self._chooser.using(granularity=granularity):
            return annotation_of(text, (Piece(self._nlp(own), at) for at, own in cut(text)))

    def entails(self, premise: str, hypothesis: str, min_score: float) -> Record:
        pair = normalised(premise), normalised(hypothesis)
        with self._turn():
            return entails(self._nlp, *pair, min_score=min_score).to_dict()

    def graph(self, word: str, limit: int) -> Record:
        with self._turn():
            found = self._walker.around(word, limit=limit)
        return {"lemmas": [own.to_dict() for own in found]}

    @cached_property
    def _walker(self) -> Walker:
        with collector_paused():
            return Walker(self._linker.knowledge)

    def search(self, query: str, **options: Any) -> Record:
        if (lack := self.search_lacks()) or self._index is None:
            raise Unavailable(lack)
        with self._turn():
            return self._index.search(query, **options).to_dict()

    def explain(self, statement: str) -> Record:
        reasoner = self._reasoner(Task.explain, statement)
        with self._turn():
            return reasoner.explain(statement).to_dict()

    def abduce(self, before: str, after: str) -> Record:
        reasoner = self._reasoner(Task.abduce, before, after)
        with self._turn():
            return reasoner.abduce(before, after).to_dict()

    def _reasoner(self, task: Task, *texts: str) -> Reasoner:
        """Loading may take minutes, so it leaves the pipeline to other requests meanwhile."""
        checked(task, texts)  # a mistake must not start a download
        if lack := self.generation_lacks():
            raise Unavailable(lack)
        with self._loading:
            try:
                self._loaded = self._loaded or Reasoner(self._nlp, self.base)
            except HiconError as error:
                raise Unavailable(str(error)) from error
            return self._loaded
