"""Rules and a graph of the user's, with a small made-up graph in place of the shipped one."""

import csv
import io
import json
import pickle
import shutil

import networkx
import pyarrow.parquet as pq
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from hicon_spacy import HiconError, entails, to_networkx
from hicon_spacy.cli import app
from hicon_spacy.concepts.concept import ROOT
from hicon_spacy.graph.rules.patterns import PatternReader
from hicon_spacy.graph.rules.reader import read_rules
from hicon_spacy.graph.rules.verbs import Verbs, regular_forms
from hicon_spacy.graph.store import GRAPH_FOLDER, Edge, Frame, Graph, Node

LINKER, BOTH = "entailment_linker", "subject=ARG0/object=ARG1"
TEXT = "Ann bought a car."
RULE_WORDS = "X Y Z:a buys is not by up on a => <=> ban 0.5 likely ed"


def graph_of(forms, edges):
    def frame(verb, targets):
        own = [
            Edge(f"{to}/{BOTH}", relation, score, "wordnet", "", {}, (f"={verb}", to))
            for to, relation, score in targets
        ]
        return Frame(f"{verb}/{BOTH}", "ARG1", {ROOT: Node(9, own)}).packed()

    frames = {f"{verb}/ARG0/ARG1": frame(verb, own) for verb, own in edges.items()}
    return Graph(frames, [], forms, {}, {})


@pytest.fixture(scope="module")
def shipped(nlp):
    edges = {
        "buy": [("get", "kind of", 0.9), ("own", "result", 0.89), ("steal", "excludes", 0.9)],
        "get": [("want", "accompanies", 0.7)],
        "give up": [("leave", "kind of", 0.9)],
        "leave": [("give up", "accompanies", 0.5)],
    }
    return graph_of(nlp.get_pipe(LINKER).table("graph").forms, edges)


@pytest.fixture(scope="module")
def loaded(shipped):
    nlp = spacy.load("en_hicon")
    nlp.get_pipe(LINKER).set_parts({"graph": shipped.to_bytes()})
    return nlp


@pytest.fixture
def own(loaded):
    before = loaded.get_pipe(LINKER).to_bytes()
    yield loaded
    loaded.get_pipe(LINKER).from_bytes(before)


@pytest.fixture
def folder(tmp_path):
    forms = {"verbs": {"zorb": {"VBZ": "zorbs"}}}
    edges = {"buy": [("zorb", "accompanies", 0.95), ("own", "result", 0.7)]}
    graph_of(forms, edges).to_disk(tmp_path / "graph" / GRAPH_FOLDER.result)
    (tmp_path / "graph" / GRAPH_FOLDER.mark).write_text(json.dumps({"format": GRAPH_FOLDER.format}))
    return tmp_path / "graph"


@pytest.fixture
def rules(tmp_path):
    def write(text):
        (tmp_path / "rules.txt").write_text(text, encoding="utf8")
        return tmp_path / "rules.txt"

    return write


@pytest.fixture
def run(own, monkeypatch):
    monkeypatch.setattr("spacy.load", lambda name: own)
    return lambda *args: CliRunner().invoke(app, [*map(str, args)], catch_exceptions=False)


def links(nlp, text=TEXT):
    knowledge = nlp.get_pipe(LINKER).knowledge
    found = knowledge.links(knowledge.scene(nlp(text)._.events[0]))
    return {link.edge.template.partition("/")[0]: link.edge.score for link in found}


@pytest.mark.parametrize(
    "rule, text, expected",
    [
        ("X debrides Y => X cleans Y", "The surgeon debrided it.", "The surgeon cleaned it."),
        ("x debrides y -> x cleans y.", "It was debrided by Ann.", "Ann cleaned it."),
        ("X debrides Y => X cleans Y", "The wounds were debrided.", "The wounds were cleaned."),
        ("X debrides Y => X cleans Y", "The surgeon did not debride it.", None),
        ("Y is zorbed by X => X blips Y", "Tom zorbed the files.", "Tom blipped the files."),
        ("X glorps Y <=> X blicks Y", "Tom blicked the books.", "Tom glorped the books."),
        ("X gives Y Z:food => likely Y is glad 0.8", "Ann gave pasta to us.", "We were glad."),
        ("X gives Y Z:food => likely Y is glad 0.8", "Ann gave us money.", None),
        ("X runs => X sweats", "Ann ran a shop.", None),
        ("X metastasizes to Y => X spreads to Y", "It metastasized to us.", "It spread to us."),
        ("X turns on Y => Y is on", "He turned the lamp on.", "The lamp was on."),
        ("X breaks the law => X risks a fine", "Tom broke the law.", "Tom risked a fine."),
        ("X breaks the law => X risks a fine", "Tom broke the cup.", None),
        ("X rinses Y with Z:liquid => X uses Z", "I rinsed a cup with water.", "I used water."),
        ("X rinses Y with Z:liquid => X uses Z", "I rinsed a cup with a handle.", None),
    ],
)
def test_a_rule_gives_its_sentence(own, rules, rule, text, expected):
    own.get_pipe(LINKER).add_rules(rules(f"# mine\n\n{rule}\n"))
    found = [line.text for line in own(text)._.entailments if "rule" in line.source]
    assert found[:1] == ([expected] if expected else [])


