"""`entropy_concept`: the one concept that fits an argument's verb and role."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from math import inf
from numbers import Real
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..concepts.annotation import CHOICE, PATHS
from ..concepts.entropy import DEFAULT_DEPTH_WEIGHT, GRANULARITIES, Granularity
from ..concepts.fits import SlotCounts
from ..concepts.partitives import Nouns, settle_partitives
from ..concepts.selection import Selector
from ..concepts.slots import Slots
from ..errors import HiconError
from ..records import Item, own_sentences, records_of, store_beside, store_sentences
from .annotations import EVENTS
from .base import TablePipe, require


class EntropyConcept(TablePipe):
    TABLES = {"counts": SlotCounts}
    REQUIRED = ("counts",)
    depth_weight: float
    granularity: Granularity

    def __init__(
        self,
        name: str,
        scorer: Callable[..., Any] | None,
        depth_weight: float,
        granularity: Granularity,
    ) -> None:
        super().__init__(name, scorer)
        self._set(depth_weight, granularity)

    def _set(self, depth_weight: float, granularity: Granularity) -> None:
        if not (isinstance(depth_weight, Real) and 0 <= depth_weight < inf):
            raise HiconError(f"depth_weight must be a number from 0 up, not {depth_weight!r}.")
        if granularity not in GRANULARITIES:
            names = ", ".join(GRANULARITIES)
            raise HiconError(f"granularity must be one of {names}, not {granularity!r}.")
        self.depth_weight, self.granularity = depth_weight, granularity

    @contextmanager
    def using(
        self, *, depth_weight: float | None = None, granularity: Granularity | None = None
    ) -> Iterator[None]:
        """Other settings for a while. Lasting ones belong in the config, which is saved."""
        before = self.depth_weight, self.granularity
        self._set(before[0] if depth_weight is None else depth_weight, granularity or before[1])
        try:
            yield
        finally:
            self._set(*before)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        counts: Path | None = None,
    ) -> None:
        self.load(counts=counts)

    @cached_property
    def prepared(self) -> Selector:
        return Selector(self.table("counts"))

    def annotate(self, docs: Sequence[Doc]) -> None:
        selector = self.prepared
        for doc in docs:
            require(self.name, doc, after=[EVENTS, PATHS])
        records = [records_of(doc, PATHS) for doc in docs]
        read = [
            (Slots(doc, own_sentences(doc, EVENTS)), _with_readings(own))
            for doc, own in zip(docs, records, strict=True)
        ]
        settle_partitives(selector, read)
        places = [slots.places(nouns) for slots, nouns in read]
        fillers = [
            (slot, nouns[source][1], nouns[source][2])
            for (_, nouns), own in zip(read, places, strict=True)
            for _, slot, source in own.values()
        ]
        choices = iter(selector.choose(fillers, self.depth_weight, self.granularity))
        for doc, others, (slots, _), own in zip(docs, records, read, places, strict=True):
            if slots.is_changed:
                store_sentences(doc, EVENTS, slots.sentences)
            # Each Doc takes as many choices as it has places.
            store_beside(doc, CHOICE, others, dict(zip(own, choices, strict=False)))


def _with_readings(records: Mapping[int, Item]) -> Nouns:
    return {offset: value for offset, (_, _, _, value) in records.items() if value and value[1]}


@Language.factory(
    CHOICE,
    requires=["doc._.events", "token._.concepts"],
    assigns=["token._.concept"],
    default_config={
        "depth_weight": DEFAULT_DEPTH_WEIGHT,
        "granularity": "medium",
        "scorer": {"@scorers": "hicon.concept_scorer.v1"},
    },
    default_score_weights={"concept_f": 0.0, "concept_p": None, "concept_r": None},
)
def make_selector(
    nlp: Language,
    name: str,
    depth_weight: float,
    granularity: str,
    scorer: Callable[..., Any] | None,
) -> EntropyConcept:
    return EntropyConcept(name, scorer, depth_weight, granularity)  # type: ignore[arg-type]
