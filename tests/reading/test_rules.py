"""The rules of reading, on fixed parses."""

import pytest

from hicon_spacy.reading.clause_teacher import clause_marks
from hicon_spacy.reading.clauses import Splitter
from hicon_spacy.reading.status import StatusReader
from hicon_spacy.reading.tree import Tree

RELATIVE = (
    "Bob/NNP/nsubj/5 ,/,/punct/0 who/WP/nsubj/3 sang/VBD/relcl/0 ,/,/punct/0 left/VBD/ROOT/5 "
    "././punct/5"
)


@pytest.mark.parametrize(
    ("parse", "expected"),
    [
        (RELATIVE, ["Bob sang.", "Bob left."]),
        (
            "Ann/NNP/nsubj/1 ate/VBD/ROOT/1 and/CC/cc/1 slept/VBD/conj/1",
            ["Ann ate.", "Ann slept."],
        ),
        ("Tom/NNP/nsubj/3 and/CC/cc/0 Ann/NNP/conj/0 met/VBD/ROOT/3", ["Tom and Ann met."]),
        (
            "Ann/NNP/nsubj/1 ate/VBD/ROOT/1 or/CC/cc/1 slept/VBD/conj/1",
            ["Ann ate or slept."],
        ),
        (
            "If/IN/mark/2 Ann/NNP/nsubj/2 sang/VBD/advcl/4 Bob/NNP/nsubj/4 left/VBD/ROOT/4",
            ["If Ann sang Bob left."],
        ),
        (
            "The/DT/det/1 book/NN/nsubj/4 Ann/NNP/nsubj/3 wrote/VBD/relcl/1 sold/VBD/ROOT/4",
            ["Ann wrote the book.", "The book Ann wrote sold."],
        ),
        (
            "Smiling/VBG/advcl/3 ,/,/punct/3 they/PRP/nsubj/3 left/VBD/ROOT/3",
            ["They were smiling.", "They left."],
        ),
    ],
)
def test_clauses(parsed, parse, expected):
    doc = Tree.from_doc(parsed(parse))
    marks = {token.i: clause_marks(token) for token in doc if token.tag_.startswith("VB")}
    assert [c.text for c in Splitter(doc.sents[0], marks, StatusReader(doc)).clauses()] == expected


@pytest.mark.parametrize(
    ("governor", "negation", "expected"),
    [
        ("manage", "just/RB/advmod", "asserted"),
        ("manage", "never/RB/neg", "negated"),
        ("fail", "just/RB/advmod", "negated"),
        ("fail", "never/RB/neg", "asserted"),
        ("refuse", "never/RB/neg", "uncertain"),
        ("want", "just/RB/advmod", "uncertain"),
        ("manage", "almost/RB/advmod", "uncertain"),
    ],
)
def test_status_composes_through_a_governing_verb(parsed, governor, negation, expected):
    doc = parsed(
        f"Ann/NNP/nsubj/2 {negation}/2 did/VBD/ROOT/2/{governor} to/TO/aux/4 win/VB/xcomp/2"
    )
    tree = Tree.from_doc(doc)
    assert StatusReader(tree).status(tree[4]) == expected
