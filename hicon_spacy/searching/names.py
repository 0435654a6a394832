"""The name that a word is part of, and what else its text calls the same bearer."""

from functools import cached_property
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from ..concepts.matching import AMOUNTS, TITLES
from ..concepts.taxonomy import fold
from ..words import one_line, word_set

LEGAL_FORMS = word_set(
    "ab ag bv co corp corporation gmbh inc incorporated limited llc lp ltd nv plc pty sa spa"
)
# Unlike a legal form, they stay part of the name.
FIRM_WORDS = word_set("bancorp company enterprises holdings industries")
EDGES = word_set("the s and") | TITLES | {""}
NO_NAMES = ("", *AMOUNTS, "ORDINAL")


class Name(NamedTuple):
    span: Span
    words: list[str]  # folded, and without a legal form
    text: str
    label: str
    is_firm: bool  # it ends in a legal form


def name_at(token: Token) -> Name:
    doc, start, end = token.doc, token.i, token.i + 1
    if token.ent_type_ not in NO_NAMES:
        # The entity tagger may run past a firm: "Acme Corp and Zeta Inc", "Zeta Inc of Ohio".
        while doc[start].ent_iob_ == "I" and not _ends_firm(doc, start - 1):
            start -= 1
        while end < len(doc) and doc[end].ent_iob_ == "I" and not _ends_firm(doc, end - 1):
            end += 1
    if end - start == 1 and (not token.ent_type_ or fold(token.text) in LEGAL_FORMS):
        while start and doc[start - 1].pos_ == "PROPN" and doc[start - 1].dep_ == "compound":
            start -= 1
    if end < len(doc) and doc[end].text[0].isupper() and fold(doc[end].text) in LEGAL_FORMS:
        end += 1
    return _named(doc[start:end], token.ent_type_)


def _ends_firm(doc: Doc, i: int) -> bool:
    return doc[i + 1].lower_ in ("and", "of", ",") and fold(doc[i].text) in LEGAL_FORMS


def _named(span: Span, label: str) -> Name:
    words = [fold(token.text) for token in span]
    first, last, is_firm = 0, len(words), False
    while last - first > 1 and words[first] in EDGES:
        first += 1
    while last - first > 1 and (words[last - 1] in LEGAL_FORMS or words[last - 1] in EDGES):
        last -= 1
        is_firm |= words[last] in LEGAL_FORMS
    is_firm |= words[last - 1] in FIRM_WORDS and last - first > 1
    kept = " ".join(words[first:last]).replace("_", " ").split()
    return Name(span, kept, one_line(span[first:last].text), label, is_firm)


class Bearers:
    """News gives a name in full once, and then says "Gould" or "Thatcher"."""

    def __init__(self, doc: Doc) -> None:
        self._doc = doc

    @cached_property
    def _by_short_name(self) -> dict[str, list[Name]]:
        found: dict[str, list[Name]] = {}
        for entity in self._doc.ents:
            if len(entity) > 1 and entity.label_ in ("ORG", "PERSON"):
                name = name_at(entity[0])
                if name.is_firm or len(name.words) > 1:
                    is_person = name.label == "PERSON" and not name.is_firm
                    found.setdefault(name.words[-1 if is_person else 0], []).append(name)
        return found

    def in_full(self, name: Name) -> Name | None:
        """Of a name of one word, if only one bearer fits."""
        fuller = self._by_short_name.get(name.words[0], ())
        is_clear = len({tuple(own.words) for own in fuller}) == 1
        return max(fuller, key=lambda own: own.is_firm) if is_clear else None
