"""The pipeline under spaCy's own machinery."""

import gc
import multiprocessing
import pickle
import subprocess
import sys

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

from hicon_spacy import HiconError
from hicon_spacy.records import records_of

TEXTS = [
    "Mrs. Thompson gives her children some pasta. The farmer did not sell the horse.",
    "",
    "Bob, who bought a violin, ate a bowl of soup.\n\nThe storm destroyed the bridge.",
    "Hello",
    "The dog chased a rabbit and killed it.",
]
FACTORIES = [
    "c2s_simplifier",
    "srl_args",
    "concept_pyramid",
    "entropy_concept",
    "entailment_linker",
]


@pytest.fixture(scope="module")
def expected(nlp, annotations):
    found = [annotations(nlp(text)) for text in TEXTS]
    assert all(found[0].values())
    return found


def test_doc_bytes(nlp, annotations, expected):
    docs = [Doc(spacy.blank("en").vocab).from_bytes(doc.to_bytes()) for doc in nlp.pipe(TEXTS)]
    assert list(map(annotations, docs)) == expected


def test_docbin(nlp, annotations, expected):
    data = DocBin(docs=nlp.pipe(TEXTS), store_user_data=True).to_bytes()
    docs = DocBin(store_user_data=True).from_bytes(data).get_docs(spacy.blank("en").vocab)
    assert list(map(annotations, docs)) == expected


def test_pipeline_on_disk(nlp, annotations, expected, tmp_path):
    nlp.to_disk(tmp_path)
    assert list(map(annotations, spacy.load(tmp_path).pipe(TEXTS))) == expected


def test_saving_over_a_packaged_component_drops_its_links(nlp, tmp_path):
    (tmp_path / "encoder.link").write_text("../tok2vec/model")
    nlp.get_pipe("srl_args").to_disk(tmp_path)
    assert [file.name for file in tmp_path.glob("encoder*")] == ["encoder"]


def test_pipeline_bytes(nlp, annotations, expected):
    copy = type(nlp).from_config(nlp.config).from_bytes(nlp.to_bytes())
    assert list(map(annotations, copy.pipe(TEXTS))) == expected


@pytest.mark.parametrize("method", {"fork", "spawn"} & set(multiprocessing.get_all_start_methods()))
def test_two_processes(nlp, annotations, expected, method, monkeypatch):
    monkeypatch.setattr("spacy.language.mp", multiprocessing.get_context(method))
    assert list(map(annotations, nlp.pipe(TEXTS, n_process=2, batch_size=2))) == expected


@given(order=st.lists(st.integers(0, len(TEXTS) - 1), max_size=8), batch_size=st.integers(1, 8))
def test_batches_and_neighbours_change_nothing(nlp, annotations, expected, order, batch_size):
    docs = nlp.pipe([TEXTS[i] for i in order], batch_size=batch_size)
    assert list(map(annotations, docs)) == [expected[i] for i in order]


def test_a_second_run_replaces_the_first(nlp, annotations, expected):
    assert annotations(nlp(nlp(TEXTS[0]))) == expected[0]


def test_memory_zones(nlp, annotations):
    text = "The zorblaxes bought some quuxberries."
    with nlp.memory_zone():
        first = annotations(nlp(text))
    with nlp.memory_zone():
        assert annotations(nlp(text)) == first


def test_a_sentence_keeps_its_annotations_as_a_doc(nlp, annotations):
    for sentence in nlp(TEXTS[2]).sents:
        assert annotations(sentence.as_doc(copy_user_data=True)) == annotations(sentence)


def test_joined_docs_keep_their_annotations(nlp, annotations, expected):
    joined = annotations(Doc.from_docs(list(nlp.pipe(TEXTS))))
    for name in ("clauses", "events", "concepts"):
        assert joined[name] == [item for own in expected for item in own[name]]
    assert sorted(joined["entailments"]) == sorted(
        e for own in expected for e in own["entailments"]
    )


@given(start=st.integers(0, 15), length=st.integers(1, 16))
def test_records_never_land_on_strangers(nlp, annotations, expected, start, length):
    part = nlp(TEXTS[0])[start : start + length].as_doc(copy_user_data=True)
    stranger = nlp.make_doc("An old owl sat in a tall oak and hooted all night long at a fox.")
    joined = Doc.from_docs([stranger, part, stranger], exclude=["tensor"])
    for name, items in annotations(joined).items():
        assert all(item in expected[0][name] or item == ([], None) for item in items)
    assert all(0 <= e.predicate.i - len(stranger) < len(part) for e in joined._.events)


def test_a_concept_does_not_land_on_the_same_word_in_another_sentence(nlp):
    part = nlp("Tom sat. Ann cooked the bass.")[:3].as_doc(copy_user_data=True)
    joined = Doc.from_docs([part, nlp("Ann played the bass.", disable=FACTORIES)])
    assert (joined[6].text, joined[6]._.concepts, joined[6]._.concept) == ("bass", [], None)


def test_nested_clauses_stay_linear_in_size(nlp):
    doc = nlp("Tom saw " + "the dog that chased " * 300 + "a cat.")
    assert sum(len(clause.tokens) for clause in doc._.clauses) < 20 * len(doc)


def test_merging_tokens_keeps_events(nlp, annotations, expected):
    doc = nlp(TEXTS[0])
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
    assert annotations(doc)["entailments"] == expected[0]["entailments"]
    assert doc._.events[0].args[0].head.text == "Mrs. Thompson"


@given(st.text(st.characters(exclude_categories=["Cs"]), max_size=60))
def test_any_text_gives_a_result(nlp, annotations, text):
    doc = nlp(text)
    assert doc.text == text
    assert len(annotations(doc)["concepts"]) == len(doc)


