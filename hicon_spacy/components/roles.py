"""`srl_args`: who did what to whom, and whether it happened."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model

from ..network.block import Array
from ..network.pairs import Pairs
from ..reading.events import CORE_ROLES, Event, arguments, event_lemma
from ..reading.gold import candidate_roles, gold_roles
from ..reading.status import StatusReader
from ..reading.tree import Tree
from .annotations import EVENTS, store
from .encoder import ENCODER
from .labeller import NO_LABEL, REQUIRES, Labelled, PairLabeller, by_sentence

LEAST_FALLBACK = 0.02


class RoleLabeller(PairLabeller):
    def labels_in(self, examples: Iterable[Example]) -> Iterable[str]:
        propositions = (spans for eg in examples for spans in gold_roles(eg.reference).values())
        return {span.label_ for spans in propositions for span in spans}

    def training_verbs(self, references: list[Doc]) -> list[list[int]]:
        return [sorted(gold_roles(doc)) for doc in references]

    def gold_labels(self, reference: Doc, candidates: dict[int, list[int]]) -> Iterator[str]:
        gold = gold_roles(reference)
        for verb, words in candidates.items():
            roles = candidate_roles(reference[verb], words, gold[verb])
            yield from (roles.get(word, NO_LABEL) for word in words)

    def fallbacks(self, pairs: Pairs, chances: Array) -> Array:
        """A verb's own subject or object has some numbered role, even if its best is taken."""
        is_numbered = np.isin([NO_LABEL, *self.labels], CORE_ROLES[:3])
        return np.asarray(pairs.is_complement[:, None] & is_numbered & (chances > LEAST_FALLBACK))

    def set_annotations(self, docs: Iterable[Doc], scores: list[Labelled]) -> None:
        for doc, labelled in zip(docs, scores, strict=True):
            tree = Tree.from_doc(doc)
            statuses = StatusReader(tree)
            sentences = []
            for sentence, verbs in by_sentence(doc, labelled):
                events = [
                    Event(
                        verb,
                        event_lemma(verb),
                        arguments(verb, labelled[verb.i]),
                        statuses.status(tree[verb.i]),
                    )
                    for verb in map(doc.__getitem__, verbs)
                ]
                sentences.append((sentence, events))
            store(doc, EVENTS, sentences)


@Language.factory(
    EVENTS,
    requires=REQUIRES,
    assigns=["doc._.events", "span._.events"],
    default_config={
        "model": {
            "@architectures": "hicon.PairHead.v1",
            "width": 128,
            "hidden": 160,
            "rows": 20000,
        },
        "encoder": ENCODER,
        "scorer": {"@scorers": "hicon.role_scorer.v1"},
    },
    default_score_weights={"role_f": 1.0, "role_p": None, "role_r": None},
)
def make_role_labeller(
    nlp: Language, name: str, model: Model, encoder: Model, scorer: Callable[..., Any] | None
) -> RoleLabeller:
    return RoleLabeller(nlp, name, model, encoder, scorer)
