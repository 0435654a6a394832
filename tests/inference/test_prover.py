"""Verdicts on the model-labelled pairs in `pairs/`, and what holds of all verdicts.

In `monotonicity.tsv`, "{dog|poodle}" gives the more general wording and the more specific one.
"""

import gc
import re
from itertools import count, islice, product
from pathlib import Path

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy import HiconError, Verdict, entailing, entails, entails_many
from hicon_spacy.evaluation.metrics import label_score
from hicon_spacy.inference.proving.amounts import implies, read_amount
from hicon_spacy.inference.proving.lexicon import Mention
from hicon_spacy.inference.proving.nodes import Node
from hicon_spacy.inference.proving.terms import CONTENT
from hicon_spacy.inference.proving.traces import Traces
from hicon_spacy.reading.tree import Word
from hicon_spacy.running.collector import collector_paused
from hicon_spacy.storage.tsv import read_rows

PAIRS = Path(__file__).parent / "pairs"


def rows(name):
    return read_rows(PAIRS / f"{name}.tsv", lambda row: tuple(row.values()))


def labels(nlp, pairs):
    return [verdict.label for verdict in entails_many(nlp, pairs)]


@pytest.mark.parametrize("direction", ["upward", "downward", "neither"])
def test_edits_follow_the_direction_of_their_place(nlp, direction):
    sentences = [sentence for own, sentence in rows("monotonicity") if own == direction]
    general, specific = (
        [re.sub(r"\{(.*?)\|(.*?)\}", side, own) for own in sentences] for side in (r"\1", r"\2")
    )
    found = {
        "upward": labels(nlp, zip(specific, general, strict=True)),
        "downward": labels(nlp, zip(general, specific, strict=True)),
    }
    for name, own in found.items():
        share = own.count("entailment") / len(own)
        assert share > 0.88 if name == direction else share < 0.04


def test_tempting_pairs(nlp):
    table = rows("tempting")
    assert labels(nlp, [pair for _, *pair in table]) == [gold for gold, *_ in table]


def test_mixed_pairs(nlp):
    table = rows("verdicts")
    found = labels(nlp, [pair for _, *pair in table])
    outcomes = [(gold, own) for (gold, *_), own in zip(table, found, strict=True)]
    for label in ("entailment", "contradiction"):
        score = label_score(outcomes, label)
        assert score.precision > 0.93
        assert score.recall > 0.85


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        ("She didn't buy a dog.", "She didn't buy a poodle.", "entailment"),
        ("She didn't buy a poodle.", "She didn't buy a dog.", "unknown"),
        ("She bought a poodle.", "She didn't buy a dog.", "contradiction"),
        ("He failed to sell the car.", "He did not sell the car.", "entailment"),
        ("He failed to sell the car.", "He sold the car.", "contradiction"),
        ("He failed to sell the car.", "She sold the car.", "unknown"),
        ("He said that he sold the car.", "He sold the car.", "unknown"),
        ("Tom didn't get a car.", "Tom didn't buy a car.", "entailment"),
        ("The dog chased the cat.", "The cat was chased by the dog.", "entailment"),
        ("The dog chased the cat.", "The cat chased the dog.", "unknown"),
        ("Ann has three dogs.", "Ann has four dogs.", "unknown"),
        ("Ann has three dogs.", "Ann has at least two animals.", "entailment"),
        ("Google bought YouTube.", "Microsoft bought YouTube.", "unknown"),
        ("Google bought YouTube.", "Google bought YouTube in 2006.", "unknown"),
        ("Nobody did not come.", "Nobody came.", "unknown"),
        ("Tom was a doctor.", "Tom is a doctor.", "unknown"),
        ("She no longer smokes.", "She smokes.", "contradiction"),
        ("Ann bought a horse. She sold it later.", "Ann sold a horse.", "entailment"),
        ("He won the race.", "He almost won the race.", "unknown"),
        ("Tom is buying a house.", "Tom owns a house.", "unknown"),
        ("", "Tom left.", "unknown"),
    ],
)
def test_label(nlp, premise, hypothesis, label):
    assert entails(nlp, premise, hypothesis).label == label


