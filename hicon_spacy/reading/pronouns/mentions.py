"""The things that a text has lately mentioned, and how prominent each mention is."""

from ..tree import Word
from .agreement import (
    BEINGS,
    CREATURE,
    MAN,
    NOUN_KINDS,
    PERSON,
    PERSONS,
    SOMEONE,
    THINGS,
    WOMAN,
    Kind,
    kind_of,
    name_words,
    one_of,
)
from .binding import dependent
from .noun_classes import QUANTITY_NOUNS
from .pronoun_words import SPEECH_VERBS

NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS"})
SUBJECT, OBJECT, OBLIQUE, BACKGROUND = 1.0, 0.65, 0.3, 0.2
PROMINENCE = {
    "nsubj": SUBJECT,
    "nsubjpass": SUBJECT,
    "ROOT": OBJECT,
    "attr": OBJECT,
    "dobj": OBJECT,
    "dative": OBJECT,
    "poss": 0.5,
    "pobj": OBLIQUE,
    "conj": OBLIQUE,
    "appos": OBLIQUE,
    "npadvmod": BACKGROUND,
    "oprd": BACKGROUND,
    "dep": BACKGROUND,
}
LEAST_FOR_PERSON = 0.5  # a person draws attention in any place of the sentence
DEFINITE = frozenset({"the", "this", "that", "these", "those"})


class Referent:
    """What several mentions share. Its kind narrows as pronouns are resolved to it."""

    __slots__ = ("kind",)

    def __init__(self, kind: Kind) -> None:
        self.kind = kind


class Mention:
    __slots__ = ("noun", "prominence", "referent", "sentence", "word")

    def __init__(
        self, word: Word, noun: Word | None, referent: Referent, prominence: float, sentence: int
    ) -> None:
        self.word = word
        self.noun = noun  # None if no noun names the referent: "someone", an unresolved "he"
        self.referent = referent
        self.prominence = prominence
        self.sentence = sentence


def prominence(word: Word, kind: Kind) -> float:
    if word.dep_ == "conj":
        word = word.head
    dep, head = word.dep_, word.head
    weight = PROMINENCE.get(dep, BACKGROUND)
    if weight == SUBJECT:
        return weight
    if dep == "pobj":
        if head.dep_ == "agent":
            return OBJECT
        if head.head.tag_ in NOUN_TAGS:
            return OBLIQUE if kind in PERSONS else BACKGROUND
    elif head.lemma_ in SPEECH_VERBS and _is_inverted_speaker(word, head):
        return SUBJECT
    return LEAST_FOR_PERSON if weight < LEAST_FOR_PERSON and kind in PERSONS else weight


def _is_inverted_speaker(word: Word, verb: Word) -> bool:
    """Parsers often miss the subject of '"No," said Tom'."""
    return word.i > verb.i > 0 and verb.nbor(-1).is_punct and not dependent(verb, "nsubj")


def _describes_another(noun: Word) -> bool:
    """The "doctor" of "Tom, a doctor" or "Tom is a doctor" is no second person."""
    if noun.dep_ == "appos":
        return noun.head.tag_ in NOUN_TAGS
    if noun.dep_ != "attr":
        return False
    subject = dependent(noun.head, "nsubj")
    return not dependent(noun.head, "expl") and (subject is None or subject.tag_ != "DT")


class Cast:
    """The referents of one paragraph, by the words that name them."""

    def __init__(self) -> None:
        self.named: dict[str, Referent] = {}

    def add_mentions(self, noun: Word, sentence: int, mentions: list[Mention]) -> None:
        """The head of a coordination gives two: the whole and itself."""
        dep, word, head = noun.dep_, noun, noun.head
        is_conjunct = dep == "conj" and head.tag_ in NOUN_TAGS
        if dep in ("appos", "attr", "conj") and _describes_another(head if is_conjunct else noun):
            return
        kind = kind_of(noun)
        if kind is None:
            return
        if head.lower_ == "of" and (head.head.lemma_ in QUANTITY_NOUNS or head.head.tag_ == "CD"):
            word = head.head  # "a lot of people" has the role of "lot" and the kind of "people"
            kind = one_of(noun) if word.lower_ == "one" else kind
            noun = word if word.tag_ in NOUN_TAGS or word.tag_ == "CD" else noun
        weight, is_in_list = prominence(word, kind), is_conjunct
        for other in noun.rights:
            if other.dep_ == "appos" and kind is not MAN and kind is not WOMAN:
                described = kind_of(other)
                kind = described if described in PERSONS and (kind.he or kind.it) else kind
            elif other.dep_ == "conj" and not is_in_list and _is_joined_by_and(noun, other):
                whole, is_in_list = Referent(BEINGS if kind.has_mind else THINGS), True
                mentions.append(Mention(word, noun, whole, weight, sentence))
        if not (is_in_list and (kind is BEINGS or kind is THINGS)):
            weight = min(weight, OBJECT) if is_in_list else weight
            referent = self._name(noun, kind) if noun.tag_ == "NNP" else self._noun(noun, kind)
            named = None if kind is SOMEONE else noun
            mentions.append(Mention(word, named, referent, weight, sentence))

    def _noun(self, noun: Word, kind: Kind) -> Referent:
        """Only "the dog" takes up "a dog" again: "the other dog" and "his dog" need not."""
        known, lefts = self.named.get(noun.lower_), noun.lefts
        if known is None or len(lefts) > 1 or (lefts and lefts[0].lower_ not in DEFINITE):
            known = self.named[noun.lower_] = Referent(kind)
        return known

    def _name(self, name: Word, kind: Kind) -> Referent:
        """After "Ann Lee", she is also "Ann", "Lee" and "Dr. Lee", but not "Mr. Lee"."""
        words = name_words(name)
        full = " ".join(words)
        referent = self.named.get(full)
        if referent is not None:
            if referent.kind not in PERSONS and kind in PERSONS:
                referent.kind = kind
            return referent
        referent = (
            self.named.get(name.lower_) if len(words) == 2 and words[0] in NOUN_KINDS else None
        )
        if referent is None or kind not in (PERSON, referent.kind):
            referent = Referent(kind)
        self.named[full] = referent
        if kind in PERSONS or kind is CREATURE:
            self.named.update(dict.fromkeys(words[-2:], referent))
        return referent


def _is_joined_by_and(first: Word, second: Word) -> bool:
    joiner = dependent(first, "cc") or dependent(second, "cc")
    return joiner is None or joiner.lower_ in ("and", "&")
