"""The things that a text has lately mentioned, and how prominent each mention is."""

from .agreement import (
    BEINGS,
    CREATURE,
    MAN,
    PERSON,
    THINGS,
    WOMAN,
    Kind,
    kind_of,
    name_words,
)
from .phrases import child
from .pronoun_words import SPEECH_VERBS
from .tree import Word

NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS", "CD", "DT"})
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
# A person draws attention in any place of the sentence.
LEAST_FOR_PERSON = 0.5
PERSONS = (MAN, WOMAN, PERSON)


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
        self.noun = noun  # None for a pronoun that was left unresolved
        self.referent = referent
        self.prominence = prominence
        self.sentence = sentence


def prominence(word: Word, kind: Kind) -> float:
    dep, head = word.dep_, word.head
    if dep == "conj":
        dep, head = head.dep_, head.head
    weight = PROMINENCE.get(dep, BACKGROUND)
    if dep == "pobj":
        if head.dep_ == "agent":
            weight = OBJECT
        elif head.head.tag_[:1] == "N":
            weight = BACKGROUND
    elif weight < SUBJECT and head.lemma_ in SPEECH_VERBS and _is_inverted_speaker(word, head):
        return SUBJECT
    return max(weight, LEAST_FOR_PERSON) if kind in PERSONS else weight


def _is_inverted_speaker(word: Word, verb: Word) -> bool:
    """Parsers often miss the subject of '"No," said Tom'."""
    return word.i > verb.i > 0 and verb.nbor(-1).is_punct and not child(verb, "nsubj")


def _describes_another(noun: Word) -> bool:
    """The "doctor" of "Tom, a doctor" or "Tom is a doctor" is no second person."""
    if noun.dep_ == "appos":
        return noun.head.tag_ in NOUN_TAGS
    subject = child(noun.head, "nsubj")
    return not child(noun.head, "expl") and (subject is None or subject.tag_ != "DT")


class Cast:
    """The referents of one paragraph, by the words that name them."""

    def __init__(self) -> None:
        self.named: dict[str, Referent] = {}

    def mentions(self, noun: Word, sentence: int) -> list[Mention]:
        """Two for the head of a coordination: itself and the whole."""
        dep = noun.dep_
        if (dep == "appos" or dep == "attr") and _describes_another(noun):
            return []
        kind = kind_of(noun)
        if kind is None:
            return []
        weight, found = prominence(noun, kind), []
        for word in noun.rights:
            if word.dep_ == "appos" and kind is not MAN and kind is not WOMAN:
                other = kind_of(word)
                kind = other if other in PERSONS and (kind.he or kind.it) else kind
            elif word.dep_ == "conj" and dep != "conj" and _is_joined_by_and(noun, word):
                whole = Referent(BEINGS if kind.has_mind else THINGS)
                found = [Mention(noun, noun, whole, weight, sentence)]
        if (kind is BEINGS or kind is THINGS) and (
            found or (dep == "conj" and noun.head.tag_[:1] == "N")
        ):
            return found
        found.append(Mention(noun, noun, self._referent(noun, kind), weight, sentence))
        return found

    def _referent(self, noun: Word, kind: Kind) -> Referent:
        known = self.named.get(noun.lower_)
        if noun.tag_ != "NNP":
            is_new = known is None or (
                noun.lefts and noun.lefts[0].lower_ in ("a", "an", "another")
            )
            if known is None or is_new:
                known = self.named[noun.lower_] = Referent(kind)
            return known
        if not noun.lefts:
            return known or self.named.setdefault(noun.lower_, Referent(kind))
        words = name_words(noun)
        full = " ".join(words)
        if full in self.named:
            return self.named[full]
        is_titled = len(words) == 2 and words[0].rstrip(".") in ("mr", "ms", "dr")
        if not (known and is_titled and (known.kind is PERSON or kind in (PERSON, known.kind))):
            known = Referent(kind)
        for name in [full, *words[-2:]] if kind in PERSONS or kind is CREATURE else [full]:
            self.named[name] = known
        return known


def _is_joined_by_and(first: Word, second: Word) -> bool:
    joiner = child(first, "cc") or child(second, "cc")
    return joiner is None or joiner.lower_ == "and"
