import random

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Span

from hicon_spacy.components.tokenizer import english_tokenizer
from hicon_spacy.reading.gold import gold_roles, set_gold_roles
from hicon_spacy.training import variants
from hicon_spacy.training.spellings import SPELLINGS

TEXT = st.text("ab Zß'’\".-9\n", max_size=150)


@pytest.fixture(scope="module")
def reference(parsed):
    doc = parsed(
        "The/DT/det/1 firm/NN/nsubj/2 bought/VBD/ROOT/2/buy the/DT/det/5 Acme/NNP/compound/5 "
        "Works/NNP/dobj/2 ././punct/2"
    )
    doc.ents = [Span(doc, 3, 6, "ORG")]
    verb = Span(doc, 2, 3, "V", kb_id="buy.01")
    set_gold_roles(doc, [[verb, Span(doc, 0, 2, "ARG0"), Span(doc, 3, 6, "ARG1")]])
    return doc


def roles(doc):
    ((verb, own),) = gold_roles(doc).items()
    return doc[verb].text, own.roleset, [" ".join(span.text.split()) for span in own.args]


def test_a_headline_keeps_its_labels(reference):
    doc = variants.headline(reference[:])
    assert doc.text == "firm buys Acme Works"
    assert [token.head.text for token in doc] == ["buys", "buys", "Works", "buys"]
    assert [entity.text for entity in doc.ents] == ["Acme Works"]
    assert roles(doc) == ("buys", "buy.01", ["firm", "Acme Works"])


@given(st.integers(1, 40))
def test_wrapping_turns_blanks_into_line_breaks_and_no_more(reference, width):
    doc = variants.wrapped(reference, width)
    assert doc.text.replace("\n", " ") == reference.text
    assert ("\n" in doc.text) == (width < len(reference.text) - 1)
    assert roles(doc) == roles(reference)
    assert [t.head.text for t in doc if not t.is_space] == [t.head.text for t in reference]


def test_every_variant_is_aligned_with_its_reference(parsed):
    reference = parsed("She/PRP/nsubj/1 is/VBZ/ROOT/1 n't/RB/neg/1 İt/PRP/attr/1")
    random.seed(0)
    for _ in range(80):
        (example,) = variants.variants(reference)
        assert example.get_aligned("TAG") == [token.tag for token in example.reference]


@given(TEXT, st.sampled_from(list(SPELLINGS.values())))
def test_no_spelling_moves_a_character(text, spell):
    assert [c.isspace() for c in spell(text)] == [c.isspace() for c in text]


@pytest.fixture(scope="module")
def tokenizers():
    nlp = spacy.blank("en")
    nlp.tokenizer = english_tokenizer(nlp)
    return nlp, spacy.blank("en")


def test_contractions_in_capitals_are_cut_as_in_lower_case(tokenizers):
    doc = tokenizers[0]("HE DIDN’T, I CANNOT, WE'VE SPENT")
    assert " ".join(token.norm_ for token in doc) == "he do not , i can not , we have spent"


def test_a_title_keeps_its_stop_in_any_case(tokenizers):
    assert len(tokenizers[0]("mrs. DR. Prof.")) == 3


@given(TEXT)
def test_other_text_is_cut_as_spacy_cuts_it(tokenizers, text):
    ours, spacys = ([token.text for token in nlp(text)] for nlp in tokenizers)
    assert ours == spacys
