"""`entailment_linker`: what follows from each asserted event."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..concepts.annotation import CHOICE
from ..errors import HiconError
from ..graph.knowledge import Knowledge
from ..graph.store import Graph
from ..graph.word_relations import WordRelations
from ..inference.linker import Linker
from .annotations import ENTAILMENTS, EVENTS, events_by_sentence, store
from .base import TablePipe, require

DEFAULT_MIN_SCORE = 0.65


class EntailmentLinker(TablePipe):
    TABLES = {"graph": Graph, "word_relations": WordRelations}
    REQUIRED = ("graph",)

    def __init__(self, name: str, scorer: Callable[..., Any] | None, min_score: float) -> None:
        if not 0 <= min_score <= 1:
            raise HiconError(f"min_score must lie between 0 and 1, not {min_score}.")
        super().__init__(name, scorer)
        self.min_score = min_score

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        graph: Path | None = None,
        word_relations: Path | None = None,
    ) -> None:
        self.load(graph=graph, word_relations=word_relations)

    @property
    def knowledge(self) -> Knowledge:
        return self.prepared.knowledge

    @cached_property
    def prepared(self) -> Linker:
        return Linker(Knowledge(self.table("graph")))

    def annotate(self, docs: Sequence[Doc]) -> None:
        entailments = partial(self.prepared.entailments, min_score=self.min_score)
        for doc in docs:
            require(self.name, doc, after=[EVENTS, CHOICE])
            sentences = [
                (sentence, [found for event in events for found in entailments(event)])
                for sentence, events in events_by_sentence(doc)
            ]
            store(doc, ENTAILMENTS, sentences)


def linker_of(nlp: Language, name: str = "This") -> EntailmentLinker:
    for _, component in nlp.components:
        if isinstance(component, EntailmentLinker):
            return component
    raise HiconError(f"{name} is not an en_hicon pipeline: it has no {ENTAILMENTS}.")


@Language.factory(
    ENTAILMENTS,
    requires=["doc._.events", "token._.concept"],
    assigns=["doc._.entailments", "span._.entailments"],
    default_config={
        "min_score": DEFAULT_MIN_SCORE,
        "scorer": {"@scorers": "hicon.entailment_scorer.v1"},
    },
    default_score_weights={"entailment_f": 0.0, "entailment_p": None, "entailment_r": None},
)
def make_linker(
    nlp: Language, name: str, min_score: float, scorer: Callable[..., Any] | None
) -> EntailmentLinker:
    return EntailmentLinker(name, scorer, min_score)
