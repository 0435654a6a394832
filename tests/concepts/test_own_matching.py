import pytest
import spacy

from hicon_spacy import HiconError
from hicon_spacy.concepts.term_files import read_terms

TERMS = [
    ("apixaban", "anticoagulant"),
    ("type 2 diabetes", "disease"),
    ("Blood Thinners", "medicine"),
    ("zorbans", "Blood Thinners"),
    ("lead", "metal"),
    ("heparin", "anticoagulant"),
    ("attack", "crime"),
    ("Apple", "customer"),
    ("Swift", "programming language"),
    ("Dog", "Pet"),
    ("mouse", "Pet"),
    ("Drugs", None),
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
        ("She took heparin.", "She took an anticoagulant."),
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


def own_words(doc):
    return [w.text for w in doc if any(path[0].id.startswith("user:") for path in w._.concepts)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("They checked his blood. Thinner patients left.", []),
        ("She took blood\nthinners.", ["thinners"]),
        ("He had a heart attack after the attack.", ["attack"]),
        ("Taylor Swift released an album.", []),
        ("She ate an apple and phoned Apple.", ["Apple"]),
        ("The dog chased two mice.", ["dog", "mice"]),
    ],
)
def test_a_term_matches_only_itself(own, text, words):
    assert own_words(own(text)) == words


def test_a_known_word_without_a_parent_keeps_its_place(own):
    (path,) = own.get_pipe("concept_pyramid").paths("drugs")
    assert [concept.id for concept in path[:2]] == ["user:drugs", "wn:drug.n.01"]


def test_a_word_under_its_own_kind_is_a_cycle(own):
    with pytest.raises(HiconError, match="pair 1: 'horse' is in a cycle"):
        own.get_pipe("concept_pyramid").add_terms([("horse", "pony")])


@pytest.mark.parametrize("top", ["drug,class", "Product;Category", "# my drugs"])
def test_a_heading_is_no_term(nlp, tmp_path, top):
    separator = ";" if ";" in top else ","
    (tmp_path / "terms.csv").write_text(f"{top}\napixaban{separator}anticoagulant\n")
    terms = read_terms(tmp_path / "terms.csv", nlp.get_pipe("concept_pyramid").taxonomy)
    assert [(term.name, term.parent) for term in terms] == [("apixaban", "anticoagulant")]
