"""What an application that was written for en_core_web_sm relies on."""

import pytest
import spacy


def test_label_schemes(nlp):
    doc = nlp("The children buttered their toast in Paris. She predicts rain on Monday.")
    assert [t.tag_ for t in doc[:8]] == ["DT", "NNS", "VBD", "PRP$", "NN", "IN", "NNP", "."]
    assert [t.pos_ for t in doc[:4]] == ["DET", "NOUN", "VERB", "PRON"]
    assert [t.dep_ for t in doc[:7]] == ["det", "nsubj", "ROOT", "poss", "dobj", "prep", "pobj"]
    assert [doc[i].lemma_ for i in (1, 2, 9)] == ["child", "butter", "predict"]
    assert doc[1].morph.get("Number") == ["Plur"]
    assert [(e.text, e.label_) for e in doc.ents] == [("Paris", "GPE"), ("Monday", "DATE")]
    assert [chunk.text for chunk in doc.noun_chunks][:2] == ["The children", "their toast"]
    assert len(list(doc.sents)) == 2


def test_entities_from_a_ruler_are_kept():
    nlp = spacy.load("en_hicon", exclude=["entropy_concept", "entailment_linker"])
    nlp.add_pipe("entity_ruler", before="ner").add_patterns([{"label": "DOG", "pattern": "Paris"}])
    assert [e.label_ for e in nlp("Paris barked on Monday.").ents] == ["DOG", "DATE"]


def test_a_heading_is_a_sentence_but_a_wrapped_line_is_not(nlp):
    text = (
        "Farm news\nFarmers in the north have sold their wheat to a trader from New\n"
        "Zealand this year.\n\nthe end"
    )
    assert [s.text.split()[0] for s in nlp(text).sents] == ["Farm", "Farmers", "the"]


@pytest.mark.parametrize(
    ("text", "lemma"),
    [
        ("She was singing loudly.", "sing"),
        ("She was swinging it.", "swing"),
        ("She was changing it.", "change"),
        ("She was hoping so.", "hope"),
        ("She has singed it.", "singe"),
        ("She has texted him.", "text"),
        ("They have reburied the king.", "rebury"),
        ("They have rezoned the land.", "rezone"),
        ("She has vlogged it.", "vlog"),
        ("She has vaped it.", "vape"),
        ("She has tokenized it.", "tokenize"),
        ("She has unfriended him.", "unfriend"),
    ],
)
def test_a_verb_gets_a_silent_e_only_where_its_like_have_one(nlp, text, lemma):
    assert nlp(text)[2].lemma_ == lemma
