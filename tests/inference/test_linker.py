"""Choosing and wording lines, on a small graph of the test's own."""

from dataclasses import replace
from itertools import compress

import pytest

from hicon_spacy.components.linker import linker_of
from hicon_spacy.concepts.concept import ROOT
from hicon_spacy.evaluation.news import has_new_verb
from hicon_spacy.graph.doubts import DOUBTS, doubts
from hicon_spacy.graph.knowledge import Knowledge
from hicon_spacy.graph.matching import Link
from hicon_spacy.graph.store import ACCOMPANIES, EXCLUDES, KIND_OF, RESULT, SAME, Edge, Frame, Node
from hicon_spacy.inference.linker import Linker
from hicon_spacy.reading.frames import Scene

DOES = "subject=ARG0/object=ARG1"
GETS = "subject=ARG2/object=ARG1"
EDGES = {
    "give/subject=ARG0/recipient=ARG2/object=ARG1": [
        (f"get/{GETS}", RESULT, 0.95),
        (f"have/{GETS}", RESULT, 0.94),
        (f"receive/{GETS}", RESULT, 0.9),
        ("be full/subject=ARG2", ACCOMPANIES, 0.8),
    ],
    f"buy/{DOES}": [
        (f"purchase/{DOES}", SAME, 0.99),
        (f"sell/{DOES}", EXCLUDES, 0.99),
        (f"own/{DOES}", RESULT, 0.95),
        ("pay/subject=ARG0/for=ARG1", KIND_OF, 0.9),
    ],
    "sell/subject=ARG0/object=ARG1/to=ARG2": [(f"own/{GETS}", RESULT, 0.95)],
    f"kill/{DOES}": [("be dead/subject=ARG1", RESULT, 0.95), ("die/subject=ARG1", RESULT, 0.9)],
    f"drop/{DOES}": [(f"have/{DOES}", ACCOMPANIES, 0.9)],
    f"break/{DOES}": [("be broken/subject=ARG1", RESULT, 0.95)],
    f"eat/{DOES}": [("be full/subject=ARG0", ACCOMPANIES, 0.8), (f"chew/{DOES}", KIND_OF, 0.9)],
    f"fix/{DOES}": [(f"repair/{DOES}", SAME, 0.95)],
    "walk/subject=ARG0": [("go on foot/subject=ARG0", KIND_OF, 0.95)],
    "get/subject=ARG1/to=ARG2": [("be/subject=ARG1/at=ARG2", RESULT, 0.9)],
    f"make/{DOES}": [(f"eat/{DOES}", ACCOMPANIES, 0.9), ("use tools/subject=ARG0", RESULT, 0.9)],
    f"block/{DOES}": [("be blocked/subject=ARG1", RESULT, 0.95)],
    f"love/{DOES}": [("please/subject=ARG1/object=ARG0", RESULT, 0.95)],
    f"have/{DOES}": [("belong/subject=ARG1/to=ARG0", RESULT, 0.95)],
    f"visit/{DOES}": [(f"see/{DOES}", ACCOMPANIES, 0.9)],
    f"put on/{DOES}": [(f"wear/{DOES}", RESULT, 0.95)],
    "go/subject=ARG0/to=ARG4": [("be/subject=ARG0/at=ARG4", RESULT, 0.9)],
    "eat/subject=ARG0": [("be full/subject=ARG0", ACCOMPANIES, 0.9)],
    "bathe/subject=ARG0": [("get wet/subject=ARG0", RESULT, 0.9)],
    "be glad/subject=ARG1": [("feel good/subject=ARG1", KIND_OF, 0.9)],
    f"catch/{DOES}": [],
    "announce/subject=ARG0/(that)=ARG1": [("say/subject=ARG0/(that)=ARG1", KIND_OF, 0.99)],
}


def frame_name(template):
    lemma, *slots = template.split("/")
    pairs = sorted(slot.split("=")[::-1] for slot in slots)
    plain = ("subject", "object", "recipient")
    return "/".join([lemma, *(role if f in plain else f"{role}:{f}" for role, f in pairs)])


