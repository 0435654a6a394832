"""What the shipped pipeline infers."""

import pytest


def texts(nlp, text):
    return [entailment.text for entailment in nlp(text)._.entailments]


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Mrs. Thompson gives her children some pasta.", "pasta", "Her children receive food."),
        ("The nurse handed the patients some soup.", "soup", "The patients received food."),
        ("A waiter brought the guests a sandwich.", "sandwich", "The guests received food."),
        ("Tom gave some rice to me.", "rice", "I received food."),
        ("She gave him a bowl of lentils.", "lentils", "He received food."),
    ],
)
def test_giving_food(nlp, text, word, expected):
    doc = nlp(text)
    assert [str(token._.concept) for token in doc if token.text == word] == ["food"]
    assert expected in [entailment.text for entailment in doc._.entailments]


@pytest.mark.parametrize("food", ["some pasta", "an apple", "some cheese", "a pie", "some rice"])
@pytest.mark.parametrize("giving", ["She gives the boys {}.", "She gives {} to the boys."])
def test_people_who_are_given_food_receive_it_and_are_likely_full(nlp, giving, food):
    kinds = {found.text: found.kind for found in nlp(giving.format(food))._.entailments}
    assert (kinds["The boys receive food."], kinds["The boys are full."]) == ("strict", "likely")


@pytest.mark.parametrize(
    "text",
    [
        "She gives the boys some money.",
        "She gives the boys some water.",
        "She gives a book to her sons.",
        "She does not give the boys any pasta.",
        "She promised the boys some pasta.",
    ],
)
def test_nothing_else_makes_them_full(nlp, text):
    assert not [own for own in texts(nlp, text) if "full" in own or "receive food" in own]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann bought a violin.", "Ann owned a violin."),
        ("Ann sold Bob a car.", "Bob paid Ann."),
        ("The hunter killed two wolves.", "Two wolves died."),
        ("The car was bought by a dentist.", "A dentist owned the car."),
        ("The farmer sold a herd of goats.", "The farmer sold some animals."),
        ("Bob, who lives next door, bought a poodle.", "Bob bought an animal."),
    ],
)
def test_follows(nlp, text, expected):
    assert expected in texts(nlp, text)


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("She gave them some money.", "food"),
        ("She is buying a house.", "own"),
        ("He bought a toy car.", "vehicle"),
        ("He ate a hot dog.", "animal"),
        ("John was disappointed.", "was disappointed"),
        ("We all sang a hymn instead of the anthem.", "instead"),
        ("Mrs. Thompson gives her children some chicken.", "animal"),
        ("She broke a bowl of soup.", "food"),
        ("She hates the soup.", "hates food"),
        ("Few people bought a poodle.", "animal"),
        ("I met a man whose brother was murdered.", "man died"),
        ("Tom started to kill the spider.", "died"),
        ("Tom's sold his house.", "Tom own"),
        ("A lot of people buy horses.", "gets"),
        ("He said that the shop was closed.", "spoke"),
        ("They agreed to fund a study, examining the coast.", "They were examining"),
        ("He left, knowing that he was right.", "being"),
        ("A monkey watched the children walk past.", "watched that"),
        ("She promised him a car.", "received a car"),
    ],
)
def test_does_not_follow(nlp, text, wrong):
    assert not [found for found in texts(nlp, text) if wrong in found]


@pytest.mark.parametrize("before", ["", "It was late. ", "It was late.\n\n"])
def test_the_one_who_forgot_is_bob(nlp, before):
    doc = nlp(before + "Bob, who was the last student to leave the lab, forgot his keys.")
    (forgetting,) = (event for event in doc._.events if event.lemma == "forget")
    assert [arg.head.text for arg in forgetting.args if arg.role == "ARG0"] == ["Bob"]
    assert "Bob forgot his keys." in [clause.text for clause in doc._.clauses]


def test_entailments_are_ranked_and_say_why(nlp):
    doc = nlp("Ann bought a horse. The storm destroyed the barn. Tom handed her an apple.")
    found = doc._.entailments
    assert [e.score for e in found] == sorted((e.score for e in found), reverse=True)
    assert all(0.65 <= e.score <= 1 and e.steps and e.premise in doc._.events for e in found)
    sources = {source for e in found for source in e.source.split("+")}
    assert {"atomic", "verbnet", "taxonomy"} <= sources
    assert sum(len(sentence._.entailments) for sentence in doc.sents) == len(found)
