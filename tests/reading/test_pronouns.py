import pytest

from hicon_spacy.reading.pronouns import antecedents
from hicon_spacy.reading.tree import Tree


def links(doc):
    found = antecedents(Tree.from_doc(doc))
    return " ".join(f"{doc[pronoun]}={doc[noun]}" for pronoun, noun in found.items())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Mrs. Thompson gives her children some pasta. They eat it.",
            "her=Thompson They=children it=pasta",
        ),
        ("Mary bought a car. She sold it.", "She=Mary it=car"),
        ("Tom met Ann. He thanked her.", "He=Tom her=Ann"),
        ("The company said it had hired 40 people.", "it=company"),
        ("The dog wagged its tail.", "its=dog"),
        ("Tom hurt himself.", "himself=Tom"),
        ("Tom hurt him.", ""),
        ("Tom met Bob. He smiled.", ""),
        ("Tom and Ann bought a house. They painted it.", "They=Tom it=house"),
        ("Mary bought a car.\n\nShe sold it.", ""),
    ],
)
def test_plain_sentences(nlp, text, expected):
    assert links(nlp(text)) == expected
