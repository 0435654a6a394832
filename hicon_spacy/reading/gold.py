"""How a reference Doc holds gold roles: one span group for each predicate."""

from collections.abc import Iterable

from spacy.tokens import Doc, Span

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
