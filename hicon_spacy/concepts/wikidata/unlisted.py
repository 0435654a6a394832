"""The names in a text that are worth looking up."""

from collections.abc import Iterator
from itertools import groupby

from spacy.tokens import Doc, Span

from ..matching import AMOUNTS, LONGEST_NAME, TITLES, Matcher
from ..taxonomy import fold
from ..terms import OWN, is_noun

# An entity's span may take these in, but they are no part of its name.
ARTICLE, POSSESSIVE = "the", ("'s", "’s")


def unlisted_names(doc: Doc, matcher: Matcher) -> Iterator[str]:
    """As they are written. A first name or a surname alone does not tell who is meant."""
    terms = matcher.terms(doc)
    people = (entity for entity in doc.ents if entity.label_ == "PERSON")
    personal = {token.lower_ for person in people for token in person}
    for span in map(_trimmed, (*doc.ents, *_unlabelled(doc))):
        name, own = " ".join(span.text.split()), [terms[t.i] for t in span if terms.get(t.i)]
        if not 0 < len(span) <= LONGEST_NAME or span.label_ in (*AMOUNTS, "ORDINAL") or not own:
            continue
        key, is_one_word = fold(name), " " not in name
        if matcher.taxonomy.has_name(key) or own[-1].startswith(OWN):
            continue
        label, listed, noun = ("", "", own[-1]) if is_noun(own[-1]) else own[-1].split(":")
        is_personal = is_one_word and (label == "PERSON" or span[0].lower_ in personal)
        # A capital alone makes no name: "the Government".
        is_common = not span.label_ and noun in (key, key.removesuffix("s"))
        is_listed = listed and (span.label_ or listed == key.removesuffix("s"))
        if any(map(str.isalpha, key)) and not (is_personal or is_common or is_listed):
            yield name


def _unlabelled(doc: Doc) -> Iterator[Span]:
    for is_name, run in groupby(doc, lambda token: token.pos_ == "PROPN" and not token.ent_type):
        if is_name:
            tokens = list(run)
            yield doc[tokens[0].i : tokens[-1].i + 1]


def _trimmed(span: Span) -> Span:
    doc, start, end = span.doc, span.start, span.end
    while start < end and (doc[start].lower_ == ARTICLE or _is_title(span, start)):
        start += 1
    while start < end and (doc[end - 1].lower_ in POSSESSIVE or not fold(doc[end - 1].text)):
        end -= 1
    return Span(doc, start, end, span.label)


def _is_title(span: Span, i: int) -> bool:
    return span.label_ in ("PERSON", "") and fold(span.doc[i].text) in TITLES
