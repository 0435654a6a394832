"""Scoring a table of pairs, and checking the verdicts against its labels."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple

from spacy.language import Language

from ..coding.rows import JOINT, version_of
from ..documents import bounded_vocabulary
from ..errors import HiconError
from ..inference.proving.verdict import Verdict
from ..inputs import OnFault, Pair
from ..running.workers import in_order
from ..storage.carrying import Surveyed, surveyed
from ..storage.spreadsheets import as_cell
from .agreement import Tally, label_key, meanings_of, read_meanings
from .verdicts import check_pair, entails_many

BATCH_CHARACTERS, BATCH_PAIRS = 30_000, 20_000
LONGEST_PREMISE = 1_000_000  # spaCy's own limit
MOST_LABELS, NAMED_DISAGREEMENTS = 1_000, 10
ASKED: dict[str, type] = {"id": str, "premise": str, "hypothesis": str}
FOUND: dict[str, type] = {"label": str, "score": float, "steps": str}
COMPARED: dict[str, type] = {"gold_label": str, "agrees": bool}


class Result(NamedTuple):
    pair: Pair
    verdict: Verdict
    agrees: bool | None  # None without a label


class Check:
    """`meanings` is empty if the table has no labels that can be read."""

    def __init__(
        self, survey: Surveyed[Pair], meanings: dict[str, str], has_labels: bool, on_fault: OnFault
    ) -> None:
        self._pairs, self.total, self._carried = survey
        self.meanings, self._has_labels, self._on_fault = meanings, has_labels, on_fault
        self.tally, self._disagreeing, self._version = Tally(), list[str](), ""

    def results(self, nlp: Language, *, min_score: float, n_process: int) -> Iterator[Result]:
        self._version = version_of(nlp)
        groups = _groups(self._pairs)
        tasks = ((group, [(p.premise, p.hypothesis) for p in group]) for group in groups)
        for group, verdicts in in_order(partial(_verdicts, nlp, min_score), tasks, n_process):
            yield from map(self._compared, group, verdicts)

    def _compared(self, pair: Pair, verdict: Verdict) -> Result:
        if (meaning := self.meanings.get(label_key(pair.label))) is None and self.meanings:
            problem = f"the label {pair.label!r} is unknown. Give its meaning with --labels."
            self._on_fault(HiconError(f"{pair.place}: {problem}"))
        agrees = self.tally.add(meaning or "", verdict.label)
        if agrees is False and len(self._disagreeing) <= NAMED_DISAGREEMENTS:
            self._disagreeing.append(pair.id)
        return Result(pair, verdict, agrees)

    def summary(self) -> Iterator[str]:
        yield from self.tally.report()
        if named := self._disagreeing[:NAMED_DISAGREEMENTS]:
            more = ", ..." * (len(self._disagreeing) > len(named))
            yield f"\nThese disagree: {', '.join(named)}{more} (--disagreements writes only those)."

    @property
    def types(self) -> dict[str, type]:
        """Of the columns of `row`."""
        ours = FOUND | (COMPARED if self._has_labels else {}) | {"pipeline": str}
        return ASKED | self._carried.named_beside([*ASKED, *ours]) | ours

    def row(self, result: Result) -> list[object]:
        pair, verdict, agrees = result
        label = None if pair.label is None else as_cell(pair.label)
        return [
            *(pair.id, pair.premise, pair.hypothesis),
            *self._carried.cells(pair.columns),
            *(verdict.label, round(verdict.score, 4), JOINT.join(verdict.steps)),
            *((label, agrees) if self._has_labels else ()),
            self._version,
        ]

    def record(self, result: Result) -> dict[str, Any]:
        pair, verdict, agrees = result
        return {
            **{name: value for name in ASKED if (value := getattr(pair, name))},
            **verdict.to_dict(),
            **({"gold_label": pair.label, "agrees": agrees} if self._has_labels else {}),
            **({"columns": pair.columns} if self._carried.types else {}),
            "pipeline": self._version,
        }


@contextmanager
def checking(pairs: Iterable[Pair], labels: str | None, on_fault: OnFault) -> Iterator[Check]:
    """The whole table is read first, so that a fault in it costs no waiting."""
    given, keys = read_meanings(labels) if labels else {}, set[str]()

    def usable() -> Iterator[Pair]:
        for pair in pairs:
            try:
                check_pair((pair.premise, pair.hypothesis), pair.place)
                if len(pair.premise) > LONGEST_PREMISE:
                    limit = f"{LONGEST_PREMISE:,} characters"
                    raise HiconError(f"{pair.place}: the premise has more than {limit}.")
            except HiconError as error:
                on_fault(error)
                continue
            if pair.label is not None and len(keys) < MOST_LABELS:
                keys.add(label_key(pair.label))
            yield pair

    with surveyed(usable()) as survey:
        try:
            meanings = meanings_of(keys, given)
        except HiconError as error:
            meanings = {}
            on_fault(error)
        yield Check(survey, meanings, bool(keys), on_fault)


def _groups(pairs: Iterable[Pair]) -> Iterator[list[Pair]]:
    """A text is read once in each group, so it counts once toward the group's size."""
    group, texts, size = [], set[str](), 0
    for pair in pairs:
        group.append(pair)
        size += sum(map(len, fresh := {pair.premise, pair.hypothesis} - texts))
        texts |= fresh
        if size >= BATCH_CHARACTERS or len(group) == BATCH_PAIRS:
            yield group
            group, texts, size = [], set(), 0
    if group:
        yield group


def _verdicts(nlp: Language, min_score: float, pairs: Sequence[tuple[str, str]]) -> list[Verdict]:
    with bounded_vocabulary(nlp):
        return list(entails_many(nlp, pairs, min_score=min_score))
