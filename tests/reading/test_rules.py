"""The rules of reading, on fixed parses."""

import pytest

from hicon_spacy.reading.status.reader import StatusReader
from hicon_spacy.reading.tree import Tree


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
