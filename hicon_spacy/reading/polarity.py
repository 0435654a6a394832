"""Whether a sentence stays true when a noun gives way to a more general or more specific one."""

from typing import Literal

from .status import ASSERTED, NEGATED, StatusReader
from .tree import Word

Polarity = Literal["upward", "downward", "neither"]


def polarity(statuses: StatusReader, predicate: Word, root: Word, head: Word) -> Polarity:
    determiners = {word.lower_ for word in head.lefts}
    if determiners & {"most", "only", "both", "exactly"}:
        return "neither"
    if determiners & {"no", "every", "all", "each", "any"}:
        return "downward"
    status = statuses.status(predicate)
    if status == NEGATED and root.i > predicate.i and determiners & {"a", "an"}:
        return "downward"
    return "upward" if status == ASSERTED else "neither"
