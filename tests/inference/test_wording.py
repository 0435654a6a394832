import pytest

from hicon_spacy.graph.store import Template, WordForms
from hicon_spacy.inference.wording import Wording
from hicon_spacy.reading.fillers import Phrase

FORMS = WordForms(
    verbs={
        "take": {"VBD": "took", "VBN": "taken", "VBG": "taking"},
        "have": {"VBZ": "has", "VBD": "had", "VBN": "had", "VBG": "having"},
    },
    stative=["have"],
    plurals={"child": "children"},
    mass=["food"],
)
HIM, THEM, CUP = Phrase("him"), Phrase("them", plural=True), Phrase("the cup")


@pytest.mark.parametrize(
    ("template", "phrases", "aspect", "expected"),
    [
        ("take/subject=A/object=B", [HIM, CUP], "", "He takes the cup."),
        ("take/subject=A/object=B", [THEM, Phrase("I")], "past", "They took me."),
        ("take/subject=A/object=B", [Phrase("me"), CUP], "progressive", "I am taking the cup."),
        ("take/subject=A/object=B", [None, THEM], "past", "They were taken."),
        ("take up/subject=A/object=B", [HIM, Phrase("it")], "past", "He took it up."),
        ("take up/subject=A/object=B", [HIM, CUP], "past", "He took up the cup."),
        ("be/subject=A/in=B", [THEM, CUP], "past", "They were in the cup."),
        ("carry/subject=A/object=B", [HIM, CUP], "", "He carries the cup."),
        ("have/subject=A/object=B", [HIM, CUP], "", "He has the cup."),
        ("have/subject=A/object=B", [HIM, CUP], "progressive", None),
        ("have/subject=A/object=B", [None, CUP], "past", None),
        ("take/subject=A/object=B", [Phrase("himself"), CUP], "past", None),
        ("swim/subject=A", [HIM], "past", None),  # no guess at a form that was never seen
    ],
)
def test_sentences(template, phrases, aspect, expected):
    filled = {role: phrase for role, phrase in zip("AB", phrases, strict=False) if phrase}
    text = Wording(FORMS).sentence(
        Template.parse(template), filled, past=aspect == "past", progressive=aspect == "progressive"
    )
    assert text == expected


@pytest.mark.parametrize(
    ("name", "plural", "bare", "expected"),
    [
        ("food", True, True, "food"),
        ("food", False, False, "some food"),
        ("animal", False, True, "an animal"),
        ("unit", False, True, "a unit"),
        ("child", True, True, "some children"),
        ("water body", True, True, "some water bodies"),
    ],
)
def test_noun_phrases(name, plural, bare, expected):
    assert Wording(FORMS).noun_phrase(name, plural=plural, bare=bare).text == expected
