"""The concepts of a text, and what the pyramid and the entailment graph say about them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from spacy.tokens import Doc, Span, Token

from ..concepts.annotation import get_choice, get_term
from ..concepts.concept import TOP_LEVELS, read_path
from ..concepts.terms import UNKNOWN
from .knowledge import FILLERS, LONGEST, key_of
from .relations import ENTAILS, KIND_OF

CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})


class Link(NamedTuple):
    head: str
    relation: int
    tail: str


class Grounding(NamedTuple):
    concepts: dict[str, int]  # each key, with the number of the last text that has it
    links: list[Link]
    parts_of_speech: dict[str, str]  # by lemma


def concepts_in(text: Doc | Span, known: Mapping[str, int]) -> list[str]:
    """The keys of the known words and phrases. People's names are not concepts."""
    tokens = [token for token in text if token.lower_ not in FILLERS and not token.is_space]
    lemmas = ["" if _is_person(token) else token.lemma_.lower() for token in tokens]
    found = []
    for start, token in enumerate(tokens):
        if token.pos_ in CONTENT and lemmas[start]:
            is_as_written = lemmas[start] not in known and token.pos_ != "VERB"
            found.append(token.lower_ if is_as_written else lemmas[start])
        ends = range(start + 2, min(start + LONGEST, len(tokens)) + 1)
        found += [" ".join(lemmas[start:end]) for end in ends]
    return [key for key in dict.fromkeys(found) if key in known]


def ground(texts: Sequence[Doc | Span], known: Mapping[str, int]) -> Grounding:
    concepts: dict[str, int] = {}
    links: list[Link] = []
    for number, text in enumerate(texts):
        own = [link for link in _links(text, known) if link.head != link.tail]
        concepts |= dict.fromkeys([*concepts_in(text, known), *(link.head for link in own)], number)
        links += own
    parts = {token.lemma_.lower(): token.pos_ for text in texts for token in text}
    return Grounding(concepts, list(dict.fromkeys(links)), parts)


def _is_person(token: Token) -> bool:
    return token.ent_type_ == "PERSON"


def _links(text: Doc | Span, known: Mapping[str, int]) -> Iterator[Link]:
    for token in text:
        if token.pos_ == "NOUN" and not token.is_stop and (choice := get_choice(token)):
            term = (
                (get_term(token) or token.lemma_).rpartition(UNKNOWN)[2].lower().replace("_", " ")
            )
            path = read_path(choice.paths[0])
            for concept in (*path[1:2], *path[max(choice.level, 1) : choice.level + 1]):
                if concept.id not in TOP_LEVELS and (kind := concept.name.lower()) in known:
                    yield Link(term, KIND_OF, kind)
    for line in text._.entailments:
        verb, follows = line.premise.lemma, key_of(line.hypothesis.lemma.split())
        if verb in known and line.premise.status == "asserted" and not line.hypothesis.negated:
            yield Link(verb, ENTAILS, follows)