@pytest.fixture(scope="module")
def linker(nlp):
    shipped, frames = linker_of(nlp).prepared, {}
    for template, rows in EDGES.items():
        edges = [Edge(*row, "test", "because", {}, ("", "")) for row in rows]
        frames[frame_name(template)] = Frame(template, "ARG1", {ROOT: Node(9, edges)}).packed()
    graph = replace(shipped.knowledge.graph, packed_frames=frames, weights={})
    return Linker(Knowledge(graph), shipped.words)


@pytest.fixture(scope="module")
def found(nlp, linker):
    return lambda text: linker.entailments(list(nlp(text).sents)[-1]._.events, 0.65)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann gives the boys some pasta.", ["The boys receive food.", "The boys are full."]),
        ("Ann bought Hamlet.", ["Ann owned Hamlet.", "Ann paid for Hamlet."]),
        ("Ann fixed Bob.", ["Ann repaired Bob."]),
        ("Ann is buying Hamlet.", ["Ann is paying for Hamlet."]),
        ("Ann has bought Hamlet.", ["Ann owned Hamlet.", "Ann has paid for Hamlet."]),
        ("Ann used to buy Pepsi.", ["Ann used to own Pepsi.", "Ann used to pay for Pepsi."]),
        ("Ann bought Hamlet but did not pay.", ["Ann owned Hamlet."]),
        ("Ann managed to kill Bob.", ["Bob died."]),
        ("Bob killed himself.", ["Bob died."]),
        ("Ann broke Bob and Tom.", ["Bob and Tom were broken."]),
        ("Tom got home.", ["Tom was at home."]),
        ("Tom walked outside.", ["Tom went on foot."]),
        ("Tom dropped it.", []),
        ("Tom announced that it rained.", []),
        ("Tom may buy Hamlet.", []),
        ("She didn't buy a poodle.", []),
    ],
)
def test_the_whole_list(found, text, expected):
    assert [line.text for line in found(text)] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann bought a horse. She killed it.", "The horse died."),
        ("Tom sold his Picasso to Bob.", "Bob owned Tom's Picasso."),
        ("Every boy killed the queen.", "The queen died."),
        ("She caught measles.", "She caught an illness."),
        ("They all loved Paris.", "Paris pleased them all."),
        ("Tom and I loved Paris.", "Paris pleased Tom and me."),
        (
            "Many customers loved the salmon salad but not the pasta dish.",
            "The salmon salad pleased many customers.",
        ),
        ("Ann was making pasta.", "Ann was using tools."),
        ("A truck is blocking the road.", "The road is blocked."),
        ("Ann has visited Iraq.", "Ann saw Iraq."),
        ("Ann stayed at home, buying Hamlet.", "Ann paid for Hamlet."),
        ("He put on his boots.", "He wore his boots."),
        ("We went outside to walk.", "We were outside."),
        ("We took a bath and a nap.", "We got wet."),
        ("He walked ten miles.", "He went on foot."),
        ("She was glad to see him.", "She felt good."),
        ("Tibbets loves Paris.", "Paris pleases Tibbets."),
        ("The hunter killed two wolves.", "The hunter killed some animals."),
        ("She threw the steak over the fence.", "She threw some food over the fence."),
    ],
)
def test_among_the_lines(found, text, expected):
    assert expected in [line.text for line in found(text)]


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Cats kill mice.", "die"),
        ("Every boy broke his bike.", "broken"),
        ("All the students who bought a violin left.", "owned"),
        ("She was eating a sandwich.", "full"),
        ("He dropped his keys.", "had"),
        ("Her mother ate.", "parent"),
        ("Ann was making pasta.", "eating"),
        ("It changed the way America eats.", "full"),
        ("The shark caught and ate Dave.", "caught"),
        ("Karnes had gone to bed.", "furniture"),
        ("George went ice skating last Saturday.", "sport"),
        ("Ann had her own Jeep.", "belong"),
        ("Max gave him his dinner.", "He received his"),
        ("We did not take a bath.", "wet"),
        ("She was not glad to see him.", "good"),
    ],
)
def test_not_among_the_lines(found, text, wrong):
    assert not [line for line in found(text) if wrong in line.text]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("He failed to sell the car.", ["He did not sell the car."]),
        ("He never managed to sell the car.", ["He did not sell the car."]),
        ("They have failed to pay the rent on time.", ["They have not paid the rent on time."]),
        ("She refuses to eat soup.", ["She does not eat soup."]),
        ("The guard prevented him from entering.", ["He did not enter."]),
        ("He did not sell the car.", []),
        ("He often forgets to lock the door.", []),
        ("He may fail to sell the car.", []),
        ("He was banned from driving.", []),
        ("Every pupil failed to answer.", []),
    ],
)
def test_an_implied_denial_is_said_outright(found, text, expected):
    assert [line.text for line in found(text) if line.hypothesis.negated] == expected


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("Ochoa has played in the majors for five different teams starting in 1995.", "starting"),
        ("She found it fun to hide the candy filled eggs in green grass.", "filled"),
        ("Once wrapped, I placed it under the Christmas tree.", "wrapped"),
        ("When asked, he denied it.", "asked"),
        ("She left all the windows in the house open.", "left"),
        ("It had been raining for 2 days straight.", "raining"),
        ("It is scheduled for completion by Dec. 10.", "scheduled"),
        ("Maurice watched the clown bump his way through the crowd.", "bump"),
        ("Her grandmother gave her yarn to glue on for hair.", "gave"),
        ("All they were doing was getting gas.", "getting"),
        ("I decided on some camel colored boots.", "decided"),
        ("Jason had a sleep study performed and discovered he had sleep apnea.", "had"),
        ("They forced him to approach a girl he thought was cute.", "forced"),
    ],
)
def test_a_misread_event_is_not_worded(nlp, text, verb):
    event = next(event for event in nlp(text)._.events if event.predicate.text == verb)
    assert not Scene(event).can_be_worded


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann bought a violin.", set()),
        ("The firm bought a violin.", {"thing"}),
        ("Ann turned around.", {"leftover"}),
        ("Ann met the man playing a violin.", {"modifier", "participle"}),
    ],
)
def test_doubts(nlp, text, expected):
    scene = Scene(nlp(text)._.events[-1])
    assert set(compress(DOUBTS, doubts(scene, ""))) == expected


