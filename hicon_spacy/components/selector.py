"""`entropy_concept`: the one concept that fits an argument's verb and role."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import islice
from math import inf
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..concepts.annotation import CHOICE, PATHS
from ..concepts.entropy import DEFAULT_DEPTH_WEIGHT, GRANULARITIES, Granularity
from ..concepts.partitives import settle_partitives
from ..concepts.selection import Selector, SlotCounts
from ..concepts.slots import Slots
from ..errors import HiconError
from ..records import own_sentences, store_sentences, store_tokens, token_values
from .annotations import EVENTS
from .base import TablePipe, require


class EntropyConcept(TablePipe):
    """`depth_weight` and `granularity` may be changed between calls."""

    TABLES = {"counts": SlotCounts}
    REQUIRED = ("counts",)

    def __init__(
        self,
        name: str,
        scorer: Callable[..., Any] | None,
        depth_weight: float,
        granularity: Granularity,
    ) -> None:
        super().__init__(name, scorer)
        self.depth_weight, self.granularity = depth_weight, granularity
        self._check_settings()

    def _check_settings(self) -> None:
        if not 0 <= self.depth_weight < inf:
            raise HiconError(f"depth_weight must be 0 or more, not {self.depth_weight}.")
        if self.granularity not in GRANULARITIES:
            names = ", ".join(GRANULARITIES)
            raise HiconError(f"granularity must be one of {names}, not '{self.granularity}'.")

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
        self._check_settings()
        for doc in docs:
            require(self.name, doc, after=[EVENTS, PATHS])
        read = [(Slots(doc, own_sentences(doc, EVENTS)), token_values(doc, PATHS)) for doc in docs]
        settle_partitives(selector, read)
        places = [slots.places(nouns) for slots, nouns in read]
        fillers = [
            (slot, nouns[source][1], nouns[source][2])
            for (_, nouns), own in zip(read, places, strict=True)
            for _, slot, source in own.values()
        ]
        choices = iter(selector.choose(fillers, self.depth_weight, self.granularity))
        for doc, (slots, _), own in zip(docs, read, places, strict=True):
            if slots.is_changed:
                store_sentences(doc, EVENTS, slots.sentences)
            store_tokens(doc, CHOICE, dict(zip(own, islice(choices, len(own)), strict=True)))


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
