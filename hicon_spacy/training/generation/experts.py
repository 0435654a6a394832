"""Which expert learns which reference. Each writes one kind of answer, so the three differ."""

from collections.abc import Sequence

from spacy.lang.en.stop_words import STOP_WORDS

from ...generation.sentences import stems_of
from ...generation.tasks import Task


def expert_of(task: Task, texts: Sequence[str], reference: str) -> int:
    own, *given = (stems_of(text, STOP_WORDS) for text in (reference, *texts))
    if task == Task.explain:
        # It opens with the statement's first word, with a later one, or with a new one.
        return 0 if own[:1] == given[0][:1] else 1 if set(own[:1]) & set(given[0]) else 2
    # Past its subject, it leads to the ending, carries on the beginning, or brings in news.
    said, before, after = set(own[1:]), *map(set, given)
    return 0 if said & (after - before) else 1 if said & before else 2
