"""`entropy_concept`: the one concept that fits an argument's verb and role."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.training import Example

from ..concepts.annotation import CHOICE, PATHS, get_term, spell_paths
from ..concepts.selection import DEFAULT_DEPTH_WEIGHT, Selector, SlotCounts, slot_name
from ..concepts.taxonomy import Taxonomy
from ..errors import HiconError
from ..reading.events import CORE_ROLES, Event
from ..reading.heads import of_object
from ..records import store_tokens
from .annotations import EVENTS, events_by_sentence, store
from .base import TablePipe, require

# A noun with one of these readings may only measure what follows its "of".
MEASURES = frozenset(
    {"wn:containerful.n.01", "wn:container.n.01", "wn:helping.n.01", "wn:unit_of_measurement.n.01"}
)
# Where the verb takes both about as well, the content is what matters.
CONTENT_BIAS = 3


class EntropyConcept(TablePipe):
    TABLES = {"taxonomy": Taxonomy, "counts": SlotCounts}

    def __init__(self, name: str, scorer: Callable[..., Any] | None, depth_weight: float) -> None:
        if not depth_weight >= 0:
            raise HiconError(f"depth_weight must be 0 or more, not {depth_weight}.")
        super().__init__(name, scorer)
        self.depth_weight = depth_weight

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        taxonomy: Path | None = None,
        counts: Path | None = None,
    ) -> None:
        self.load(taxonomy=taxonomy, counts=counts)

    @cached_property
    def prepared(self) -> Selector:
        return Selector(self.table("taxonomy"), self.table("counts"))

    def __call__(self, doc: Doc) -> Doc:
        self.table("counts")
        require(self.name, doc, after=[EVENTS, PATHS])
        read = events_by_sentence(doc)
        sentences = [
            (sentence, list(map(self._with_true_heads, events))) for sentence, events in read
        ]
        if sentences != read:
            store(doc, EVENTS, sentences)
        fillers = [
            (event, arg) for _, events in sentences for event in events for arg in event.args
        ]
        # A word in several slots takes its concept from a numbered role of its own verb.
        fillers.sort(
            key=lambda pair: (
                pair[1].head != pair[1].mention,
                pair[1].role not in CORE_ROLES,
                pair[1].root.head != pair[0].predicate,
            )
        )
        choices = {}
        for event, argument in fillers:
            slot = slot_name(event.verb, argument.role)
            for noun in (argument.head, argument.mention, *argument.mention.conjuncts):
                if noun.i not in choices and (term := get_term(noun)):
                    choices[noun.i] = self.remembered(self._choose, slot, term, self.depth_weight)
        store_tokens(doc, CHOICE, choices)
        return doc

    def _choose(self, slot: str, term: str, depth_weight: float) -> list[Any]:
        selector, taxonomy = self.prepared, self.prepared.taxonomy
        readings, concept, confidence = selector.choose(slot, term, depth_weight)
        level = taxonomy.path(readings[0]).index(concept)
        return [
            spell_paths(taxonomy, readings),
            level,
            round(confidence, 3),
        ]

    def _with_true_heads(self, event: Event) -> Event:
        """ "A bowl of soup" is soup when it is eaten, and a bowl when it is broken."""
        for argument in event.args:
            noun, slot = argument.mention, slot_name(event.verb, argument.role)
            content = of_object(noun) if noun.pos_ == "NOUN" else None
            if content is None or content.i >= argument.span.end or not self._measures(noun):
                continue
            if CONTENT_BIAS * self._fit(slot, content) > self._fit(slot, noun):
                event = event.with_head(argument, content)
        return event

    def _measures(self, noun: Token) -> bool:
        taxonomy = self.prepared.taxonomy
        readings = taxonomy.readings(get_term(noun) or "")
        return any(taxonomy.ids[n] in MEASURES for own, _ in readings for n in taxonomy.path(own))

    def _fit(self, slot: str, noun: Token) -> float:
        term = get_term(noun)
        return sum(weight for _, weight in self.prepared.weighed(slot, term)) if term else 0.0


@Language.factory(
    CHOICE,
    requires=["doc._.events", "token._.concepts"],
    assigns=["token._.concept"],
    default_config={
        "depth_weight": DEFAULT_DEPTH_WEIGHT,
        "scorer": {"@scorers": "hicon.concept_scorer.v1"},
    },
    default_score_weights={"concept_f": 0.0, "concept_p": None, "concept_r": None},
)
def make_selector(
    nlp: Language, name: str, depth_weight: float, scorer: Callable[..., Any] | None
) -> EntropyConcept:
    return EntropyConcept(name, scorer, depth_weight)
