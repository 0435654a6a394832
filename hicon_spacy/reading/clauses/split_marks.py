"""How a reference Doc holds the marks of a split that a person or a language model made."""

from spacy.tokens import Doc, Span

from .parts import Marks

SPLIT = "clause_marks"


def set_split_marks(doc: Doc, marks: dict[int, Marks]) -> None:
    """Each span is a marked word, with the token number of its predicate as `kb_id`."""
    doc.spans[SPLIT] = [
        Span(doc, i, i + 1, mark, kb_id=doc.vocab.strings.add(str(predicate)))
        for predicate, own in marks.items()
        for i, mark in own.items()
    ]


def split_marks(doc: Doc) -> dict[int, Marks]:
    """The split says nothing of the predicates that are not among these."""
    marks: dict[int, Marks] = {}
    for span in doc.spans.get(SPLIT, ()):
        marks.setdefault(int(span.kb_id_), {})[span.start] = span.label_
    return marks
