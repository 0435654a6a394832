import pytest

from hicon_spacy.evaluation.reading.tuples import apposition_tuples, event_tuples, extractions
from hicon_spacy.reading.clauses.clause import Clause
from hicon_spacy.reading.events import Argument, Event


def event(doc, verb, roles, status="asserted"):
    """`roles` is a list of "ROLE:start:end"."""
    args = []
    for role, start, end in (item.split(":") for item in roles.split()):
        span = doc[int(start) : int(end)]
        args.append(Argument(role, span, span.root, span.root, span.root, "upward"))
    return Event(doc[verb], doc[verb].lemma_, args, status, None, None, None, ())


def shown(found):
    return [" | ".join([own.args[0], own.relation, *own.args[1:]]) for own in found]


@pytest.mark.parametrize(
    ("parse", "events", "expected"),
    [
        (
            "Today/NN/npadvmod/4 it/PRP/nsubjpass/4 was/VBD/auxpass/4 not/RB/neg/4 "
            "sold/VBN/ROOT/4 by/IN/agent/4 Ann/NNP/pobj/5",
            {4: "ARGM-TMP:0:1 ARG1:1:2 ARGM-NEG:3:4 ARG0:5:7"},
            ["it | was not sold by | Ann | Today"],
        ),
        (
            "Ann/NNP/nsubj/2 often/RB/advmod/2 tried/VBD/ROOT/2 to/TO/aux/4 give/VB/xcomp/2 "
            "up/RP/prt/4 tea/NN/dobj/4",
            {2: "ARG0:0:1 ARGM-TMP:1:2 ARG1:3:7", 4: "ARG0:0:1 ARG1:6:7"},
            ["Ann | often tried to give up | tea"],
        ),
        (
            "Ann/NNP/nsubj/1 fed/VBD/ROOT/1 Tom/NNP/dobj/1 ,/,/punct/2 who/WP/nsubj/5 "
            "keeps/VBZ/relcl/2 bees/NNS/dobj/5",
            {1: "ARG0:0:1 ARG1:2:7", 5: "ARG0:2:3 R-ARG0:4:5 ARG1:6:7"},
            ["Ann | fed | Tom", "Tom | keeps | bees"],
        ),
        (
            "Ann/NNP/nsubj/1 likes/VBZ/ROOT/1 hats/NNS/dobj/1 made/VBN/acl/2 of/IN/prep/3 "
            "straw/NN/pobj/4",
            {1: "ARG0:0:1 ARG1:2:6", 3: "ARG1:2:3 ARG2:4:6"},
            ["Ann | likes | hats made of straw", "hats | be made of | straw"],
        ),
        (
            "Ann/NNP/nsubj/1 left/VBD/ROOT/1 town/NN/dobj/1 ,/,/punct/1 waving/VBG/advcl/1 "
            "flags/NNS/dobj/4",
            {1: "ARG0:0:1 ARG1:2:3 ARGM-ADV:4:6", 4: "ARG0:0:1 ARG1:5:6"},
            ["Ann | left | town", "Ann | be waving | flags"],
        ),
        (
            "There/EX/expl/1 are/VBP/ROOT/1 bees/NNS/attr/1 in/IN/prep/1 Rome/NNP/pobj/3",
            {1: "ARG1:2:3 ARGM-LOC:3:5"},
            ["bees | are in | Rome"],
        ),
        (
            "Ann/NNP/nsubj/1 wept/VBD/ROOT/1 because/IN/mark/4 Tom/NNP/nsubj/4 said/VBD/advcl/1 "
            "that/IN/mark/7 it/PRP/nsubj/7 died/VBD/ccomp/4",
            {1: "ARG0:0:1 ARGM-CAU:2:8", 4: "ARG0:3:4 ARG1:5:8"},
            ["Ann | wept | because Tom said that it died", "Tom | said that | it died"],
        ),
        # No subject among the roles, no second argument, and an event noun.
        ("Ann/NNP/nsubj/1 fed/VBD/ROOT/1 Tom/NNP/dobj/1", {1: "ARG1:2:3"}, []),
        ("Ann/NNP/nsubj/1 slept/VBD/ROOT/1", {1: "ARG0:0:1"}, []),
        (
            "her/PRP$/poss/1 sale/NN/ROOT/1 of/IN/prep/1 it/PRP/pobj/2",
            {1: "ARG0:0:1 ARG1:2:4"},
            [],
        ),
    ],
)
def test_events_become_tuples(parsed, parse, events, expected):
    doc = parsed(parse)
    assert shown(event_tuples(event(doc, *item) for item in events.items())) == expected


def test_an_uncertain_event_is_less_confident(parsed):
    doc = parsed("Ann/NNP/nsubj/1 fed/VBD/ROOT/1 Tom/NNP/dobj/1")
    (sure,), (unsure,) = (
        event_tuples([event(doc, 1, "ARG0:0:1 ARG1:2:3", status)])
        for status in ("asserted", "uncertain")
    )
    assert sure.confidence > unsure.confidence


def test_an_apposition_is_a_tuple_of_be(parsed):
    doc = parsed(
        "Ann/NNP/nsubj/5 ,/,/punct/0 a/DT/det/3 nurse/NN/appos/0 ,/,/punct/0 left/VBD/ROOT/5"
    )
    clauses = [
        Clause("Ann is a nurse.", [doc[0], doc[2], doc[3]], doc[3]),
        Clause("Ann left.", [doc[0], doc[5]], doc[5]),
    ]
    assert shown(apposition_tuples(clauses)) == ["Ann | be | a nurse"]


def test_words_keep_their_spelling(nlp):
    assert shown(extractions(nlp("The farmer sold a well-fed horse ."))) == [
        "The farmer | sold | a well-fed horse"
    ]
    assert extractions(nlp("")) == []
