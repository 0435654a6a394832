"""From passages of text to a shard of their events: the work that is spread over processes."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import load_config_from_str, load_model_from_config

from ..components.annotations import CLAUSES, ENTAILMENTS
from ..concepts.annotation import CHOICE, PATHS
from ..concepts.wikidata.settings import Mode
from ..documents import made_by, passing_docs

UNNEEDED = (CLAUSES, CHOICE, ENTAILMENTS)


class Passage(NamedTuple):
    text: str
    repeats: Sequence[int]  # the start and the end, in turn, of each part that is counted elsewhere

    def is_new(self, offset: int) -> bool:
        return bisect_right(self.repeats, offset) % 2 == 0


# Makes a shard of Docs, each with a test of whether the text at an offset is to be counted.
Writer = Callable[[Iterable[tuple[Doc, Callable[[int], bool]]]], bytes]


@dataclass(repr=False)
class EventReader:
    """It travels with its pipeline as data, so it needs no file where it runs."""

    nlp: Language
    write: Writer
    unneeded: Collection[str]  # factories

    @classmethod
    def of(
        cls, nlp: Language, write: Writer, unneeded: Collection[str] = UNNEEDED
    ) -> "EventReader":
        """Names from Wikidata would change the taxonomy from shard to shard. A copy takes none."""
        reader = cls(nlp, write, unneeded)
        pyramids: list[Any] = list(map(nlp.get_pipe, made_by(nlp, {PATHS} - {*unneeded})))
        return copy(reader) if any(own.wikidata.mode != Mode.off for own in pyramids) else reader

    def __call__(self, passages: Sequence[Passage]) -> bytes:
        texts = ((own.text, own.is_new) for own in passages)
        with passing_docs(self.nlp, texts, disable=made_by(self.nlp, self.unneeded)) as docs:
            return self.write(docs)

    def __getstate__(self) -> tuple[str, bytes, Writer]:
        nlp, config = self.nlp, self.nlp.config.copy()
        kept = [name for name in nlp.pipe_names if name not in made_by(nlp, self.unneeded)]
        config["nlp"].update(pipeline=kept, disabled=[])
        for name in made_by(nlp, [PATHS]):
            config["components"][name]["wikidata"] = Mode.off.value
        return (
            config.to_str(),
            nlp.to_bytes(exclude=[*{*nlp.component_names} - {*kept}]),
            self.write,
        )

    def __setstate__(self, state: tuple[str, bytes, Writer]) -> None:
        config, weights, self.write = state
        self.nlp = load_model_from_config(load_config_from_str(config)).from_bytes(weights)
        self.unneeded = ()
