"""From passages of text to a shard of their events: the work that is spread over processes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from spacy.language import Language
from spacy.util import load_config_from_str, load_model_from_config

from ..components.annotations import CLAUSES, ENTAILMENTS
from ..concepts.annotation import CHOICE, PATHS
from ..concepts.wikidata.settings import Mode
from ..graph.shards import shard_of
from ..reading.events import Event

UNNEEDED = (CLAUSES, CHOICE, ENTAILMENTS)
# The vocabulary grows with the corpus, so past this the pipeline is loaded afresh.
MOST_STRINGS = 300_000


class Passage(NamedTuple):
    text: str
    repeats: Sequence[int]  # the start and the end, in turn, of each part that is counted elsewhere


@dataclass(repr=False)
class EventReader:
    """Carries its pipeline as data, so it needs no file where it runs."""

    config: str
    weights: bytes

    @classmethod
    def of(cls, nlp: Language) -> "EventReader":
        config = nlp.config.copy()
        factories = {name: nlp.get_pipe_meta(name).factory for name in nlp.pipe_names}
        kept = [name for name, factory in factories.items() if factory not in UNNEEDED]
        config["nlp"].update(pipeline=kept, disabled=[])
        for name in (name for name in kept if factories[name] == PATHS):
            config["components"][name]["wikidata"] = Mode.off.value
        return cls(config.to_str(), nlp.to_bytes(exclude=[*set(nlp.component_names) - {*kept}]))

    @cached_property
    def nlp(self) -> Language:
        config = load_config_from_str(self.config)
        return load_model_from_config(config).from_bytes(self.weights)

    def __call__(self, passages: Sequence[Passage]) -> bytes:
        # A fresh pipeline drops the strings that the text has added.
        if len(self.nlp.vocab.strings) > MOST_STRINGS:
            del self.nlp
        return shard_of(self._events(passages))

    def _events(self, passages: Sequence[Passage]) -> Iterator[Event]:
        for doc, repeats in self.nlp.pipe(passages, as_tuples=True):
            for event in doc._.events:
                if bisect_right(repeats, event.predicate.idx) % 2 == 0:
                    yield event