def test_a_verdict_gives_its_reasons(nlp):
    verdict = entails(nlp, "Ann bought a small poodle.", "Ann has a dog.")
    assert "'poodle' falls under 'dog'" in verdict.steps
    assert any("'small'" in step for step in verdict.steps)
    assert Verdict(**verdict.to_dict()) == verdict
    assert repr(verdict).startswith("Verdict('entailment', score=0.")


def test_min_score_moves_only_the_label(nlp):
    pair = "Ann bought a poodle.", "Ann has a dog."
    usual, strict = entails(nlp, *pair), entails(nlp, *pair, min_score=1)
    assert (usual.label, strict.label, strict.score) == ("entailment", "unknown", usual.score)


def test_near_misses_outrank_strangers(nlp):
    hypotheses = ["Ann bought a horse quickly.", "A storm destroyed the bridge."]
    near, far = entails_many(nlp, [("Ann bought a horse.", own) for own in hypotheses])
    assert near.label == "unknown"
    assert near.score > far.score


def test_the_listed_entailments_follow(nlp, root):
    doc = nlp((root / "examples" / "stories.txt").read_text("utf8"))
    assert set(labels(nlp, [(doc, own.text) for own in doc._.entailments])) == {"entailment"}


def test_docs_and_spans_give_the_same_as_text(nlp):
    premise, hypothesis = "Ann bought a poodle.", "Ann bought a dog."
    bare = nlp.make_doc(premise)
    expected = entails(nlp, premise, hypothesis)
    assert entails(nlp, nlp(premise), nlp(hypothesis)[:]) == expected
    assert entails(nlp, bare, hypothesis) == expected
    assert not bare.has_annotation("DEP")


def test_rules_bans_and_terms_count(tmp_path):
    nlp = spacy.load("en_hicon")
    pairs = [
        ("Ann painted a fence.", "Ann improved a fence."),
        ("Ann strolled.", "Ann walked."),
        ("Ann took zorbitol.", "Ann took a drug."),
    ]
    assert labels(nlp, pairs)[1:] == ["entailment", "unknown"]
    (tmp_path / "rules.txt").write_text("X paints Y => X improves Y\nban stroll\n")
    nlp.get_pipe("entailment_linker").add_rules(tmp_path / "rules.txt")
    nlp.get_pipe("concept_pyramid").add_terms([("zorbitol", "drug")])
    assert labels(nlp, pairs) == ["entailment", "unknown", "entailment"]


def test_edges_chain_and_lead_back_under_negation(tmp_path):
    nlp = spacy.load("en_hicon")
    (tmp_path / "rules.txt").write_text("X paints Y => X honours Y\nX honours Y => Y thanks X\n")
    nlp.get_pipe("entailment_linker").add_rules(tmp_path / "rules.txt")
    pairs = [
        ("Ann painted Tom.", "Tom thanked Ann."),
        ("Tom did not thank Ann.", "Ann did not paint Tom."),
        ("Ann painted Tom.", "Ann thanked Tom."),
        ("Ann did not paint Tom.", "Tom did not thank Ann."),
    ]
    assert labels(nlp, pairs) == ["entailment", "entailment", "unknown", "unknown"]


def test_pairs_are_read_lazily_and_each_text_is_parsed_once(nlp, monkeypatch):
    parsed, make_doc = [], nlp.make_doc
    monkeypatch.setattr(nlp, "make_doc", lambda text: parsed.append(text) or make_doc(text))
    endless = (("Ann bought a poodle.", f"Ann bought {n % 3 + 1} dogs.") for n in count())
    assert len(list(islice(entails_many(nlp, endless, batch_size=4), 20))) == 20
    assert len(parsed) == len(set(parsed)) == 4


