import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.graph.store import WordForms, read_template
from hicon_spacy.inference.wording import Wording
from hicon_spacy.reading.fillers import Phrase

FORMS = WordForms(
    verbs={
        "take": {"VBD": "took", "VBN": "taken", "VBG": "taking", "VBZ": "takes"},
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
        ("be/subject=A/in=B", [HIM, CUP], "progressive", None),
        ("have/subject=A/object=B", [None, CUP], "past", None),
        ("take/subject=A/object=B", [Phrase("himself"), CUP], "past", None),
        ("lie down/subject=A", [HIM], "past", "He lay down."),
        ("call/subject=A/recipient=B/object=C", [None, HIM, CUP], "", "He is called the cup."),
        ("blog/subject=A", [HIM], "past", "He blogged."),
        ("retake/subject=A/object=B", [None, CUP], "past", "The cup was retaken."),
        ("be full/subject=A", [THEM], "", "They are full."),
        ("be a member/subject=A", [THEM], "past", "They were members."),
        ("be aware/subject=A/of=B", [HIM, THEM], "", "He is aware of them."),
        ("spend money/subject=A/on=B", [None, CUP], "past", None),
        ("take care of/subject=A/object=B", [HIM, THEM], "past", "He took care of them."),
        ("turn red/subject=A/object=B", [HIM, CUP], "past", "He turned the cup red."),
        ("take one's time/subject=A", [THEM], "past", "They took their time."),
        ("wash/subject=A/object=A", [HIM], "past", "He washed himself."),
        ("gather together/subject=A", [HIM], "past", None),
    ],
)
def test_sentences(template, phrases, aspect, expected):
    filled = {role: phrase for role, phrase in zip("ABC", phrases, strict=False) if phrase}
    text = Wording(FORMS).sentence(
        read_template(template), filled, past=aspect == "past", progressive=aspect == "progressive"
    )
    assert text == expected


@pytest.mark.parametrize(
    ("name", "plural", "bare", "expected"),
    [
        ("food", True, True, "food"),
        ("food", False, False, "some food"),
        ("animal", False, True, "an animal"),
        ("unit", False, True, "a unit"),
        ("young person", True, True, "some young people"),
        ("child", True, True, "some children"),
        ("water body", True, True, "some water bodies"),
    ],
)
def test_noun_phrases(name, plural, bare, expected):
    assert Wording(FORMS).noun_phrase(name, plural=plural, bare=bare).text == expected


@pytest.mark.parametrize(
    ("phrases", "options", "expected"),
    [
        ({"A": HIM}, {"past": False, "perfect": True}, "He has taken the cup."),
        ({"A": HIM}, {"past": True, "used_to": True}, "He used to take the cup."),
        ({"A": HIM}, {"past": False, "negated": True}, "He does not take the cup."),
        ({}, {"past": True, "perfect": True, "negated": True}, "The cup had not been taken."),
        ({}, {"past": False, "progressive": True}, "The cup is being taken."),
    ],
)
def test_verb_groups(phrases, options, expected):
    template = read_template("take/subject=A/object=B")
    assert Wording(FORMS).sentence(template, phrases | {"B": CUP}, **options) == expected


@given(
    st.from_regex(r"[a-z]{3,9}", fullmatch=True),
    st.sampled_from([HIM, THEM, CUP, Phrase("me")]),
    st.fixed_dictionaries(dict.fromkeys(["past", "perfect", "negated"], st.booleans())),
)
def test_any_verb_makes_a_sentence(verb, subject, options):
    template = read_template(f"{verb}/subject=A/object=B")
    text = Wording(FORMS).sentence(template, {"A": subject, "B": CUP}, **options)
    assert text.lower().startswith(f"{subject.as_subject.lower()} ")
    assert text[0].isupper()
    assert text.endswith(" the cup.")
    assert ("not" in text.split()[:-3]) == options["negated"]
