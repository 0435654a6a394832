"""What a noun in a sentence is a mention of, by its spelling alone: no word list is asked."""

import re
from typing import NamedTuple

from ..reading.tree import Word
from ..words import word_set

# A capital at the start of a sentence leaves it open whether the word is a name.
NOUN, NAME, UNDECIDED, VERB, ADJECTIVE = range(5)
NOUN_TAGS = word_set("NN NNS NNP NNPS")
MODIFIERS = word_set("compound amod")
UNIVERSALS = word_set("every all each any")
AMOUNTS = word_set("few many more most much numerous other several various")
EMPTY_ADJECTIVES = AMOUNTS | word_set("certain different only own same such")
SPELLING = re.compile(r"(?=.*[^\W\d_])(?=..)\w[\w .+#&'’-]{0,59}")
LONGEST_NAME = 5


class Mention(NamedTuple):
    word: str
    kind: int
    written: str | None = None  # where its lemma may be wrong: "species" is no plural
    modifier: str | None = None  # the word before it, which may make a term: "beta blocker"


def mention_of(noun: Word, *, is_shouted: bool) -> Mention | None:
    """None for a part of a longer word or name. A shouted sentence is all in capitals."""
    if noun.tag_ not in NOUN_TAGS or _is_hyphenated(noun):
        return None
    tree, first = noun.doc, _first_part(noun)
    if noun.text.islower() or is_shouted:
        start = "".join(part.lower_ for part in tree[first.i : noun.i])
        written = start + noun.lower_ if noun.tag_ == "NNS" else None
        kind = UNDECIDED if is_shouted else NOUN
        found = Mention(start + noun.lemma_.lower(), kind, written, _modifier(first, noun))
    elif noun.dep_ == "compound" and not noun.head.text.islower():
        return None
    else:
        while noun.i - first.i < LONGEST_NAME and _is_in_name(first, noun):
            first = _first_part(tree[first.i - 1])
        if first is not noun and noun.ent_type_ == "PERSON":
            return None
        found = Mention(tree.text[first.idx : noun.idx] + noun.text, NAME)
        if first is noun and noun.is_title and _opens_sentence(noun):
            found = Mention(noun.lemma_.lower(), UNDECIDED, noun.lower_)
    return found if SPELLING.fullmatch(found.word) else None


def is_universal(noun: Word) -> bool:
    """ "every dog", "all dogs", or just "dogs"."""
    for word in noun.lefts:
        if word.dep_ in ("det", "predet", "poss", "nummod") or word.lower_ in AMOUNTS:
            return word.lower_ in UNIVERSALS
    return noun.tag_ == "NNS"


def _is_hyphenated(word: Word) -> bool:
    following = word.doc[word.i + 1 : word.i + 3]
    return (
        not word.whitespace_
        and len(following) == 2
        and following[0].text + following[0].whitespace_ == "-"
    )


def _first_part(word: Word) -> Word:
    while word.i >= 2 and _is_hyphenated(word.doc[word.i - 2]):
        word = word.doc[word.i - 2]
    return word


def _modifier_before(first: Word, noun: Word) -> Word | None:
    before = first.doc[first.i - 1]
    is_joined = not first.is_sent_start and first.i <= before.head.i <= noun.i
    return before if is_joined and before.dep_ in MODIFIERS else None


def _is_in_name(first: Word, noun: Word) -> bool:
    before = _modifier_before(first, noun)
    if before is None or before.text.islower():
        return False
    return before.pos_ == "PROPN" or not _opens_sentence(before)


def _modifier(first: Word, noun: Word) -> str | None:
    before = _modifier_before(first, noun)
    if before is None or not before.text.isalpha() or before.lower_ in EMPTY_ADJECTIVES:
        return None
    is_whole = _first_part(before) is before and before.tag_ not in ("JJR", "JJS", "VBN")
    return before.lower_ if is_whole else None


def _opens_sentence(word: Word) -> bool:
    before = word.doc[word.i - 1]
    return word.is_sent_start or before.is_quote or before.is_space