def test_a_concept_is_less_sure_in_a_long_sentence(found):
    tail = " on a cold day in the spring of that year, in a town on the coast of the north."
    short, long = (
        next(line.score for line in found(f"She caught measles{end}") if "illness" in line.text)
        for end in (".", tail)
    )
    assert long < short


def test_two_steps_are_less_sure_than_either(nlp, linker, found):
    text = "She gave the kids some pasta."
    single = [line.score for line, _ in linker.traced(nlp(text)._.events[0], 0.65)]
    (lifted,) = (line for line in found(text) if len(line.steps) == 2)
    assert lifted.score < 0.95  # the surest verb of its family
    assert lifted.score < single[-1]


def test_each_traced_line_has_its_one_step(nlp, linker):
    traced = list(linker.traced(nlp("Ann bought a violin.")._.events[0], 0.5))
    assert [isinstance(step, Link) for _, step in traced] == [True, True, False]
    assert [line.score for line, _ in traced] == [round(step.score, 3) for _, step in traced]


@pytest.mark.parametrize(
    ("text", "is_new"),
    [("Ann bought Hamlet.", True), ("Ann fixed Bob.", False), ("She caught measles.", False)],
)
def test_a_new_verb_is_no_synonym(found, text, is_new):
    assert has_new_verb(found(text)[0]) == is_new
