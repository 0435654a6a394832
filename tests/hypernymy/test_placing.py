import csv
import io
import shutil
from dataclasses import replace

import pytest
import spacy
from typer.testing import CliRunner

import hicon_spacy
from hicon_spacy import HiconError, hypernymy
from hicon_spacy.cli import app

MADE_UP = {"drovel": "vehicle", "quennet": "animal", "splinch": "tool", "zolvatrine": "drug"}
DRUG = {"zolvatrine": [["wn:anticoagulant.n.01", 0.6], ["wn:drug.n.01", 0.8]]}


def hicon(*arguments, **options):
    command = ["hypernyms", *map(str, arguments)]
    return CliRunner().invoke(app, command, catch_exceptions=False, **options)


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def model_with(folder, placements):
    return hypernymy.Hypernyms(replace(hypernymy.load(folder).tables, placements=placements))


@pytest.fixture(scope="module")
def own():
    return spacy.load("en_hicon")


def test_suggestions_are_a_file_of_terms(folder, tmp_path):
    hicon("suggest", "--hypernyms", folder, "--min-score", 0.4, "-o", tmp_path / "terms.csv")
    rows = {row["term"]: row for row in rows_of((tmp_path / "terms.csv").read_text())}
    assert rows.keys() == {*MADE_UP, "marlop"}
    paths = spacy.load("en_hicon").get_pipe("concept_pyramid").add_terms(tmp_path / "terms.csv")
    for word, kind in MADE_UP.items():
        assert kind in [concept.name for concept in paths[word][0]]
        assert word in rows[word]["examples"] and kind in rows[word]["examples"]


def test_suggest_takes_words_and_leaves_out_the_users_terms(folder, tmp_path):
    asked = hicon("suggest", "Quennets", "--hypernyms", folder, "--top", 3, "--min-score", 0)
    assert [row["term"] for row in rows_of(asked.stdout)] == ["quennet"] * 3
    (tmp_path / "mine.csv").write_text("quennet,bird\n")
    rest = hicon("suggest", "--hypernyms", folder, "--terms", tmp_path / "mine.csv")
    assert "quennet" not in {row["term"] for row in rows_of(rest.stdout)}
    with pytest.raises(HiconError, match="'qzxv' is not a noun"):
        hicon("suggest", "qzxv", "--hypernyms", folder)


def test_an_input_is_never_written_over(folder, tmp_path):
    (file := tmp_path / "mine.csv").write_text("quennet,bird\n")
    for command in (["suggest", "--terms", file], ["score", "--pairs", file]):
        with pytest.raises(HiconError, match="also an input"):
            hicon(*command, "--hypernyms", folder, "-o", file)
    assert file.read_text() == "quennet,bird\n"


def test_no_mistagged_word_is_placed():
    placed = hypernymy.load().tables.placements
    assert len(placed) > 1000
    assert not {"everybody", "something", "brilliant", "naval", "wryly", "45th"} & placed.keys()
    assert not {"scissor", "thank", "von", "der", "km2", "classe", "nucleic"} & placed.keys()


def test_scoring_pairs_as_people_save_them(folder, tmp_path):
    clean = "hyponym,hypernym\nquennet,animal\n=1+1,animal\n"
    untidy = "My pairs\r\n\r\nHypernym;Hyponym\r\nanimal;quennet\r\n\r\nanimal;=1+1\r\n"
    outputs = set()
    for text, encoding in ((clean, "utf8"), (untidy, "utf-16"), (clean[17:], "utf-8-sig")):
        (tmp_path / "pairs.csv").write_bytes(text.encode(encoding))
        outputs.add(hicon("score", "--pairs", tmp_path / "pairs.csv", "--hypernyms", folder).stdout)
    single = hicon("score", "quennet", "animal", "--hypernyms", folder).stdout
    assert outputs == {f"hyponym,hypernym,score\nquennet,animal,{single}'=1+1,animal,\n"}


