"""The shipped pyramid, on plain sentences."""

import mmap
import subprocess
import sys

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc

from hicon_spacy import HiconError
from hicon_spacy.concepts.concept import ROOT, TOP_LEVELS
from hicon_spacy.concepts.taxonomy import fold


def token(nlp, marked):
    """The word after the asterisk."""
    doc = nlp(marked.replace("*", ""))
    return doc.char_span(marked.index("*"), marked.index("*") + 1, alignment_mode="expand")[0]


def names(word):
    return [concept.name for concept in word._.concepts[0]]


@pytest.mark.parametrize(
    ("text", "above"),
    [
        ("She ate two hot *dogs.", "food"),
        ("She ate two hot\n*dogs.", "food"),
        ("I miss *Paris.", "city"),
        ("He drove a *Ford.", "organization"),
        ("She walked two big *dogs.", "animal"),
        ("The prime *minister resigned.", "national leader"),
        ("He washed the cups in hot *water.", "liquid"),
        ("They saw a *bird of prey.", "bird of prey"),
        ("Her *mother-in-law arrived.", "relative"),
        ("The *geese flew south.", "bird"),
        ("The *larvae hatched.", "animal"),
        ("They met at a *café.", "building"),
        ("*She laughed.", "person"),
        ("She bought a violin and sold *it.", "musical instrument"),
        ("He counted to *nine.", "number"),
        ("They left on *Tuesday.", "period of time"),
        ("They left in *1987.", "period of time"),
        ("She paid $*40 for it.", "money"),
        ("She paid forty *dollars for it.", "money"),
        ("They built a *moonbuggy.", "vehicle"),
        ("They built a zorblax *machine.", "device"),
        ("He buttered the *toast.", "bread"),
        ("The river burst its *banks.", "slope"),
        ("The *bank raised its rates.", "financial institution"),
        ("She plugged in the *mouse and the keyboard.", "device"),
        ("The cat caught a *mouse.", "animal"),
        ("*Toyota hired engineers.", "company"),
        ("*Apple hired engineers.", "company"),
        ("*apple hired engineers.", "company"),
        ("She ate an *apple.", "fruit"),
        ("She ate an *Apple.", "fruit"),
        ("They visited *Paris.", "city"),
        ("they visited *paris.", "city"),
        ("*Americans voted.", "person"),
        ("The Quibbleton Savings *Bank closed.", "financial institution"),
    ],
)
def test_the_first_reading_fits_the_sentence(nlp, text, above):
    assert above in names(token(nlp, text))


def test_a_toast_that_is_given_to_people_is_no_bread(nlp):
    assert token(nlp, "He gave the couple a *toast.")._.concepts[0][0].id == "wn:pledge.n.03"


def test_a_newer_word_joins_the_tree(nlp):
    path = names(token(nlp, "She bought an *iPhone."))
    wanted = ["iPhone", "phone", "device", "artifact"]
    assert [name for name in path if name in wanted] == wanted


def test_a_listed_name_has_its_own_id_and_an_unlisted_one_its_type(nlp):
    assert token(nlp, "*Apple hired engineers.")._.concepts[0][0].id == "wd:Q312"
    assert token(nlp, "Mrs. *Baker hired engineers.")._.concepts[0][0].id == "wn:person.n.01"


@pytest.mark.parametrize("food", ["pasta", "soup", "meat", "cheese", "bread"])
def test_twins_are_one_concept(nlp, food):
    assert token(nlp, f"They ate *{food}.")._.concept.id == "wn:food.n.01"


@pytest.mark.parametrize(
    ("text", "head", "concept"),
    [
        ("She ate a bowl of lentils.", "lentils", "food"),
        ("She broke a bowl of lentils.", "bowl", "container"),
        ("She crushed a can of beer.", "can", "container"),
        ("She gave them a bowl of soup.", "soup", "food"),
        ("She smashed a bottle of wine.", "bottle", "container"),
        ("She ate a bowl\nof soup.", "soup", "food"),
        ("He drank a cup of tea.", "tea", "drink"),
        ("He ate a slice of cheese.", "cheese", "food"),
    ],
)
def test_the_verb_decides_what_a_partitive_means(nlp, text, head, concept):
    found = nlp(text)._.events[0].args[-1].head
    assert (found.text, found._.concept.name) == (head, concept)


