"""`Reasoner`: why a statement makes no sense, and what happened between two observations."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import minibatch

from ..errors import HiconError, import_extra
from ..memo import Memo
from .facts import Fact, as_prompt
from .knowledge import Knowledge
from .sentences import checked, tidied
from .tasks import ADAPTERS, BASE, COMPRESSOR, KNOWLEDGE, Task, shipped
from .weights import Weights

BATCH_SIZE = 16


@dataclass(frozen=True)
class Answer:
    outputs: list[str]
    facts: list[Fact]  # all that the generator was told; empty if the input has no known concept

    def to_dict(self) -> dict[str, Any]:
        return {"outputs": self.outputs, "facts": [fact.to_dict() for fact in self.facts]}


class Reasoner:
    """`base` is a hub model, which is downloaded once, or a folder. `parts` is a retrained set."""

    def __init__(
        self,
        nlp: Language,
        base: str | PathLike[str] = BASE,
        *,
        parts: str | PathLike[str] | None = None,
    ) -> None:
        if not isinstance(nlp, Language) or not nlp.has_pipe("lemmatizer"):
            raise HiconError("The first argument must be the pipeline: spacy.load('en_hicon').")
        for module in ("torch", "transformers"):
            import_extra(module, "explain")
        from .finder import FactFinder
        from .writer import Writer, load_base

        folder, model = Path(parts or shipped()), load_base(fspath(base))
        knowledge = Knowledge.from_disk(folder / KNOWLEDGE)
        self._nlp, self._finder = nlp, FactFinder(knowledge, Weights.from_disk(folder / COMPRESSOR))
        self._writers = Memo[Task, Writer](
            lambda task: Writer.trained(model, Weights.from_disk(folder / ADAPTERS[task]))
        )

    def explain(self, statement: str) -> Answer:
        return next(self.explain_many([statement]))

    def abduce(self, before: str, after: str) -> Answer:
        return next(self.abduce_many([(before, after)]))

    def explain_many(self, statements: Iterable[str]) -> Iterator[Answer]:
        if isinstance(statements, str):
            raise HiconError("explain_many takes a list of statements. For one, use explain.")
        return self.answers(Task.explain, ((statement,) for statement in statements))

    def abduce_many(self, pairs: Iterable[tuple[str, str]]) -> Iterator[Answer]:
        return self.answers(Task.abduce, pairs)

    def answers(self, task: Task, inputs: Iterable[object]) -> Iterator[Answer]:
        from .writer import Prompt

        for batch in minibatch((checked(task, texts) for texts in inputs), BATCH_SIZE):
            docs = iter(self._nlp.pipe(tidied(text) for texts in batch for text in texts))
            facts = [self._finder.facts(task, [next(docs) for _ in texts]) for texts in batch]
            prompts = [*map(Prompt, batch, map(as_prompt, facts))]
            yield from map(Answer, self._writers[task].write(prompts), facts)
