"""From offered labels to events, on fixed parses."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hicon_spacy.reading.drafts import Predicate, choose_spans, read_events
from hicon_spacy.reading.frames import Scene
from hicon_spacy.reading.status.reader import StatusReader
from hicon_spacy.reading.tree import Tree
from hicon_spacy.records import store_sentences

RELATIVE = (
    "Bob/NNP/nsubj/5 ,/,/punct/0 who/WP/nsubj/3 sang/VBD/relcl/0 ,/,/punct/0 left/VBD/ROOT/5/leave "
    "././punct/5"
)
SPOON = "Ann/NNP/nsubj/1 ate/VBD/ROOT/1 soup/NN/dobj/1 with/IN/prep/2 a/DT/det/5 spoon/NN/pobj/3"


@pytest.fixture
def events(parsed):
    def read(parse, i, *offers, roleset="", is_noun=False):
        doc = parsed(parse)
        tree = Tree.from_doc(doc)
        records = read_events(tree, [Predicate(i, is_noun, roleset, offers)], StatusReader(tree))
        store_sentences(doc, "srl_args", records.events)
        return doc._.events

    return read


def roles(event):
    return [(argument.role, argument.span.text) for argument in event.args]


def test_a_numbered_role_does_not_repeat(events):
    (event,) = events(RELATIVE, 3, ("ARG0", 0, 0, 0), ("ARG0", 2, 2, 2), ("R-ARG0", 2, 2, 2))
    assert roles(event) == [("ARG0", "Bob"), ("R-ARG0", "who")]


def test_a_span_gives_way_to_a_likelier_one_inside_it(events):
    (event,) = events(SPOON, 1, ("ARGM-MNR", 3, 3, 5), ("ARG1", 2, 2, 5))
    assert roles(event) == [("ARG1", "soup"), ("ARGM-MNR", "with a spoon")]


@given(st.lists(st.tuples(st.sampled_from(["ARG1", "ARGM-TMP"]), *[st.integers(2, 5)] * 3)))
def test_spans_never_overlap_and_hold_their_roots(parsed, drawn):
    offers = [(role, sorted(own)[1], min(own), max(own)) for role, *own in drawn]
    spans = choose_spans(Tree.from_doc(parsed(SPOON))[1], offers)
    tokens = [i for _, _, first, last in spans for i in range(first, last + 1)]
    assert len(tokens) == len(set(tokens))
    assert all(first <= root <= last for _, root, first, last in spans)


def test_a_phrase_loses_its_aside(events):
    (event,) = events(RELATIVE, 5, ("ARG0", 0, 0, 3))
    assert Scene(event).frame == "leave/ARG0"
    assert Scene(event).phrases["ARG0"].text == "Bob"


def test_a_coordinated_argument_is_one_span_with_conjuncts(events):
    parse = "Tom/NNP/nsubj/4 and/CC/cc/0 his/PRP$/poss/3 dog/NN/conj/0 met/VBD/ROOT/4"
    ((argument,),) = (event.args for event in events(parse, 4, ("ARG0", 0, 0, 3)))
    assert [span.text for span in argument.conjuncts] == ["Tom", "his dog"]


def test_a_copula_is_named_with_its_adjective(events):
    parse = "We/PRP/nsubj/1 are/VBP/ROOT/1/be full/JJ/acomp/1"
    (event,) = events(parse, 1, ("ARG1", 0, 0, 0), ("ARG2", 2, 2, 2), roleset="be.01")
    assert (event.lemma, event.verb, event.roleset) == ("be full", "be", "be.01")


def test_a_noun_is_an_event_only_with_a_roleset_and_a_participant(events):
    parse, owner = "their/PRP$/poss/1 takeover/NN/ROOT/1", ("ARG0", 0, 0, 0)
    (event,) = events(parse, 1, owner, roleset="take_over.12", is_noun=True)
    assert (event.lemma, roles(event)) == ("take over", [("ARG0", "their")])
    assert not events(parse, 1, owner, is_noun=True)
    assert not events(parse, 1, roleset="take_over.12", is_noun=True)


@pytest.mark.parametrize(("verb", "claimed"), [("say", "asserted"), ("deny", "negated")])
def test_a_claim_is_stored_with_its_event(events, verb, claimed):
    parse = f"Tom/NNP/nsubj/1 did/VBD/ROOT/1/{verb} Ann/NNP/nsubj/3 left/VBD/ccomp/1/leave"
    (event,) = events(parse, 3)
    assert (event.status, event.claimant.text, event.claimed) == ("uncertain", "Tom", claimed)
    assert event.to_dict()["claimed"] == claimed
    assert events(parse, 1)[0].claimed is None


def test_nothing_is_inferred_from_a_participle_before_a_noun(events):
    parse = "the/DT/det/2 stolen/VBN/amod/2/steal car/NN/nsubj/3 burned/VBD/ROOT/3/burn"
    (event,) = events(parse, 1, ("ARG1", 2, 2, 2), roleset="steal.01")
    assert event.status == "asserted"
    assert not Scene(event).is_usable


@pytest.mark.parametrize(("form", "lemma"), [("’re", "be"), ("’ve", "have")])
def test_a_curly_contraction_has_its_lemma(events, form, lemma):
    (event,) = events(f"We/PRP/nsubj/1 {form}/VBP/ROOT/1 friends/NNS/dobj/1", 1)
    assert event.lemma == lemma


def test_a_noun_borrows_a_subject_only_from_a_light_verb(events):
    parse = "He/PRP/nsubj/1 made/VBD/ROOT/1/make an/DT/det/3 offer/NN/dobj/1"
    he, light = ("ARG0", 0, 0, 0), ("ARGM-LVB", 1, 1, 1)
    (event,) = events(parse, 3, he, light, roleset="offer.01", is_noun=True)
    assert roles(event) == [("ARG0", "He"), ("ARGM-LVB", "made")]
    assert not events(parse, 3, he, roleset="offer.01", is_noun=True)


@pytest.mark.parametrize(("preposition", "is_usable"), [("before", True), ("except", False)])
def test_nothing_is_built_on_an_event_with_an_exception(events, preposition, is_usable):
    parse = f"Tom/NNP/nsubj/1 ate/VBD/ROOT/1 it/PRP/dobj/1 {preposition}/IN/prep/1 me/PRP/pobj/3"
    (event,) = events(parse, 1, ("ARG0", 0, 0, 0), ("ARG1", 2, 2, 2))
    assert Scene(event).is_usable == is_usable


def test_nothing_is_built_on_a_verb_whose_preposition_has_no_role(events):
    parse = "Ann/NNP/nsubj/1 came/VBD/ROOT/1 across/IN/prep/1 it/PRP/pobj/2"
    assert not Scene(events(parse, 1, ("ARG1", 0, 0, 0))[0]).is_usable


def test_a_second_participle_shares_the_tense_and_aspect_of_the_first(events):
    parse = (
        "It/PRP/nsubjpass/3 is/VBZ/aux/3 being/VBG/auxpass/3 filled/VBN/ROOT/3 and/CC/cc/3 "
        "taken/VBN/conj/3"
    )
    scene = Scene(events(parse, 5, ("ARG1", 0, 0, 0))[0])
    assert (scene.progressive, scene.past) == (True, False)


@pytest.mark.parametrize(("adverb", "status"), [("often", "asserted"), ("perhaps", "uncertain")])
def test_a_participle_used_as_a_preposition_goes_with_its_clause(events, adverb, status):
    parse = (
        f"We/PRP/nsubj/2 {adverb}/RB/advmod/2 saw/VBD/ROOT/2/see cities/NNS/dobj/2 "
        "including/VBG/prep/3/include Rome/NNP/pobj/4"
    )
    (event,) = events(parse, 4, ("ARG1", 5, 5, 5))
    assert (event.status, Scene(event).is_usable) == (status, False)


@pytest.mark.parametrize(("role", "text"), [("ARG1", "a talk"), ("ARGM-PRR", "talk")])
def test_only_a_light_verbs_noun_loses_its_article(events, role, text):
    (event,) = events("gave/VBD/ROOT/0/give a/DT/det/2 talk/NN/dobj/0", 0, (role, 2, 2, 2))
    assert roles(event) == [(role, text)]