@pytest.mark.parametrize("word", ["farmer", "money", "children", "horse", "train"])
def test_a_chosen_concept_has_an_everyday_name(nlp, word):
    concept = token(nlp, f"They watched the *{word}.")._.concept
    assert concept.id not in TOP_LEVELS
    assert concept.name not in ("creator", "standard", "juvenile", "ungulate", "conveyance")


def test_a_pretokenised_term_is_found(nlp):
    doc = nlp(Doc(nlp.vocab, words=["The", "prime minister", "ate", "ice_cream", "."]))
    assert "national leader" in names(doc[1])
    assert "food" in names(doc[3])


def test_granularity_and_depth_weight_need_no_retraining(nlp):
    own = spacy.load("en_hicon", config={"components.entropy_concept.granularity": "coarse"})
    text, component = "She bought a *poodle.", own.get_pipe("entropy_concept")
    with component.using(granularity="fine", depth_weight=0.3):
        fine = token(own, text)
    words = (fine, token(nlp, text), token(own, text))
    levels = [fine._.concepts[0].index(word._.concept) for word in words]
    assert levels[0] < levels[1] <= levels[2]
    for wrong in ({"granularity": "finest"}, {"depth_weight": "0.3"}, {"depth_weight": -1}):
        with pytest.raises(HiconError, match="must be"), component.using(**wrong):
            pass


def test_each_part_of_a_list_of_partitives_has_a_concept(nlp):
    doc = nlp("She ate a bowl of soup and a plate of pasta.")
    assert [word.text for word in doc if str(word._.concept) == "food"] == ["soup", "pasta"]


def test_a_new_word_in_lower_case_is_no_person(nlp):
    for text in ("She drank *kombucha.", "He was given *metformin.", "They bought *bitcoin."):
        assert "person" not in names(token(nlp, text))


def test_without_entities_a_first_name_shows_a_person(nlp):
    doc = nlp("Mary Fox met John Baker.", disable=["ner"])
    assert [str(doc[i]._.concept) for i in (1, 4)] == ["person", "person"]


def test_an_image_of_an_animal_is_not_generalised(nlp):
    assert not [e for e in nlp("She bought a stone lion.")._.entailments if "animal" in e.text]
    assert [e for e in nlp("She bought a young lion.")._.entailments if "animal" in e.text]


def test_concepts_can_be_chosen_again_for_part_of_a_doc(nlp):
    part = nlp("Ann slept. Tom ate soup.")[2:].as_doc(copy_user_data=True)
    assert str(nlp.get_pipe("entropy_concept")(part)[3]._.concept) == "food"


WORDS = "the a hot dog cup of tea - 's Apple Paris $ 5 she it ate broke and bowl Mr. zorb ."


@given(st.lists(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join), max_size=4))
def test_every_noun_has_paths_to_the_root_in_any_batch(nlp, texts):
    for text, doc in zip(texts, nlp.pipe(texts), strict=True):
        assert [word._.concept for word in doc] == [word._.concept for word in nlp(text)]
        for word in doc:
            paths = word._.concepts
            assert paths or word.pos_ not in ("NOUN", "PROPN")
            assert all(path[-1].id == ROOT for path in paths)
            assert word._.concept is None or word._.concept in paths[0]


@given(st.text(max_size=20))
def test_a_key_is_its_own_key(text):
    assert fold(fold(text)) == fold(text)


def test_the_taxonomy_is_mapped_and_can_be_saved_over_itself(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    saved = spacy.load(tmp_path)
    holder = saved.get_pipe("concept_pyramid").get_parts()["taxonomy"]
    assert isinstance(holder.base.base, mmap.mmap)
    saved.to_disk(tmp_path)
    assert "food" in names(token(saved, "They ate *soup."))


def test_annotating_imports_no_optional_library():
    code = """import sys, spacy
spacy.load("en_hicon")("Ann ate soup in Paris.")
print(*sorted({"nltk", "networkx", "rdflib", "duckdb", "sqlite3", "scipy"} & sys.modules.keys()))"""
    blocked = "import sys; sys.modules['torch'] = None\n"  # thinc would import it, and networkx
    found = subprocess.run([sys.executable, "-c", blocked + code], capture_output=True, check=True)
    assert found.stdout.split() == []