@pytest.mark.parametrize(
    "text, left",
    [
        ("ban buy", set()),
        ("Ban: bought => own", {"get", "steal"}),
        ("ban X buys Y => X owns Y", {"get", "steal"}),
        ("ban X buys Y => Y owns X", {"get", "own", "steal"}),
        ("ban X buys Y:food", {"get", "own", "steal"}),
        ("X buys Y => X likes Y\nban X buys Y:vehicle", set()),
    ],
)
def test_bans(own, rules, text, left):
    own.get_pipe(LINKER).add_rules(rules(text))
    assert links(own).keys() == left


@pytest.mark.parametrize(
    "line, message",
    [
        ("X buys Y", "expected one '=>'"),
        ("buy => own", "must start with a letter"),
        ("X buys Y => Z owns Y", "Z is on one side"),
        ("X buys X => X pays", "twice"),
        ("X buys Y:fodo => X eats Y", "'fodo' is unknown"),
        ("X buys Y => X eats Y:food", "before the arrow"),
        ("X buys Y => X owns Y 80", "at most 1"),
        ("X buys Y => strict X owns Y 0.5", "0.88 or more"),
        ("X does not buy Y => X lacks Y", "may only follow"),
        ("X buys Y => X will own Y", "simple present"),
        ("X hits Y => X gives Y a bruise", "right after the verb"),
    ],
)
def test_an_error_names_its_line_and_changes_nothing(own, rules, line, message):
    with pytest.raises(HiconError, match=f"rules.txt, line 2: .*{message}"):
        own.get_pipe(LINKER).add_rules(rules(f"ban buy\n{line}"))
    assert links(own)


@given(st.lists(st.sampled_from(RULE_WORDS.split())))
def test_any_line_is_read_or_refused(words):
    try:
        read = read_rules(" ".join(words), "f", PatternReader(Verbs({}), (), lambda word: [word]))
    except HiconError as error:
        assert str(error).startswith("f, line 1: ")
    else:
        assert bool(read) == bool(words)


@pytest.mark.parametrize("lemma", ["debride", "zorb", "blip", "intubate", "glorify", "frizz"])
def test_an_unknown_verb_is_found_from_its_forms(lemma):
    forms = regular_forms(lemma)
    assert {Verbs({}).lemma(forms[tag]) for tag in ("VBZ", "VBD")} == {lemma}


def test_rules_outrank_the_users_graph_which_outranks_the_shipped(own, folder, rules):
    linker = own.get_pipe(LINKER)
    linker.use_graph(folder)
    assert links(own) == {"zorb": 0.95, "get": 0.9, "steal": 0.9, "own": 0.7}
    assert "Ann zorbed a car." in map(str, own(TEXT)._.entailments)
    linker.only_graph = True
    linker.add_rules(rules("X buys Y => X owns Y 0.6"))
    assert links(own) == {"zorb": 0.95, "own": 0.6}
    linker.use_graph(None)
    assert links(own) == {"get": 0.9, "steal": 0.9, "own": 0.6}


