"""What kind of thing a noun names, as far as pronouns can tell kinds apart."""

from typing import NamedTuple

from ..tree import Word
from .first_names import FEMALE_NAMES, MALE_NAMES, NAMES_THAT_ARE_NOUNS
from .noun_classes import (
    ABSTRACT_ENDINGS,
    ABSTRACT_NOUNS,
    AGENT_ENDINGS,
    CREATURE_NOUNS,
    EMPTY_NOUNS,
    FEMALE_NOUNS,
    FEMALE_TITLES,
    GROUP_NOUNS,
    MALE_NOUNS,
    MALE_TITLES,
    PERSON_ENDINGS,
    PERSON_NOUNS,
    QUANTITY_NOUNS,
    THING_NOUNS,
    UNMARKED_PLURALS,
)
from .pronoun_words import MINDFUL_VERBS, PRONOUNS


class Kind(NamedTuple):
    """How well each series of pronouns fits, from 0 to 1."""

    he: float = 0
    she: float = 0
    it: float = 0
    they: float = 0
    has_mind: bool = True


MAN = Kind(he=1)
WOMAN = Kind(she=1)
PERSON = Kind(he=0.8, she=0.7)
SOMEONE = Kind(he=0.3, she=0.2, they=0.5)
CREATURE = Kind(he=0.6, she=0.5, it=1)
PERSON_OR_THING = Kind(he=0.25, she=0.2, it=0.8)
UNKNOWN_NAME = Kind(he=0.6, she=0.6, it=0.4, they=0.1)
GROUP = Kind(it=0.9, they=0.45)
NAMED_GROUP = Kind(he=0.15, she=0.15, it=0.9, they=0.4)  # entity labels are often wrong
PLURAL_NAME = Kind(it=0.5, they=0.8)  # "General Motors"
PLACE = Kind(it=0.7, they=0.05, has_mind=False)
THING = Kind(it=1, has_mind=False)
ABSTRACTION = Kind(it=0.8, has_mind=False)
BEINGS = Kind(they=1)
THINGS = Kind(they=0.7, has_mind=False)
PERSONS = frozenset({MAN, WOMAN, PERSON})

NOUN_KINDS = {
    noun: kind
    for kind, nouns in [
        (ABSTRACTION, ABSTRACT_NOUNS),
        (THING, THING_NOUNS),
        (GROUP, GROUP_NOUNS),
        (CREATURE, CREATURE_NOUNS),
        (PERSON, PERSON_NOUNS),
        (MAN, MALE_NOUNS),
        (WOMAN, FEMALE_NOUNS),
        (SOMEONE, ("anybody", "anyone", "everybody", "everyone", "somebody", "someone")),
    ]
    for noun in nouns
}
NAME_KINDS = dict.fromkeys(MALE_NAMES, MAN) | dict.fromkeys(FEMALE_NAMES, WOMAN)
PLACE_LABELS = frozenset({"GPE", "LOC", "FAC"})
THING_LABELS = frozenset({"EVENT", "LANGUAGE", "LAW", "PRODUCT", "WORK_OF_ART"})
TITLES = MALE_TITLES | FEMALE_TITLES
PLAIN_NAMES = NAME_KINDS.keys() - NAMES_THAT_ARE_NOUNS
MAX_NAME_WORDS = 6


def name_words(name: Word) -> list[str]:
    """In lower case, with any title: "mrs.", "ann", "thompson"."""
    if not name.lefts:
        return [name.lower_]
    before = name.lefts[-MAX_NAME_WORDS:]
    return [word.lower_ for word in before if word.dep_ == "compound"] + [name.lower_]


def kind_of(noun: Word) -> Kind | None:
    """None if no pronoun refers to such a word."""
    lemma, tag, lefts = noun.lemma_, noun.tag_, noun.lefts
    if noun.lower_ in PRONOUNS:  # mistagged, as happens in capitals
        return None
    # Without capitals, taggers take names for common nouns.
    if tag == "NNP" or (lefts[0].lower_ in TITLES if lefts else noun.lower_ in PLAIN_NAMES):
        return _name_kind(noun)
    if lemma in EMPTY_NOUNS:
        return None
    if lemma in QUANTITY_NOUNS:
        if noun.rights and noun.rights[0].lower_ == "of":
            return None
        return NOUN_KINDS.get(lemma, PERSON_OR_THING if tag == "NN" else BEINGS)
    kind = NOUN_KINDS.get(lemma) or _unlisted_kind(noun)
    if tag == "NN" and lemma not in UNMARKED_PLURALS:
        return kind
    if tag == "NNPS":
        return _plural_name_kind(noun)
    return BEINGS if kind.has_mind else THINGS


def _has_article(noun: Word) -> bool:
    return bool(noun.lefts) and noun.lefts[0].dep_ == "det"


def _acts_mindfully(noun: Word) -> bool:
    return noun.dep_ == "nsubj" and noun.head.lemma_ in MINDFUL_VERBS


def _unlisted_kind(noun: Word) -> Kind:
    lemma = noun.lemma_
    if lemma.endswith("man"):
        return WOMAN if lemma.endswith("woman") else PERSON if lemma == "human" else MAN
    if len(lemma) > 5 and lemma.endswith(PERSON_ENDINGS):
        return PERSON
    if _acts_mindfully(noun) or (len(lemma) > 5 and lemma.endswith(AGENT_ENDINGS)):
        return PERSON_OR_THING
    return ABSTRACTION if len(lemma) > 6 and lemma.endswith(ABSTRACT_ENDINGS) else THING


def one_of(plural: Word) -> Kind:
    return NOUN_KINDS.get(plural.lemma_) or _unlisted_kind(plural)


def _plural_name_kind(name: Word) -> Kind:
    if name.ent_type_ in PLACE_LABELS:
        return PLACE
    if name.ent_type_ == "PERSON" and not _has_article(name):
        return _name_kind(name) or PERSON
    is_title = name.ent_type_ == "ORG" or (name.lefts and name.lefts[0].dep_ == "compound")
    return PLURAL_NAME if is_title else BEINGS


def _name_kind(name: Word) -> Kind | None:
    label, words = name.ent_type_, name_words(name)
    if label == "DATE" or (name.lower_ in EMPTY_NOUNS and name.lower_ not in NAME_KINDS):
        return None
    last = NOUN_KINDS.get(name.lower_)
    if name.lower_ in UNMARKED_PLURALS:
        return GROUP
    if last and not last.has_mind:
        last = None
    if last is GROUP and label != "PERSON":
        return GROUP
    has_article = _has_article(name)
    if last is SOMEONE or (has_article and last):
        return last
    is_person = label == "PERSON"
    if is_person or len(words) == 1 or not (label or has_article):
        for word in words:
            kind = NAME_KINDS.get(word) or NOUN_KINDS.get(word)
            if kind is MAN or kind is WOMAN:
                is_surname = word == name.lower_ and len(words) > 1
                if not is_surname and (label not in PLACE_LABELS or name.dep_ != "pobj"):
                    return kind
            is_person |= kind is PERSON
    if last is CREATURE:
        return CREATURE
    if is_person and not has_article:
        return PERSON
    if label in PLACE_LABELS:
        return UNKNOWN_NAME if _acts_mindfully(name) else PLACE
    if label in THING_LABELS:
        return THING
    if label == "ORG":
        return GROUP if has_article else NAMED_GROUP
    return PERSON_OR_THING if has_article else UNKNOWN_NAME
