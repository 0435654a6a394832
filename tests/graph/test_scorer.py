from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.graph.backoff import Backoff
from hicon_spacy.graph.scoring.model import Scorer, ScorerModel, affirmed
from hicon_spacy.graph.scoring.predicate import analyse
from hicon_spacy.graph.scoring.spelling import spelled_templates
from hicon_spacy.graph.store import read_template
from hicon_spacy.reading.frames import Scene
from hicon_spacy.training.scorer import network
from hicon_spacy.training.scorer.examples import from_table
from hicon_spacy.training.scorer.learning import learn_scorer
from hicon_spacy.training.scorer.lexis import make_lexis
from hicon_spacy.training.scorer.table import read_table, table_pairs
from hicon_spacy.training.scorer.teaching import teach
from hicon_spacy.training.scorer.triples import read_triples
from hicon_spacy.training.senses.meanings import embed

WORDS = [
    "X",
    "Y",
    "Z",
    "_",
    "be",
    "not",
    "may",
    "to",
    "by",
    "of",
    "up",
    "own",
    "owned",
    "buy",
    "very",
    "blorp",
]


@pytest.fixture(scope="module")
def scorer(nlp):
    return nlp.get_pipe("entailment_linker").predicate_scorer


@pytest.fixture(scope="module")
def entries(samples):
    return read_table(samples / "predicates.tsv")


@pytest.fixture(scope="module")
def meanings(samples):
    return embed([(samples / "predicates.tsv").read_text()], samples / "wordnet", None)


def test_a_passive_has_the_core_of_its_active(scorer):
    active, passive = (
        analyse(own, scorer.evidence.verbs) for own in ("X buy Y", "Y may be often bought by X")
    )
    assert (passive.core, passive.functions) == (active.core, active.functions)
    assert passive.marks == {"possible"}


def test_templates_are_spelled_with_the_same_letters():
    give = read_template("give/subject=ARG0/recipient=ARG2/object=ARG1")
    receive = read_template("receive/subject=ARG2/object=ARG1")
    assert spelled_templates(give, receive) == ("_ give X Y", "X receive Y")
    assert spelled_templates(receive, give) is None


def test_two_denials_turn_around():
    assert affirmed(("X not own Y", "X never buy Y")) == ("X buy Y", "X own Y")
    assert affirmed(("X not own Y", "X buy Y")) == ("X not own Y", "X buy Y")


def test_the_table_implies_converses(entries):
    chances = table_pairs(entries)
    assert chances["X own Y", "Y belong to X"] > 0.5 < chances["X belong to Y", "Y own X"]
    assert chances["X eat Y", "X consume Y"] > 0.5 > chances["X consume Y", "X eat Y"]


def test_a_small_table_is_learned_and_saved(scorer, entries, meanings, monkeypatch):
    monkeypatch.setattr(network, "EPOCHS", 400)
    lexis = make_lexis(meanings, scorer.relations, entries, {"buy": 3}, scorer.evidence.verbs)
    model = learn_scorer(lexis, list(from_table(entries)), scorer.graph, scorer.relations)
    learned = Scorer(ScorerModel.from_bytes(model.to_bytes()), scorer.graph, scorer.relations)
    assert learned.chance("X eat Y", "X consume Y") > 0.6
    assert learned.chance("X consume Y", "X eat Y") < 0.4
    assert learned.chance("X buy Y", "X sell Y") < 0.4


def test_the_teacher_is_asked_about_real_fillers(nlp, meanings):
    texts = ["The farmer bought a horse.", "The sailor owned a boat."] * 2
    asked = []

    def judge(pairs):
        asked.extend(pairs)
        return np.full((len(pairs), 3), 0.25, "f")

    taught = teach(read_triples(nlp.pipe(texts)), meanings, judge, 50)
    assert ("X buy Y", "X own Y", 0.25) in taught
    assert ("The farmer bought a horse.", "The farmer owned a horse.") in asked


def test_the_shipped_scorer_knows_direction_and_roles(scorer):
    devour, eat, turned = map(
        read_template,
        (
            "devour/subject=ARG0/object=ARG1",
            "eat/subject=ARG0/object=ARG1",
            "eat/subject=ARG1/object=ARG0",
        ),
    )
    forward, swapped, backward = scorer.template_chances(
        [(devour, eat), (devour, turned), (eat, devour)]
    )
    assert forward > max(backward, 0.6)
    assert swapped < 0.3


@given(st.lists(st.lists(st.sampled_from(WORDS), max_size=7), min_size=2, max_size=2))
def test_any_words_get_a_chance(scorer, sides):
    assert 0 <= scorer.chance(*map(" ".join, sides)) <= 1


def test_only_unknown_frames_back_off(nlp, scorer):
    rare, common = (Scene(nlp(f"Tom {verb} a watch.")._.events[0]) for verb in ("pilfered", "saw"))
    frames = {k: v for k, v in scorer.graph.packed_frames.items() if k != rare.frame}
    graph = replace(scorer.graph, packed_frames=frames)
    backoff = Backoff(Scorer(scorer.model, graph, scorer.relations))
    links = backoff.links(rare)
    assert "steal/subject=ARG0/object=ARG1" in [link.edge.template for link in links]
    assert {link.edge.source for link in links} == {"scorer"}
    assert backoff.links(common) == []
