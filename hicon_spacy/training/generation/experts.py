"""Which expert learns which reference. Each writes one kind of answer, so the three differ."""

from collections.abc import Sequence

from spacy.lang.en.stop_words import STOP_WORDS

from ...generation.sentences import words_of
from ...generation.tasks import Task

STEM = 4  # words that share so many first letters count as one


def expert_of(task: Task, texts: Sequence[str], reference: str) -> int:
    own, *given = map(_stems, (reference, *texts))
    if task == Task.explain:
        # It opens with the statement's first word, with a later one, or with a new one.
        return 0 if own[:1] == given[0][:1] else 1 if set(own[:1]) & set(given[0]) else 2
    # Past its subject, it leads to the ending, carries on the beginning, or brings in news.
    said, before, after = set(own[1:]), *map(set, given)
    return 0 if said & (after - before) else 1 if said & before else 2


def _stems(text: str) -> list[str]:
    words = (word.removesuffix("'s") for word in words_of(text) if not word.endswith("n't"))
    return [word[:STEM].removesuffix("s") for word in words if word not in STOP_WORDS]
