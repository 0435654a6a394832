"""From passages of text to a shard of their events: the work that is spread over processes."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import load_config_from_str, load_model_from_config

from ..components.annotations import CLAUSES, ENTAILMENTS
from ..concepts.annotation import CHOICE, PATHS
from ..concepts.wikidata.settings import Mode

UNNEEDED = (CLAUSES, CHOICE, ENTAILMENTS)
# The vocabulary grows with the corpus, so past this the pipeline is loaded afresh.
MOST_STRINGS = 300_000


class Passage(NamedTuple):
    text: str
    repeats: Sequence[int]  # the start and the end, in turn, of each part that is counted elsewhere

    def is_new(self, offset: int) -> bool:
        return bisect_right(self.repeats, offset) % 2 == 0


# Makes a shard of Docs, each with a test of whether the text at an offset is to be counted.
Writer = Callable[[Iterable[tuple[Doc, Callable[[int], bool]]]], bytes]


@dataclass(repr=False)
class EventReader:
    """Carries its pipeline as data, so it needs no file where it runs."""

    config: str
    weights: bytes
    write: Writer

    @classmethod
    def of(
        cls, nlp: Language, write: Writer, unneeded: Collection[str] = UNNEEDED
    ) -> "EventReader":
        config = nlp.config.copy()
        factories = {name: nlp.get_pipe_meta(name).factory for name in nlp.pipe_names}
        kept = [name for name, factory in factories.items() if factory not in unneeded]
        config["nlp"].update(pipeline=kept, disabled=[])
        for name in (name for name in kept if factories[name] == PATHS):
            config["components"][name]["wikidata"] = Mode.off.value
        weights = nlp.to_bytes(exclude=[*set(nlp.component_names) - {*kept}])
        return cls(config.to_str(), weights, write)

    @cached_property
    def nlp(self) -> Language:
        config = load_config_from_str(self.config)
        return load_model_from_config(config).from_bytes(self.weights)

    def __call__(self, passages: Sequence[Passage]) -> bytes:
        # A fresh pipeline drops the strings that the text has added.
        if len(self.nlp.vocab.strings) > MOST_STRINGS:
            del self.nlp
        return self.write(self.nlp.pipe(((p.text, p.is_new) for p in passages), as_tuples=True))