def test_the_config_places_words_and_a_saved_pipeline_keeps_them(folder, tmp_path):
    def first_concept(name, **settings):
        nlp = spacy.load(name, config={"components": {"concept_pyramid": settings}})
        return nlp, nlp("He sharpened the splinches.")[3]._.concepts[0][0]

    model = str(shutil.copytree(folder, tmp_path / "model"))
    nlp, concept = first_concept("en_hicon", hypernyms=model)
    assert (concept.id, concept.is_learned) == ("learned:splinch", True)
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(model)
    assert first_concept(tmp_path / "saved")[1] == concept
    pyramid = spacy.load("en_hicon").from_bytes(nlp.to_bytes()).get_pipe("concept_pyramid")
    assert pyramid.paths("splinch")[0][0] == concept
    pyramid.use_hypernyms(None)
    assert pyramid.paths("splinch") == []
    with pytest.raises(HiconError, match="does not exist"):
        first_concept("en_hicon", hypernyms=model)


@pytest.mark.parametrize(
    ("min_score", "parent"), [(0.5, "anticoagulant"), (0.7, "drug"), (0.9, None)]
)
def test_the_least_score_chooses_the_parent(own, folder, min_score, parent):
    pyramid = own.get_pipe("concept_pyramid")
    pyramid.use_hypernyms(model_with(folder, DRUG), min_score)
    assert [path[1].name for path in pyramid.paths("zolvatrine")] == [parent] * bool(parent)


def test_listed_words_keep_their_readings(own, nlp, folder):
    pyramid, plain = own.get_pipe("concept_pyramid"), nlp.get_pipe("concept_pyramid")
    words = ("dog", "dogs", "Paris", "scissor")
    pyramid.use_hypernyms(model_with(folder, dict.fromkeys(words, [["wn:drug.n.01", 1.0]])))
    assert list(map(pyramid.paths, words)) == list(map(plain.paths, words))


def test_inferences_say_what_was_learned_and_are_no_surer(own, nlp, folder):
    own.get_pipe("concept_pyramid").use_hypernyms(model_with(folder, DRUG))
    pair = "She swallowed the zolvatrine.", "She swallowed a drug."
    verdict = hicon_spacy.entails(own, *pair)
    assert hicon_spacy.entails(nlp, *pair).label == "unknown"
    assert verdict.label == "entailment" and verdict.score <= 0.8
    assert "as learned from a corpus" in " ".join(verdict.steps)
    lines = [line for line in own(pair[0])._.entailments if "drug" in line.text]
    assert lines and all(line.score <= 0.8 and "learned" in " ".join(line.steps) for line in lines)


@pytest.mark.parametrize("text", ["She took {}.", "{} reduced the pain.", "He stopped taking {}."])
@pytest.mark.parametrize("word", ["apixaban", "bisoprolol"])
def test_a_learned_word_is_found_whatever_its_tag(own, folder, text, word):
    own.get_pipe("concept_pyramid").use_hypernyms(model_with(folder, {word: DRUG["zolvatrine"]}))
    (token,) = (token for token in own(text.format(word).capitalize()) if token.lower_ == word)
    assert [concept.name for concept in token._.concepts[0][:2]] == [word, "drug"]


def test_a_learned_noun_leaves_its_verb_alone(own, folder):
    own.get_pipe("concept_pyramid").use_hypernyms(
        model_with(folder, {"reboot": DRUG["zolvatrine"]})
    )
    verb = own("They can unplug the router or reboot their computer.")[6]
    assert (verb.text, verb.pos_, verb._.concepts) == ("reboot", "VERB", [])


def test_a_term_below_a_learned_word_shares_its_doubt(folder):
    nlp = spacy.load("en_hicon")
    pyramid = nlp.get_pipe("concept_pyramid")
    pyramid.use_hypernyms(model_with(folder, DRUG))
    pyramid.add_terms([("zolvex", "zolvatrine")])
    pyramid.use_hypernyms(None)
    verdict = hicon_spacy.entails(nlp, "She swallowed the zolvex.", "She swallowed a drug.")
    assert 0.6 < verdict.score <= 0.8 and "learned" in " ".join(verdict.steps)


def test_an_edge_for_a_type_is_no_surer_than_a_learned_type(own, folder):
    def scores(chance):
        model = model_with(folder, {"marlop": [["wn:food.n.01", chance]]})
        own.get_pipe("concept_pyramid").use_hypernyms(model, 0)
        return {line.text: line.score for line in own("She gave him a marlop.")._.entailments}

    assert "He was full." in scores(1.0).keys() - scores(0.5).keys()
