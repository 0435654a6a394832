"""Parsing the head of a commonsense assertion into a verb, its functions and their fillers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spacy.language import Language
from spacy.tokens import Doc, Token

from ...concepts.concept import PERSON, TOP_LEVELS
from ...reading.frames import OBJECT, RECIPIENT, SUBJECT
from ...reading.phrases import child
from ...words import word_set

PEOPLE = word_set("i me you he him she her we us someone somebody everyone anyone others")
ANYTHING = word_set("it them this that something anything everything thing things stuff one")
LINKING_VERBS = word_set("be become feel get")
# With an object, these mark whoever would be the first of two objects.
DATIVE_PREPOSITIONS = ("to", "for")
IGNORED = ("aux", "punct", "prt", "nsubj")
MODIFIERS = ("amod", "compound", "prep", "relcl", "acl", "conj")
# What a head says counts for less with each detail that a frame lacks.
DETAIL = 0.6


class Filler(NamedTuple):
    word: str
    concepts: tuple[str, ...]  # the selected one and those above it; none for an open slot


SOMEONE, SOMETHING = Filler("", (PERSON,)), Filler("", ())


class Head(NamedTuple):
    lemma: str
    fillers: dict[str, Filler]  # by function
    weight: float
    is_owned: bool  # its object has a possessive

    @property
    def other(self) -> str | None:
        """Where the others that it affects stand. A recipient need not be named."""
        may_give = OBJECT in self.fillers and not self.is_owned
        return self.function_of(person=True) or (RECIPIENT if may_give else None)

    def function_of(self, *, person: bool) -> str | None:
        """Where the other person stands, or the thing."""
        order = sorted(self.fillers, key=lambda function: function not in (RECIPIENT, OBJECT))
        fitting = (f for f in order if (PERSON in self.fillers[f].concepts) == person)
        return next((function for function in fitting if function != SUBJECT), None)


def read_heads(nlp: Language, sentences: Iterable[str]) -> Iterator[Head | None]:
    """Each sentence starts with a pronoun. None where it is more than a verb with nouns."""
    return map(_head, nlp.pipe(sentences, disable=["entailment_linker"]))


def _head(doc: Doc) -> Head | None:
    verb = doc[0].head
    if doc[0].dep_ != "nsubj" or verb.dep_ != "ROOT" or not verb.tag_.startswith("VB"):
        return None
    lemma = " ".join([verb.lemma_, *(word.lower_ for word in verb.rights if word.dep_ == "prt")])
    nouns: dict[str, Token] = {}
    details = len(list(doc.sents)) - 1
    for word in verb.children:
        named = child(word, "pobj")
        if word.dep_ in ("prep", "dative") and named is not None:
            nouns.setdefault(word.lower_, named)
        elif word.dep_ in ("dobj", "dative"):
            if OBJECT in nouns:
                nouns[RECIPIENT] = nouns[OBJECT]
            nouns[OBJECT] = word
        elif word.dep_ == "acomp" and lemma in LINKING_VERBS:
            lemma, details = f"be {word.lower_}", details + word.n_rights
        elif word.dep_ in ("advmod", "npadvmod"):
            details += 1 if nouns else 2  # "goes back" is hardly "goes"
        elif word.dep_ not in IGNORED:
            return None
    fillers = {function: own for function, noun in nouns.items() if (own := _filler(noun))}
    if len(fillers) < len(nouns):
        return None
    for preposition in DATIVE_PREPOSITIONS:
        if OBJECT in fillers and PERSON in fillers.get(preposition, SOMETHING).concepts:
            fillers.setdefault(RECIPIENT, fillers.pop(preposition))
    details += sum(word.dep_ in MODIFIERS for noun in nouns.values() for word in noun.children)
    is_owned = OBJECT in nouns and child(nouns[OBJECT], "poss") is not None
    return Head(lemma, {SUBJECT: SOMEONE, **fillers}, DETAIL**details, is_owned)


def _filler(noun: Token) -> Filler | None:
    if noun.lower_ in PEOPLE:
        return SOMEONE
    if noun.lower_ in ANYTHING:
        return SOMETHING
    if not noun._.concepts or noun.tag_ == "PRP":
        return None
    path = [concept.id for concept in noun._.concepts[0]]
    # Where the verb selects nothing, the noun's own kind is the safest to speak of.
    level = path.index(noun._.concept.id) if noun._.concept else min(1, len(path) - 1)
    concepts = tuple(concept for concept in path[level:] if concept not in TOP_LEVELS)
    if PERSON in path:
        concepts = (PERSON,)
    return Filler(noun.lemma_.lower(), concepts)
