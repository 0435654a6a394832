"""How a corpus words a verb with a noun: "spend money", "make a promise", "go to the store"."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from spacy.lang.en.stop_words import STOP_WORDS

from ...words import word_set
from .words import Words

ARTICLES = word_set("a an the")
POSSESSIVES = word_set("my your his her its our their")
DETERMINERS = ARTICLES | POSSESSIVES
PREPOSITIONS = word_set("to at in on into for with from about of by")
TOKEN = re.compile(r"[\w'’-]+|\S")
LEAST_USES = 2


class Collocation(NamedTuple):
    verb: str
    preposition: str
    noun: str


def wordings(
    wanted: Collection[Collocation], texts: Iterable[str], words: Words
) -> dict[Collocation, str]:
    """The words after the verb. A phrase that is rare, or mostly has a possessive, has none."""
    verbs = {collocation.verb for collocation in wanted}
    seen: dict[Collocation, Counter[str]] = defaultdict(Counter)
    for text in texts:
        tokens = [".", *TOKEN.findall(text.lower()), *"...."]
        for start, verb in enumerate(map(words.verb_of.__getitem__, tokens)):
            if verb not in verbs or tokens[start - 1] in DETERMINERS:
                continue
            preposition = tokens[start + 1] if tokens[start + 1] in PREPOSITIONS else ""
            first = start + 1 + bool(preposition)
            last = first + (tokens[first] in DETERMINERS)
            found = Collocation(verb, preposition, words.noun_of[tokens[last]] or "")
            if found in wanted and _ends_phrase(tokens[last + 1]):
                is_owned = tokens[first] in POSSESSIVES
                seen[found]["" if is_owned else " ".join(tokens[start + 1 : last + 1])] += 1
    commonest = {found: uses.most_common(1)[0] for found, uses in seen.items()}
    return {found: text for found, (text, n) in commonest.items() if text and n >= LEAST_USES}


def _ends_phrase(following: str) -> bool:
    return following != "of" and (following in STOP_WORDS or not following[0].isalnum())
