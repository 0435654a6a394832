"""The words and phrases that negate their verb."""

from ..phrases import child
from ..tree import Word
from . import cue_words as words

# "not a single word": a negation stands among the first words of its phrase.
MAX_PREMODIFIERS = 4
BOUNDS = {("at", "most"), ("fewer", "than"), ("less", "than")}


def following(word: Word) -> str:
    return word.doc[word.i + 1].lower_ if word.i + 1 < len(word.doc) else ""


def is_negation(word: Word) -> bool:
    """A negative word, but not in "not only", "nothing but", "no-go" or "No, she left"."""
    if word.lower_ not in words.NEGATIVE_WORDS:
        return False
    after = following(word)
    if after in (".", "-", ","):
        is_compound = after == "-" and not word.whitespace_ and word.lower_ != "never"
        return (word.lower_ != "no" and not is_compound) or word.head.lower_ == "one"
    if after == "more":
        return following(word.nbor()) != "than"
    return after not in words.CANCELLERS or (after == "just" and word.lower_ == "never")


def is_negative_phrase(head: Word) -> bool:
    """ "no one", "neither of them", "to nobody", "no longer", "not a word"."""
    if head.pos_ == "ADP":
        preposition, head = head.lower_, head.rights[0] if head.rights else head
        if head.lower_ not in words.NEGATIVE_WORDS and not head.lefts:
            return False
        if head.left_edge.lower_ in ("0", "zero"):  # "fell to zero percent"
            return False
        if preposition in words.CIRCUMSTANCES and head.lower_ not in words.NEGATIVE_PRONOUNS:
            return False
        if (preposition, head.lower_) == ("in", "time"):
            return False
    if head.lower_ in words.NEGATIVE_WORDS:
        return is_negation(head) and head.lower_ not in ("0", "zero")
    for word in head.lefts[:MAX_PREMODIFIERS]:
        first = word.left_edge
        if word.lower_ in words.NEGATIVE_WORDS or first.lower_ in ("no", "not", "neither"):
            return _negates(word if word.lower_ in words.NEGATIVE_WORDS else first, head)
    return False


def _negates(negation: Word, head: Word) -> bool:
    if head.tag_[:2] == "RB":
        return head.lower_ in words.NEGATED_ADVERBS and is_negation(negation)
    # "for no reason" and "not a horse but a cow" leave the event standing.
    is_aside = head.lemma_ in words.NEGATED_ASIDES and head.dep_ in ("pobj", "npadvmod", "advmod")
    if is_aside or (child(head, "cc") or head).lower_ == "but":
        return False
    return negation.head.dep_ != "amod" and is_negation(negation)


def first_word(noun: Word) -> Word:
    """Parsers often hang the start of "at most two" or "less than half" on the verb."""
    first = noun.left_edge
    if first.i and first.lower_ in ("least", "most", "than"):
        before = first.nbor(-1)
        return before if before.lower_ in ("at", "fewer", "less", "more") else first
    if first.i > 1 and first.tag_ == "CD" and first.nbor(-2).lower_ == "at":
        return first.nbor(-2) if first.nbor(-1).lower_ in ("least", "most") else first
    return first


def is_partial(subject: Word) -> bool:
    """ "few", "not all" and "at most two" leave open whether anyone did it."""
    first = first_word(subject)
    if first.lower_ in ("very", "relatively"):
        return following(first) == "few"
    if first.lower_ in ("no", "not") and following(first) == "more":
        return following(first.nbor()) == "than"
    if first.lower_ == "not":
        return following(first) in words.PROPORTIONS
    return first.lower_ == "few" or (
        first.lower_ in ("at", "fewer", "less") and (first.lower_, following(first)) in BOUNDS
    )
