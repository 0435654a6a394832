"""What the components share: batches, tables, and checks on what runs before them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

from spacy.language import Language
from spacy.pipeline import Pipe, TrainablePipe
from spacy.tokens import Doc
from thinc.api import Model

from ..errors import HiconError
from ..extensions import register_extensions
from ..records import is_stored
from ..running.batching import batches
from ..running.collector import collector_paused
from ..storage.tables import Buffer, Tables
from .parts import Saved

SET_BY = {"TAG": "tagger", "DEP": "parser", "POS": "lemmatizer", "LEMMA": "lemmatizer"}
BATCH_TOKENS = 2000


class BatchedByTokens:
    """Cuts a stream by its tokens, so that short texts run fast and long ones in little memory."""

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        spacys: Any = super()
        for batch in batches(stream, len, BATCH_TOKENS, batch_size):
            # The parser works on a quarter of this number at a time.
            yield from spacys.pipe(batch, batch_size=4 * len(batch))


class LabelledPipe(BatchedByTokens, TrainablePipe):
    """A trainable component whose labels are saved in its `cfg`."""

    def __init__(
        self, nlp: Language, name: str, model: Model, scorer: Callable[..., Any] | None
    ) -> None:
        self.vocab, self.name, self.model, self.scorer = nlp.vocab, name, model, scorer
        self.cfg: dict[str, Any] = {"labels": []}

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.cfg["labels"])

    @property
    def label_data(self) -> list[str]:
        return list(self.labels)


class TablePipe(Saved, Pipe):
    """A component that looks things up in tables, which `initialize` reads from files."""

    TABLES: ClassVar[dict[str, type[Tables]]]
    REQUIRED: ClassVar[tuple[str, ...]]
    OTHER_PARTS: ClassVar[tuple[str, ...]] = ()

    def __init__(self, name: str, scorer: Callable[..., Any] | None) -> None:
        register_extensions()
        self.name, self.scorer = name, scorer
        self._parts: dict[str, Buffer] = {}
        self._tables: dict[str, Tables] = {}

    def annotate(self, docs: Sequence[Doc]) -> None:
        raise NotImplementedError

    def __call__(self, doc: Doc) -> Doc:
        with collector_paused():
            self.annotate([doc])
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        handle_error: Any = self.get_error_handler()
        for batch in batches(stream, len, BATCH_TOKENS, batch_size):
            try:
                with collector_paused():
                    self.annotate(batch)
            except Exception as error:
                handle_error(self.name, self, batch, error)
            else:
                yield from batch

    def load(self, **paths: Path | None) -> None:
        """A part without a path stays as it is, so a sourced component survives `initialize`."""
        self.set_parts({name: Path(path).read_bytes() for name, path in paths.items() if path})
        for name in set(self.REQUIRED) - self._parts.keys():
            raise HiconError(
                f"'{self.name}' needs a {name} file: "
                f"set [initialize.components.{self.name}] {name}."
            )

    def table(self, name: str) -> Any:
        if name not in self._tables:
            raise not_initialized(self.name)
        return self._tables[name]

    def get_parts(self) -> dict[str, Buffer]:
        return self._parts

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        for name in self.TABLES.keys() & parts.keys():
            self._tables[name] = self.TABLES[name].from_bytes(parts[name])
        self._parts |= {k: v for k, v in parts.items() if k in (*self.TABLES, *self.OTHER_PARTS)}
        vars(self).pop("prepared", None)  # what a subclass has derived from the tables


def require(
    name: str, doc: Doc, *, attributes: Iterable[str] = (), after: Iterable[str] = ()
) -> None:
    """Name the first component that should have run on `doc` and has not."""
    if not len(doc):
        return
    absent = [SET_BY[attribute] for attribute in attributes if not doc.has_annotation(attribute)]
    absent += [factory for factory in after if not is_stored(doc, factory)]
    if absent:
        raise missing(name, absent[0])


def missing(name: str, needed: str) -> HiconError:
    return HiconError(
        f"'{name}' needs '{needed}' to run before it. Add or enable '{needed}', "
        f"or disable '{name}' too."
    )


def not_initialized(name: str) -> HiconError:
    return HiconError(
        f"'{name}' has no data. Take the trained one with nlp.add_pipe('{name}', "
        "source=spacy.load('en_hicon')), or call nlp.initialize()."
    )
