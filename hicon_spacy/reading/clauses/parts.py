"""One clause of a sentence while it is being split, and the phrases that it borrows."""

from dataclasses import dataclass

from ..grammar import AUXILIARIES, is_plural
from ..phrases import child, phrase, trimmed
from ..tree import Word
from .inflection import Inflect, finite_form, linking_be
from .pieces import (
    Piece,
    Range,
    extent,
    in_subject_case,
    is_self_contained,
    is_set_off,
    replaced,
    respelled,
)
from .words import ARTICLES, FOCUS_WORDS, LIMITERS, RELATIVE_PRONOUNS, STATE_VERBS

# The marks of a predicate, by token number. HEAD: it heads a clause, to which the words below it
# belong. SUBJECT, OBJECT and KEEP: what else the clause takes. EACH: a conjunct holds on its own.
HEAD, SUBJECT, OBJECT, KEEP, EACH = MARKS = ("HEAD", "SUBJECT", "OBJECT", "KEEP", "EACH")
Marks = dict[int, str]
# How a verb that has no tense is given one.
WITH_BE, INFLECTED = "with be", "inflected"
NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS", "PRP", "CD", "DT"})


@dataclass(slots=True)
class Part:
    verb: Word
    pieces: list[Piece]
    # The word that is marked as its subject, and the one that it is worded with.
    subject: Word | None = None
    doer: Word | None = None
    # The tokens that leave the clause of `host`; without a host, they leave every clause.
    cut: Range | None = None
    host: Word | None = None
    borrowed: tuple[Word, ...] = ()  # auxiliaries and negation
    tensing: str = ""
    is_past: bool = False
    has_gap: bool = False  # a noun was put back after the verb


def marked(word: Word, marks: Marks, mark: str) -> list[Word]:
    return [word.doc[i] for i, own in marks.items() if own == mark]


def is_limited(words: list[Word]) -> bool:
    return any(
        word.lower_ in LIMITERS or word.tag_ in ("JJS", "RBS") or word.ent_type_ == "ORDINAL"
        for word in words
    )


def noun_phrase(noun: Word, verb: Word) -> list[Piece] | None:
    """The noun as `verb` can borrow it, up to its first aside; None if it cannot be moved."""
    tree = noun.doc
    if noun.tag_ not in NOUN_TAGS:
        return None
    if not noun.children:
        return [(noun.i, noun.i + 1, "")]
    start, end = phrase(noun, verb)
    for word in reversed(noun.rights):
        if word.i < end and not word.is_punct and not word.is_space:
            if word.dep_ == "conj":
                break
            if is_set_off(tree, first := extent(word)[0]) and tree[first - 1].text != "-":
                end = trimmed(tree, start, first)[1]
    if end - 1 > noun.i and tree[end - 1].lower_ in RELATIVE_PRONOUNS:  # its arc crosses others
        start, end = trimmed(tree, start, end - 1)
    start += start < noun.i and tree[start].lower_ in FOCUS_WORDS
    is_broken = start <= verb.i < end or (start <= noun.head.i < end and noun.head is not noun)
    if is_broken or not is_self_contained(tree, start, end):
        return None
    return [(start, end, "")]


def subject_phrase(noun: Word, verb: Word) -> list[Piece] | None:
    pieces = noun_phrase(noun, verb)
    return pieces and in_subject_case(pieces, noun)


def tensed(part: Part, start: int, end: int, inflect: Inflect) -> Part | None:
    """Complete the clause of a verb without a subject or a tense, from the tokens of its phrase."""
    verb, doer = part.verb, part.doer
    if doer is None or (subject := subject_phrase(doer, verb)) is None:
        return None
    plural, past = is_plural(doer) and not _has_one_article(doer), part.is_past
    own: list[Piece] = [(start, end, "")]
    auxiliaries = [word for word in verb.lefts if word.dep_ in AUXILIARIES and word.tag_ != "TO"]
    if auxiliaries or (verb.lemma_ in STATE_VERBS and verb.tag_ != "VBN"):
        part.tensing = INFLECTED
    if part.tensing == WITH_BE:
        subject.append((0, 0, linking_be(doer, plural=plural, past=past)))
    verbs = _alike(verb)
    if part.tensing == INFLECTED and not all(_can_be_inflected(word, verb) for word in verbs):
        return None
    for marker in (word for each in verbs for word in each.lefts if word.tag_ == "TO"):
        own = replaced(own, marker.i, marker.i + 1)
    for word in auxiliaries[:1] or verbs:
        if part.tensing == INFLECTED:
            form = finite_form(word, doer, inflect, plural=plural, past=past)
        else:
            form = inflect(word, "VBG") if word.tag_ == "VB" else word.text
        if form is None:
            return None
        own = own if form == word.text else respelled(own, word, form)
    part.pieces = subject + own
    return part


def _has_one_article(noun: Word) -> bool:
    """ "a bus and tram operator" is one, and "a man and a woman" are two."""
    other = child(noun, "conj")
    if other is None or other.tag_ != "NN" or child(other, "det", "poss"):
        return False
    return noun.left_edge.lower_ in ARTICLES


def _alike(verb: Word) -> list[Word]:
    """The verb, and the conjuncts that must change with it."""
    found = [verb]
    for word in found:
        found += (own for own in word.rights if own.dep_ == "conj")
    return found


def _can_be_inflected(verb: Word, first: Word) -> bool:
    """A negation would need "do", and a conjunct may or may not share an auxiliary."""
    has_auxiliary = any(word.dep_ in AUXILIARIES and word.tag_ != "TO" for word in verb.lefts)
    if child(verb, "neg") or (has_auxiliary and (verb is not first or child(verb, "conj"))):
        return False
    return verb.tag_ == first.tag_
