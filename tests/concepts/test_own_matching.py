import pytest
import spacy

TERMS = [
    ("apixaban", "anticoagulant"),
    ("type 2 diabetes", "disease"),
    ("Blood Thinners", "medicine"),
    ("zorbans", "Blood Thinners"),
    ("lead", "metal"),
]


@pytest.fixture(scope="module")
def own():
    nlp = spacy.load("en_hicon")
    nlp.get_pipe("concept_pyramid").add_terms(TERMS)
    return nlp


@pytest.mark.parametrize(
    ("text", "follows"),
    [
        ("The patient took apixaban.", "The patient took an anticoagulant."),
        ("The doctor prescribed Apixaban.", "The doctor prescribed an anticoagulant."),
        ("He has type 2 diabetes.", "He has a disease."),
        ("She swallowed a zorban.", "She swallowed a Blood Thinner."),
    ],
)
def test_a_term_flows_into_entailments_whatever_its_tag(own, text, follows):
    assert follows in [found.text for found in own(text)._.entailments]


def test_a_term_is_found_before_a_noun(own):
    assert own("She took an apixaban tablet.")[3]._.concepts[0][0].id == "user:apixaban"


def test_a_verb_is_not_taken_for_a_term(own):
    verb = own("They lead the team.")[1]
    assert (verb.pos_, verb._.concepts) == ("VERB", [])
