"""How a corpus writes the words that names are made of."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...concepts.taxonomy import fold

CAPITALISED = r"[A-ZÀ-Þ][\w-]*"
# A whole run of capitalised words inside a sentence, with the word before it.
RUN = re.compile(rf"(?<!\w)([a-z]+),? ({CAPITALISED}(?: (?:of (?:the )?)?{CAPITALISED})*)")
LOWER_CASE = re.compile(r"(?<![\w./@])[a-z]+\b(?!\.\w)")
BEFORE_PLACES = ("in", "near")


@dataclass
class Mentions:
    """By key."""

    as_name: Counter[str] = field(default_factory=Counter)
    as_ending: Counter[str] = field(default_factory=Counter)  # "President Barack Obama"
    as_place: Counter[str] = field(default_factory=Counter)
    as_word: Counter[str] = field(default_factory=Counter)

    def in_full(self, key: str) -> int:
        return self.as_name[key] + self.as_ending[key]


def count_mentions(texts: Iterable[str]) -> Mentions:
    mentions = Mentions()
    for text in texts:
        mentions.as_word.update(LOWER_CASE.findall(text))
        for before, run in RUN.findall(text):
            key = fold(run)
            mentions.as_name[key] += 1
            if key.count("_") > 1:
                mentions.as_ending["_".join(key.split("_")[-2:])] += 1
            if before in BEFORE_PLACES:
                mentions.as_place[key] += 1
    return mentions
