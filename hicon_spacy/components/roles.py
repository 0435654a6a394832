"""`srl_args`: who did what to whom, and whether it happened."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model

from ..network.block import Array
from ..network.candidates import find_verbs
from ..network.forest import distinct
from ..network.output import class_gradient, softmax
from ..network.rolesets import NOUN_MARK, Rolesets
from ..reading.drafts import LIGHT_VERB_NOUN, Predicate, Records, read_events
from ..reading.events import CORE_ROLES
from ..reading.gold import gold_roles
from ..records import remember_text, store_sentences
from ..storage.tables import Buffer
from .annotations import ANTECEDENTS, EVENTS
from .batch import Batch, read_batch
from .encoder import ENCODER
from .labeller import REQUIRES, PairLabeller, likeliest_first
from .role_task import Gold, RoleTask, stored_clauses, training_clauses

# A label is offered if it is at least this likely, and likelier than "none".
LEAST_CHANCE = 0.15
LEAST_FALLBACK = 0.005


class RoleLabeller(PairLabeller):
    rolesets = Rolesets.of({})

    def labels_in(self, examples: Iterable[Example]) -> Iterable[str]:
        gold = (own for example in examples for own in gold_roles(example.reference).values())
        return {span.label_ for own in gold for span in own.args}

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: list[str] | None = None,
        rolesets: Path | None = None,
    ) -> None:
        """`rolesets` names an inventory, to which those of the examples are added."""
        super().initialize(get_examples, nlp=nlp, labels=labels)
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for name, own in (
            srsly.read_json(rolesets) if rolesets else self.rolesets.inventory
        ).items():
            counts[name].update(own)
        for example in get_examples():
            for i, (is_noun, roleset, _) in gold_roles(example.reference).items():
                if roleset:
                    counts[example.reference[i].lemma_ + NOUN_MARK * is_noun][roleset] += 1
        self.rolesets = Rolesets.of(
            {k: [name for name, _ in v.most_common()] for k, v in counts.items()}
        )

    def learn(self, references: list[Doc], batch: Batch, vectors: Array) -> tuple[float, Array]:
        gold = {
            start + i: Gold.of(own, start)
            for start, doc in zip(batch.offsets, references, strict=False)
            for i, own in gold_roles(doc).items()
        }
        if not gold:
            return 0.0, np.zeros_like(vectors)
        # In a Doc with roles, a noun that has none names no event.
        labelled = np.searchsorted(batch.offsets, list(gold), "right")
        nouns = self.rolesets.event_nouns(batch.forest)
        nouns = nouns[np.isin(np.searchsorted(batch.offsets, nouns, "right"), labelled)]
        nouns = np.array([*nouns, *(i for i, own in gold.items() if own.is_noun)], np.int64)
        verbs = np.array([i for i, own in gold.items() if not own.is_noun], np.int64)
        task = RoleTask(batch, self.rolesets, verbs, nouns, training_clauses(batch))
        labels, rows, values = task.truths(gold, self.labels)
        (scores, options, option_scores), backprop = self.model.begin_update(
            (vectors, task.pairs, lambda _: task.options(rows))
        )
        gradients = class_gradient(scores, labels), options.gradient(option_scores, values)
        return sum(float((own**2).sum()) for own in gradients), backprop(gradients)

    def predict(
        self, docs: Iterable[Doc], verbs: Sequence[Sequence[int]] | None = None
    ) -> list[Records]:
        """Read the events of each Doc, taking the given tokens for its verbs if there are any."""
        docs = list(docs)
        self.check_ready(docs)
        if not any(map(len, docs)):
            return [Records([], []) for _ in docs]
        with read_batch(docs, keep=False) as batch:
            chosen, nouns = find_verbs(batch.forest), self.rolesets.event_nouns(batch.forest)
            if verbs is not None:
                given = zip(batch.offsets, verbs, strict=False)
                chosen = np.array([start + i for start, own in given for i in own], np.int64)
            predicates: list[list[Predicate]] = [[] for _ in docs]
            if len(chosen) or len(nouns):
                task = RoleTask(batch, self.rolesets, chosen, nouns, stored_clauses(docs, batch))
                predicates = self._labelled(task, self.vectors(docs))
            for doc, tree in zip(docs, batch.trees, strict=True):
                remember_text(doc, tree.text)
            return list(map(read_events, batch.trees, predicates, batch.statuses))

    def _labelled(self, task: RoleTask, vectors: Array) -> list[list[Predicate]]:
        offers: list[Array] = []

        def choose(scores: Array) -> Any:
            offers.extend(self._offers(task, scores))
            return task.options(distinct(offers[0]))

        _, options, scores = self.model.predict((vectors, task.pairs, choose))
        rows, numbers = offers
        return task.read(options.best(scores), rows, numbers, self.labels)

    def _offers(self, task: RoleTask, scores: Array) -> tuple[Array, Array]:
        """The rows of the likely labels and their numbers, likeliest first."""
        pairs, chances = task.pairs, softmax(scores)
        offered = chances > np.maximum(chances[:, :1], LEAST_CHANCE)
        # A subject or an object has some numbered role, even if its best is taken.
        is_complement = task.complements()
        for role in set(CORE_ROLES[:3]).intersection(self.labels):
            column = self.labels.index(role) + 1
            offered[:, column] |= is_complement & (chances[:, column] > LEAST_FALLBACK)
        if LIGHT_VERB_NOUN in self.labels:  # "gave a talk", but never "gave some soup"
            column = self.labels.index(LIGHT_VERB_NOUN) + 1
            offered[:, column] &= task.is_predicate[pairs.word]
        offered[:, 0] = offered[pairs.predicate == pairs.word] = False
        return likeliest_first(chances, offered)

    def set_annotations(self, docs: Iterable[Doc], scores: list[Records]) -> None:
        for doc, records in zip(docs, scores, strict=True):
            store_sentences(doc, EVENTS, records.events)
            store_sentences(doc, ANTECEDENTS, records.antecedents)

    def get_parts(self) -> dict[str, bytes]:
        return super().get_parts() | {"rolesets": self.rolesets.to_bytes()}

    def set_parts(self, parts: dict[str, Buffer]) -> None:
        super().set_parts(parts)
        if "rolesets" in parts:
            self.rolesets = Rolesets.from_bytes(parts["rolesets"])


@Language.factory(
    EVENTS,
    requires=REQUIRES,
    assigns=["doc._.events", "span._.events", "token._.antecedent"],
    default_config={
        "model": {
            "@architectures": "hicon.RoleHead.v1",
            "width": 128,
            "hidden": 144,
            "rows": 24000,
            "option_rows": 8000,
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