@given(
    st.lists(
        st.sampled_from(
            [
                "she",
                "gave",
                ",",
                "and",
                "who",
                "the",
                '"',
                "(",
                ")",
                "not",
                "to",
                "soup",
                "if",
                "bought",
                "of",
                "by",
                "\n",
                ".",
                "?",
            ]
        ),
        max_size=30,
    )
)
def test_clauses_only_copy_words(nlp, words):
    doc = nlp(" ".join(words))
    allowed = {token.lower_ for token in doc} | {"is", "are", "am", "was", "were", "."}
    for clause in doc._.clauses:
        assert {token.lower_ for token in nlp.make_doc(clause.text)} <= allowed


@pytest.mark.parametrize("text", [" \n\t", "😀🍝", "El perro come carne.", "猫が魚を食べた。"])
def test_odd_text_infers_nothing(nlp, text):
    assert nlp(text)._.entailments == []


@pytest.mark.parametrize(
    "unit", ["and bought a dog ", "who saw the man ", "that he said ", "soup, "]
)
def test_a_sentence_of_5000_tokens(nlp, unit):
    doc = nlp.make_doc("She ate " + unit * (5000 // len(nlp.make_doc(unit))))
    for token in doc[1:]:
        token.is_sent_start = False
    assert nlp(doc)._.events


def test_a_pretokenised_lowercase_doc(nlp):
    doc = nlp(Doc(nlp.vocab, words=["the", "nurse", "in", "paris", "ate", "some", "rice"]))
    assert [t.text for t in doc if t._.concepts] == ["nurse", "paris", "rice"]


@pytest.mark.parametrize("missing", ["tok2vec", "tagger", "parser", "lemmatizer", *FACTORIES[1:4]])
def test_a_missing_component_is_named(nlp, missing):
    with nlp.select_pipes(disable=missing), pytest.raises(HiconError, match=f"needs '{missing}'"):
        nlp("Ann ate soup.")


def test_entities_and_clauses_are_optional(nlp):
    with nlp.select_pipes(disable=["ner", "c2s_simplifier"]):
        assert nlp(TEXTS[0])._.entailments


@pytest.mark.parametrize("name", FACTORIES)
def test_a_blank_component_says_how_to_get_data(name):
    blank = spacy.blank("en")
    blank.add_pipe(name)
    with pytest.raises(HiconError, match="source="):
        blank("Ann ate soup.")


@pytest.mark.parametrize("name", FACTORIES)
def test_components_declare_themselves_pickle_and_check_their_format(nlp, name, tmp_path):
    meta, component = nlp.get_pipe_meta(name), nlp.get_pipe(name)
    assert meta.assigns and meta.requires and meta.default_score_weights
    assert pickle.loads(pickle.dumps(component)).to_bytes() == component.to_bytes()
    component.to_disk(tmp_path)
    (tmp_path / "format").write_text("99")
    with pytest.raises(HiconError, match="format 99"):
        spacy.blank("en").add_pipe(name).from_disk(tmp_path)


def test_no_requirement_is_unmet(nlp):
    assert not any(nlp.analyze_pipes()["problems"].values())


def test_extensions_refuse_assignment(nlp):
    with pytest.raises(AttributeError, match="read-only"):
        nlp("Hello")._.events = []


def test_another_packages_extension_is_left_alone(tmp_path):
    program = """
import spacy
from spacy.tokens import Doc
Doc.set_extension("events", default="theirs")
print(spacy.blank("en")("Hello")._.events)
spacy.load("en_hicon")
"""
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, cwd=tmp_path
    )
    assert result.stdout == "theirs\n"
    assert "Other code has registered Doc._.events" in result.stderr


def test_an_analysis_first_met_in_a_memory_zone_outlives_it():
    nlp = spacy.load("en_hicon")
    texts = ["They are here.", "They have cats.", "He did it.", "He walked.", "Dogs bark."]
    found = []
    for text in texts * 2:
        with nlp.memory_zone():
            found += [[(t.lemma_, t.morph.to_dict()) for t in doc] for doc in nlp.pipe([text])]
    assert found[: len(texts)] == found[len(texts) :]
    assert nlp("Horses")[0].morph.to_dict() == {"Number": "Plur"}


def test_a_saved_tokenizer_keeps_the_users_rules(tmp_path):
    nlp = spacy.blank("en", config={"nlp": {"tokenizer": {"@tokenizers": "hicon.Tokenizer.v1"}}})
    nlp.tokenizer.add_special_case("gimme", [{"ORTH": "gim"}, {"ORTH": "me"}])
    nlp.to_disk(tmp_path)
    assert [token.text for token in spacy.load(tmp_path)("gimme DIDN'T")] == [
        *("gim", "me", "DID", "N'T")
    ]


def test_loading_and_annotating_leave_the_collector_as_it_was():
    before = gc.isenabled(), gc.get_threshold()
    list(spacy.load("en_hicon").pipe(TEXTS))
    assert (gc.isenabled(), gc.get_threshold()) == before


def test_senses_keep_their_own_encoder_when_the_shared_one_changes(nlp):
    changed = spacy.load("en_hicon")
    last = changed.get_pipe("tok2vec").model.layers[-1]
    last.set_param("W", -last.get_param("W"))
    expected = nlp("The bank by the river gave way under the crane.")
    doc = changed.get_pipe("tok2vec")(Doc(changed.vocab).from_bytes(expected.to_bytes()))
    changed.get_pipe("concept_pyramid")(doc)
    assert records_of(doc, "concept_pyramid") == records_of(expected, "concept_pyramid")
