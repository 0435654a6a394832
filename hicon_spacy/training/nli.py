"""The NLI teacher: any cross-encoder's verdicts on pairs of sentences, each computed once."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.util import minibatch

from ..errors import HiconError, import_extra

Pair = tuple[str, str]  # premise, hypothesis
LABELS = ("entailment", "neutral", "contradiction")
ENTAILMENT, NEUTRAL, CONTRADICTION = range(len(LABELS))
LONGEST_PAIR = 256
TABLE = """CREATE TABLE IF NOT EXISTS verdicts_v1 (
    model TEXT, premise TEXT, hypothesis TEXT, chances BLOB,
    PRIMARY KEY (model, premise, hypothesis)
) WITHOUT ROWID"""
LOOK_UP = "SELECT chances FROM verdicts_v1 WHERE model = ? AND premise = ? AND hypothesis = ?"
STORE = "INSERT OR REPLACE INTO verdicts_v1 VALUES (?, ?, ?, ?)"


@dataclass
class Teacher:
    """Each batch is saved as it ends, so a killed run resumes. Cached pairs need no torch."""

    model: str  # a hub model or a folder
    cache: Path | None = None  # an SQLite file, which models and processes may share
    batch: int = 64

    def __call__(self, pairs: Sequence[Pair]) -> NDArray[np.float32]:
        """A row for each pair, with the chances of `LABELS`."""
        if self.cache:
            self.cache.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.cache or ":memory:", timeout=60)) as database:
            database.execute(TABLE)
            rows = {p: database.execute(LOOK_UP, (self.model, *p)).fetchone() for p in pairs}
            known = {pair: row[0] for pair, row in rows.items() if row}
            for judged in self._judged([pair for pair in rows if pair not in known]):
                with database:
                    database.executemany(STORE, [(self.model, *p, judged[p]) for p in judged])
                known |= judged
        chances = np.frombuffer(b"".join(known[pair] for pair in pairs), "<f4")
        return chances.reshape(-1, len(LABELS))

    def _judged(self, pairs: list[Pair]) -> Iterator[dict[Pair, bytes]]:
        if not pairs:
            return
        torch, (tokenizer, network, columns) = import_extra("torch", "train"), self._loaded
        premises, hypotheses = map(list, zip(*pairs, strict=True))
        pieces = tokenizer(premises, hypotheses, truncation=True, max_length=LONGEST_PAIR)
        order = np.argsort(list(map(len, pieces["input_ids"])), kind="stable")
        for rows in minibatch(order.tolist(), self.batch):
            batch = {name: [values[row] for row in rows] for name, values in pieces.items()}
            with torch.inference_mode():
                logits = network(**tokenizer.pad(batch, return_tensors="pt")).logits
            chances = logits.softmax(-1)[:, columns].numpy().astype("<f4")
            yield {pairs[row]: own.tobytes() for row, own in zip(rows, chances, strict=True)}

    @cached_property
    def _loaded(self) -> tuple[Any, Any, list[int]]:
        torch, transformers = import_extra("torch", "train"), import_extra("transformers", "train")
        classifier = transformers.AutoModelForSequenceClassification
        network = classifier.from_pretrained(self.model, dtype=torch.float32).eval()
        columns = {label.lower(): i for i, label in network.config.id2label.items()}
        if not columns.keys() >= set(LABELS):
            raise HiconError(
                f"{self.model} is no NLI model: its labels are {', '.join(columns)}, "
                f"not {', '.join(LABELS)}."
            )
        tokenizer = transformers.AutoTokenizer.from_pretrained(self.model)
        return tokenizer, network, [columns[label] for label in LABELS]
