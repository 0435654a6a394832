"""Each task, with the part of the pipeline's knowledge that suits it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import srsly
from spacy.language import Language

from ...components.linker import linker_of
from ...concepts.wordnet import read_parts, read_senses
from ...graph.export import Pair, training_pairs
from .benchmarks import levy_holt, triples
from .concept_data import concept_examples
from .detection import stand_in
from .edge_data import entailment_examples, plausibility_examples
from .examples import Example, Task, sample
from .user_tables import user_task


def read_task(kind: str, assets: Path, table: str | None, test_table: str | None) -> Task:
    wordnet = assets / "wordnet.tar"
    if kind == "levy_holt":
        return levy_holt(assets)
    if kind == "triples":
        return triples(assets / "cskb.csv", read_senses(wordnet, "verb"))
    if table:
        return user_task(table, test_table)
    parts = read_parts(wordnet, "noun", "verb").values()
    return stand_in(assets / "wsd.xml", assets / "wsd.key", parts)


@dataclass
class GraphData:
    nlp: Language
    corpus: Path
    size: int  # the most pairs for one task

    def examples(self, kind: str) -> list[Example]:
        if kind == "levy_holt":
            return sample(entailment_examples(self._pairs), self.size)
        if kind == "triples":
            return sample(plausibility_examples(self._pairs), self.size)
        return list(islice(concept_examples(self.nlp, srsly.read_jsonl(self.corpus)), self.size))

    @cached_property
    def _pairs(self) -> list[Pair]:
        return training_pairs(linker_of(self.nlp).knowledge)
