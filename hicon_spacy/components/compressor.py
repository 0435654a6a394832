"""`kg_compressor`: the commonsense facts that matter for each sentence."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..errors import HiconError, import_extra
from ..generation.facts import MOST_FACTS, Fact
from ..generation.knowledge import Knowledge
from ..generation.tasks import COMPRESSOR, KNOWLEDGE, Task, shipped
from ..generation.weights import Weights
from .annotations import FACTS, store
from .base import TablePipe, require

# A longer sentence is read in parts, since time grows with the square of its concepts.
LONGEST_PART = 80


class KnowledgeCompressor(TablePipe):
    TABLES = {"knowledge": Knowledge, "compressor": Weights}
    REQUIRED = tuple(TABLES)

    def __init__(self, name: str, most_facts: int, task: str) -> None:
        import_extra("torch", "explain")
        if most_facts < 1:
            raise HiconError(f"most_facts must be 1 or more, not {most_facts!r}.")
        if task not in list(Task):
            raise HiconError(f"task must be one of {', '.join(Task)}, not {task!r}.")
        super().__init__(name, None)
        self.most_facts, self.task = most_facts, Task(task)
        self.load(knowledge=shipped() / KNOWLEDGE, compressor=shipped() / COMPRESSOR)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]] | None = None,
        *,
        nlp: Language | None = None,
        knowledge: Path | None = None,
        compressor: Path | None = None,
    ) -> None:
        self.load(knowledge=knowledge, compressor=compressor)

    @cached_property
    def prepared(self) -> Any:
        from ..generation.finder import FactFinder

        return FactFinder(self.table("knowledge"), self.table("compressor"))

    def annotate(self, docs: Sequence[Doc]) -> None:
        for doc in docs:
            require(self.name, doc, attributes=["POS", "LEMMA", "DEP"])
            store(doc, FACTS, [(sentence, self._facts(sentence)) for sentence in doc.sents])

    def _facts(self, sentence: Span) -> list[Fact]:
        parts = (sentence[n : n + LONGEST_PART] for n in range(0, len(sentence), LONGEST_PART))
        return [
            fact
            for part in parts
            for fact in self.prepared.facts(self.task, [part], self.most_facts)
        ]


@Language.factory(
    FACTS,
    requires=["token.pos", "token.lemma", "doc.sents"],
    assigns=["doc._.facts"],
    default_config={"most_facts": MOST_FACTS, "task": Task.explain.value},
)
def make_compressor(nlp: Language, name: str, most_facts: int, task: str) -> KnowledgeCompressor:
    return KnowledgeCompressor(name, most_facts, task)
