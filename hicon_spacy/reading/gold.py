"""How a reference Doc holds gold roles: one span group for each predicate."""

from collections.abc import Iterable

from spacy.tokens import Doc, Span, Token

from .phrases import phrase

PREFIX = "roles:"
PREDICATE = "V"


def set_gold_roles(doc: Doc, propositions: Iterable[list[Span]]) -> None:
    """Each proposition lists spans labelled with roles; the predicate's label is "V"."""
    for number, spans in enumerate(propositions):
        doc.spans[f"{PREFIX}{number}"] = spans


def gold_roles(doc: Doc) -> dict[int, list[Span]]:
    """The argument spans of each predicate, by the predicate's token index."""
    roles = {}
    for name, group in doc.spans.items():
        if name.startswith(PREFIX):
            spans = list(group)
            verb = next(span for span in spans if span.label_ == PREDICATE)
            roles[verb.start] = [span for span in spans if span.label_ != PREDICATE]
    return roles


def candidate_roles(verb: Token, candidates: list[int], gold: list[Span]) -> dict[int, str]:
    """Give each gold role to the candidate inside it whose phrase matches it best."""
    roles = {}
    for span in gold:
        mismatches = []
        for index in candidates:
            if span.start <= index < span.end and index != verb.i:
                start, end = phrase(verb.doc[index], verb)
                mismatches.append((abs(start - span.start) + abs(end - span.end), index))
        if mismatches:
            roles[min(mismatches)[1]] = span.label_
    return roles