@pytest.mark.parametrize("by_premise", [True, False])
def test_a_list_is_parsed_once_in_any_order_with_a_small_cache(nlp, monkeypatch, by_premise):
    premises = [f"Ann bought {n} poodles." for n in range(2, 12)]
    pairs = [(p, h) for p in premises for h in ("Ann bought dogs.", "Ann sang.")]
    pairs.sort(key=lambda pair: pair[not by_premise])
    parsed, make_doc = [], nlp.make_doc
    monkeypatch.setattr(nlp, "make_doc", lambda text: parsed.append(text) or make_doc(text))
    monkeypatch.setattr(entailing.texts, "CACHED_TOKENS", 30)
    found = [own.label == "entailment" for own in entails_many(nlp, pairs, batch_size=2)]
    assert found == [hypothesis.endswith("dogs.") for _, hypothesis in pairs]
    assert len(parsed) == 12


def test_a_hypothesis_that_returns_as_a_premise_gets_its_entailments(nlp):
    text = "Mrs. Thompson gives her children some pasta."
    listed = nlp(text)._.entailments
    pairs = [("It rained.", text), *((text, own.text) for own in listed)]
    _, *found = entails_many(nlp, iter(pairs), batch_size=1)
    assert found == [entails(nlp, nlp(text), own.text) for own in listed]
    assert all(verdict.score >= own.score for verdict, own in zip(found, listed, strict=True))


def test_texts_are_freed_without_the_collector(nlp):
    pairs = [tuple(pair) for _, *pair in rows("verdicts")[::10]]
    with collector_paused():
        before = sum(type(own) in (Word, Node) for own in gc.get_objects(0))
        list(entails_many(nlp, iter(pairs)))
        assert sum(type(own) in (Word, Node) for own in gc.get_objects(0)) == before


def test_the_quick_ways_out_change_no_verdict(nlp, monkeypatch):
    own = [tuple(pair) for name in ("verdicts", "tempting") for _, *pair in rows(name)][::3]
    docs = {text: doc for doc, text in nlp.pipe(((t, t) for p in own for t in p), as_tuples=True)}
    pairs = [
        (docs[p], docs[h])
        for (p, _), *near in zip(own, own, own[1:], strict=False)
        for _, h in near
    ]
    expected = list(entails_many(nlp, pairs))
    monkeypatch.setattr(Traces, "meets", lambda *_: True)
    assert list(entails_many(nlp, pairs)) == expected


def test_traces_meet_wherever_the_lexicon_has_a_step(nlp):
    prover = entailing.prover_of(nlp)
    text = """He told a boy, a girl and Mary that someone or something strolled inside. They say she
        never saw the man walk, often or sometimes, in America or the US. A huge poodle is a big
        dog, and each kid and lady eats fruit, an apple or a thing. I know a person at the bank."""
    passage = prover.prepare(nlp(" ".join(text.split()))).passage
    steps = [
        (old, new)
        for old, new in product(passage.terms, (t for t in passage.terms if t.kind in CONTENT))
        for direction in (1, -1)
        if prover.lexicon.step(Mention(passage, old), Mention(passage, new), direction).score
    ]
    assert sum(old.key != new.key for old, new in steps) > 40
    missed = [
        (a.text, b.text) for a, b in steps if not passage.traces_of[b].meets(passage.traces_in([a]))
    ]
    assert not missed


def test_a_small_cache_and_another_order_change_nothing(nlp, monkeypatch):
    pairs = [tuple(pair) for _, *pair in rows("verdicts")[:60]]
    expected = list(entails_many(nlp, pairs))
    monkeypatch.setattr(entailing.texts, "CACHED_TOKENS", 10)
    found = list(entails_many(nlp, reversed(pairs), batch_size=3))[::-1]
    assert [own.label for own in found] == [own.label for own in expected]


@pytest.mark.parametrize(
    ("pairs", "options", "message"),
    [
        (["ab"], {}, "pair 1: expected a premise and a hypothesis"),
        ([("a", "b"), ("a", None)], {}, "pair 2: expected"),
        ([("a", "b " * 3000)], {}, "more than 5,000 characters"),
        ([], {"min_score": 60}, "between 0 and 1"),
    ],
)
def test_bad_input_is_named(nlp, pairs, options, message):
    with pytest.raises(HiconError, match=message):
        list(entails_many(nlp, pairs, **options))