def test_a_saved_pipeline_needs_none_of_the_originals(folder, rules, tmp_path):
    file = rules("X buys Y:vehicle => X drives Y")
    settings = {"graph": str(folder), "only_graph": True, "rules": str(file)}
    nlp = spacy.load("en_hicon", config={"components": {LINKER: settings}})
    nlp.get_pipe(LINKER).add_rules(rules("ban buy => own"))
    nlp.get_pipe(LINKER).kind = "strict"
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(folder)
    file.unlink()

    for copy in spacy.load(tmp_path / "saved"), pickle.loads(pickle.dumps(nlp)):
        assert links(copy).keys() == {"drive", "zorb"} and copy.get_pipe(LINKER).kind == "strict"
    newer = {"components": {LINKER: {"rules": None, "kind": "likely"}}}
    copy = spacy.load(tmp_path / "saved", config=newer)
    assert links(copy).keys() == {"own", "zorb"} and copy.get_pipe(LINKER).kind == "likely"


def test_bad_settings_are_refused(own, tmp_path):
    for name, value in [("min_score", 2), ("kind", "sure"), ("only_graph", True)]:
        with pytest.raises(HiconError, match=name):
            setattr(own.get_pipe(LINKER), name, value)
    with pytest.raises(HiconError, match="not a graph's folder"):
        own.get_pipe(LINKER).use_graph(tmp_path)


def test_annotate_filters(run, rules, tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    file = rules("X buys Y => likely X likes Y 0.9\nX buys Y => likely X needs Y 0.7")
    options = ["--rules", file, "--kind", "likely", "--min-score", 0.88, "--format", "jsonl"]
    found = json.loads(run("annotate", tmp_path / "a.txt", *options).stdout)["entailments"]
    assert [line["text"] for line in found] == ["Ann liked a car."]


def test_pairs_have_sound_negatives(run, monkeypatch):
    monkeypatch.setattr("hicon_spacy.graph.export.LEAST_WAYS", 1)
    pairs = map(json.loads, run("graph", "export", "--min-score", 0.8).stdout.splitlines())
    assert {(own["premise"], own["hypothesis"]): own["label"] for own in pairs} == {
        ("=buy", "get"): "entailment",
        ("=buy", "own"): "entailment",
        ("=buy", "steal"): "contradiction",
        ("=give up", "leave"): "entailment",
        ("get", "=buy"): "unknown",  # "leave" leads back to "give up", so it is not reversed
    }
    table = run("graph", "export", "--format", "csv", "--kind", "likely").stdout
    assert [row["premise"] for row in csv.DictReader(io.StringIO(table))] == [
        "'=buy",
        "'=get",
        "'=leave",
    ]


def test_every_export_has_the_same_edges(run, own, rules, tmp_path):
    own.get_pipe(LINKER).add_rules(rules("ban buy => own\nX eats Y:food => X gets Y"))
    for name in ("g.graphml", "g.parquet"):
        run("graph", "export", "-o", tmp_path / name)
    graph, rows = to_networkx(own), pq.read_table(tmp_path / "g.parquet").to_pylist()
    assert networkx.has_path(graph, "X buy Y", "X want Y") and "X own Y" not in graph
    assert "X eat Y:food => X get Y" in [row["rule"] for row in rows]
    assert set(networkx.read_graphml(tmp_path / "g.graphml").edges()) == set(graph.edges())
    assert {(row["premise"], row["hypothesis"]) for row in rows} == set(graph.edges())


def test_show_finds_a_word_in_any_form(run, rules):
    shown = run("graph", "show", "Got").stdout
    after, before = shown.split("What leads to 'get': 1 edge")
    assert "X want Y" in after and "likely 0.70" in after and "=buy => get" in before
    assert "X leave Y" in run("graph", "show", "gave", "up").stdout
    assert (
        "X eat Y" in run("graph", "show", "full", "--rules", rules("X eats Y => X is full")).stdout
    )
    with pytest.raises(HiconError, match="Did you mean 'steal'"):
        run("graph", "show", "stael")


def test_entails_follows_rules_bans_and_the_users_graph(own, rules, folder):
    linker = own.get_pipe(LINKER)
    linker.use_graph(folder)
    linker.add_rules(
        rules("X debrides Y => X polishes Y\nX debrides Y => X does not eat Y\nban buy => own")
    )
    premise = "The wound was debrided by Ann."
    assert entails(own, premise, "Ann polished the wound.").label == "entailment"
    assert entails(own, premise, "The wound polished Ann.").label == "unknown"
    assert entails(own, premise, "Ann ate the wound.").label == "contradiction"
    assert entails(own, TEXT, "Ann owned a car.").label == "unknown"
    assert entails(own, "Ann buys a car.", "Ann zorbs a car.").score > 0.5
