"""Reading each text once, however many pairs it is part of."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from spacy.language import Language
from spacy.tokens import Doc

from ..components.annotations import EVENTS
from ..components.base import require
from ..components.linker import EntailmentLinker
from ..concepts.annotation import CHOICE
from ..errors import HiconError
from ..inference.proving.prover import Prover
from ..inference.proving.statements import Statements
from ..records import is_stored

Key = str | Doc
KeyPair = tuple[Key, Key]
# The texts that were used last stay prepared, up to this many tokens.
CACHED_TOKENS = 50_000
# While texts recur, a batch grows up to this many times its size, to give the pipeline enough work.
MOST_GROWTH = 16


def grouped(pairs: Sequence[KeyPair]) -> list[int]:
    """An order in which the side with more text need not be kept: each text's pairs in a row."""
    sides: tuple[dict[Key, list[int]], ...] = ({}, {})
    for number, (premise, hypothesis) in enumerate(pairs):
        sides[0].setdefault(premise, []).append(number)
        sides[1].setdefault(hypothesis, []).append(number)
    larger = max(sides, key=lambda texts: sum(map(len, texts)))
    return list(chain.from_iterable(larger.values()))


class Texts:
    def __init__(self, nlp: Language, prover: Prover) -> None:
        self._nlp, self._prover, self._tokens = nlp, prover, 0
        self._prepared: OrderedDict[Key, Statements] = OrderedDict()
        # Only a premise needs its entailments. The linker can wait if nothing comes after it.
        self._waiting = {n: own for n, own in nlp.pipeline[-1:] if type(own) is EntailmentLinker}
        self._unlinked: set[Key] = set()

    def batches(self, pairs: Iterable[KeyPair], size: int) -> Iterator[list[KeyPair]]:
        """Each has no more new texts than `size` pairs can have."""
        waiting, most, known = iter(pairs), size, self._prepared
        while True:
            batch, fresh = [], set[Key]()
            for pair in islice(waiting, most):
                batch.append(pair)
                if pair[0] not in known or pair[1] not in known:
                    fresh.update(text for text in pair if text not in known)
                    if len(fresh) >= 2 * size:
                        break
            if not batch:
                return
            yield batch
            most = min(2 * most, MOST_GROWTH * size) if len(fresh) < size else size

    def prepared(self, pairs: Sequence[KeyPair]) -> dict[Key, Statements]:
        """They can be used until the next call."""
        wanted = dict.fromkeys(chain.from_iterable(pairs))
        fresh = [text for text in wanted if text not in self._prepared]
        for text, doc in zip(fresh, self._annotated(fresh), strict=True):
            self._prepared[text] = self._prover.prepare(doc)
            self._tokens += len(doc) + 1
        self._link(premise for premise, _ in pairs)
        for text in wanted:
            self._prepared.move_to_end(text)
        while self._tokens > CACHED_TOKENS and len(self._prepared) > len(wanted):
            self.forget([next(iter(self._prepared))])
        return {text: self._prepared[text] for text in wanted}

    def forget(self, texts: Iterable[Key]) -> None:
        for text in texts:
            statements = self._prepared.pop(text)
            self._tokens -= len(statements.passage.doc) + 1
            self._unlinked.discard(text)
            statements.release()

    def close(self) -> None:
        self.forget([*self._prepared])

    def _annotated(self, texts: list[Key]) -> list[Doc]:
        """A Doc that lacks the annotations gets them on a copy."""
        raw = [own for own in texts if isinstance(own, str) or not is_stored(own, CHOICE)]
        if any(isinstance(text, str) and len(text) > self._nlp.max_length for text in raw):
            raise HiconError(f"A premise has more than {self._nlp.max_length:,} characters.")
        copies = (own if isinstance(own, str) else own.copy() for own in raw)
        docs = dict(zip(raw, self._nlp.pipe(copies, disable=[*self._waiting]), strict=True))
        self._unlinked.update(raw)
        found = [docs[own] if isinstance(own, str) else docs.get(own, own) for own in texts]
        for doc in found:
            require("entails", doc, after=[EVENTS, CHOICE])
        return found

    def _link(self, premises: Iterable[Key]) -> None:
        unlinked = self._unlinked.intersection(premises)
        self._unlinked -= unlinked
        for linker in self._waiting.values():
            linker.annotate([self._prepared[text].passage.doc for text in unlinked])