def test_another_pipeline_is_refused():
    with pytest.raises(HiconError, match="not an en_hicon pipeline"):
        entails(spacy.blank("en"), "a", "b")


WORDS = """no not never every some two the a of and or if dog dogs Tom who is was bought barks big
    by in without there , . ? - $ at most""".split()  # noqa: SIM905
TEXTS = st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join)


@given(TEXTS, TEXTS)
def test_any_words_get_a_verdict(nlp, premise, hypothesis):
    verdict = entails(nlp, premise, hypothesis)
    assert 0 <= verdict.score <= 1
    assert verdict.steps
    assert (verdict.label == "entailment") == (verdict.score >= 0.6)


BOUNDS = {
    "at least": lambda n, m: m >= n,
    "more than": lambda n, m: m > n,
    "at most": lambda n, m: m <= n,
    "fewer than": lambda n, m: m < n,
    "exactly": lambda n, m: m == n,
}
BOUNDED = st.tuples(st.sampled_from(sorted(BOUNDS)), st.integers(1, 8))


@given(BOUNDED, BOUNDED)
def test_a_bound_implies_another_only_if_every_count_agrees(first, second):
    amounts = [read_amount(f"{words} {n} dogs".split(), 0)[0] for words, n in (first, second)]
    fits = [{m for m in range(20) if BOUNDS[words](n, m)} for words, n in (first, second)]
    assert fits[0] <= fits[1] or not implies(*amounts)


@pytest.mark.parametrize("ban", ["ban buy => get", "ban X buys Y => X gets Y"])
def test_a_ban_holds_on_every_route(tmp_path, ban):
    nlp = spacy.load("en_hicon")
    pairs = [
        ("Ann bought a car.", "Ann got a car."),
        ("Ann bought a red car in Rome.", "Ann got a vehicle."),
        ("A car was bought by Ann.", "Ann got a car."),
        ("Ann did not get a car.", "Ann did not buy a car."),
        ("Everyone who got a car smiled.", "Everyone who bought a car smiled."),
    ]
    assert set(labels(nlp, pairs)) == {"entailment"}
    (tmp_path / "rules.txt").write_text(f"X buys Y => X acquires Y\n{ban}\n")
    nlp.get_pipe("entailment_linker").add_rules(tmp_path / "rules.txt")
    assert set(labels(nlp, pairs)) == {"unknown"}
    assert entails(nlp, "Ann bought a car.", "Ann acquired a car.").label == "entailment"


def test_a_resolved_pronoun_or_an_adverb_makes_no_idiom(nlp):
    knowledge = entailing.prover_of(nlp).knowledge
    texts = [
        "She saw a lamp and bought it.",
        "She went home.",
        "He made it.",
        "He kicked the bucket.",
    ]
    scenes = [knowledge.scene(doc._.events[-1]) for doc in nlp.pipe(texts)]
    assert list(map(knowledge.is_idiom, scenes)) == [False, False, True, True]


def test_a_rare_frame_proves_what_it_does_without_its_last_phrase(nlp):
    prover = entailing.prover_of(nlp)
    texts = ["Pfizer acquired Seagen for $43 billion.", "Seagen belonged to Pfizer."]
    premise, goal = (prover.prepare(nlp(text)) for text in texts)
    assert prover.prove(premise, goal)[0].score > 0.5


def test_a_lasting_result_holds_in_the_present_unless_it_has_ended(nlp):
    pairs = [("Mary bought a car.", f"Mary {verb} a car.") for verb in ("owns", "owned")]
    assert labels(nlp, pairs) == ["entailment"] * 2
    ended = [("Mary bought a car and then sold it.", hypothesis) for _, hypothesis in pairs]
    assert labels(nlp, ended) == ["unknown", "entailment"]


@pytest.mark.parametrize(("young", "adult"), [("girl", "man"), ("boy", "woman")])
def test_a_child_is_no_adult_of_the_other_sex(nlp, young, adult):
    verdict = entails(nlp, f"A {young} is running.", f"A {adult} is running.")
    assert not any("falls under" in step for step in verdict.steps)
