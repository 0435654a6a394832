"""The verb behind a form in -ed or -ing, where suffix rules cannot tell "text" from "texte"."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cached_property

REGULAR = re.compile(r"(.*[aeiouy].*)(ed|ing)")
# "vlogged", unlike "trolled" and "sassed".
DOUBLED = re.compile(r".*[aeiou]([bdgkmnprtv])\1")
# A verb of this shape would have doubled its last letter: "vaped" is not of "vap".
DOUBLING = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
# One letter says too little: most verbs in -t(e) end in -ate.
ENDING_SIZES = (4, 3, 2)
PREFIX = re.compile("co|de|mis|out|over|pre|re|un")


class VerbStems:
    def __init__(self, verbs: Collection[str]) -> None:
        self._verbs = verbs

    @cached_property
    def _silent_e(self) -> Counter[str]:
        """For each ending of a stem, how many more of the verbs add an "e" to it than do not."""
        votes = Counter[str]()
        for verb in filter(str.isalpha, self._verbs):
            if not DOUBLING.fullmatch(verb):
                stem = verb.removesuffix("e")
                for ending in set(_endings(stem)):
                    votes[ending] += 1 if stem != verb else -1
        return votes

    def corrected(self, form: str, lemma: str) -> str:
        """`lemma` is that of the rules, which add an "e" unless only the bare stem is listed."""
        match = REGULAR.fullmatch(form)
        if match is None or lemma != f"{match[1]}e":
            return lemma
        stem, suffix = match.groups()
        if lemma in self._verbs:
            # "singe" and "swinge" keep their "e" before -ing.
            is_bare = suffix == "ing" and stem.endswith("ng") and stem in self._verbs
            return stem if is_bare else lemma
        if suffix == "ed" and stem.endswith("i"):
            return f"{stem[:-1]}y"
        if (
            (prefix := PREFIX.match(stem))
            and stem[prefix.end() :] not in self._verbs
            and lemma[prefix.end() :] in self._verbs
        ):
            return lemma
        if DOUBLED.fullmatch(stem):
            return stem[:-1]
        if DOUBLING.fullmatch(stem):
            return lemma
        vote = next(filter(None, map(self._silent_e.__getitem__, _endings(stem))), 0)
        return lemma if vote > 0 else stem


def _endings(stem: str) -> list[str]:
    return [stem[-size:] for size in ENDING_SIZES]
