"""Status through the shipped pipeline."""

import pytest

from hicon_spacy.reading.status.reader import StatusReader
from hicon_spacy.reading.tree import Tree

NOT_FACTS = """
She did not buy a car.
She never bought a car.
Nobody bought a car.
No one bought a car.
She bought no car.
Neither of them bought a car.
Neither Ann nor Tom bought a car.
She no longer buys cars.
She failed to buy a car.
She refused to buy a car.
She left without buying a car.
She may buy a car.
She will buy a car.
She would have bought a car.
She is going to buy a car.
She has to buy a car.
She wants to buy a car.
She tried to buy a car.
She almost bought a car.
She allegedly bought a car.
Perhaps she bought a car.
Did she buy a car?
Who bought a car?
She bought a car?
Buy a car.
Please buy a car.
If she bought a car, she is happy.
She buys a car if it rains.
Unless she buys a car, she walks.
Had she bought a car, she would be happy.
Tom said that she bought a car.
Tom denied that she bought a car.
Tom thinks she bought a car.
She bought a car, Tom said.
According to Tom, she bought a car.
"She bought a car," said Tom.
I wonder whether she bought a car.
I wish she had bought a car.
It is false that she bought a car.
It is not true that she bought a car.
The rumour that she bought a car is false.
She bought a car or rented a van.
Anyone who bought a car gets a prize.
She buys a car tomorrow.
She dreamed that she bought a car.
She pretended to buy a car.
She was accused of buying a car.
Tom never sold the cow or bought a horse.
Tom has not sold the cow or bought a horse.
Tom may have sold the cow and bought a horse.
Tom didn't eat, nor did he buy a horse.
Tom buys the house as long as the bank agrees.
Tom buys the house on condition that the bank agrees.
A man who buys a house pays tax.
Tom hardly ever buys a book.
Hardly anyone bought a violin.
Tom had better buy a coat.
In Tom's words, Ann bought the car.
Somebody buy me a drink!
"""
FACTS = """
She bought a car.
She has bought a car.
A car was bought by Ann.
She managed to buy a car.
She sold her bike and bought a car.
Ann, who bought a car, is happy.
She walks less because she bought a car.
After buying a car, she drove home.
Tom regrets that she bought a car.
She did not sell the bike, but she bought a car.
She could not sleep and bought a book.
Tom bought a horse for no reason.
In the '90s Tom bought a horse.
"""


def purchase(doc):
    (event,) = (event for event in doc._.events if event.lemma == "buy")
    return event


@pytest.mark.parametrize("text", NOT_FACTS.strip().splitlines())
def test_nothing_follows_from_what_is_not_asserted(nlp, text):
    doc = nlp(text)
    assert purchase(doc).status != "asserted"
    assert purchase(doc) not in [
        entailment.premise for entailment in doc._.entailments if not entailment.hypothesis.negated
    ]


@pytest.mark.parametrize("text", FACTS.strip().splitlines())
def test_asserted(nlp, text):
    assert purchase(nlp(text)).status == "asserted"


@pytest.mark.parametrize("text", NOT_FACTS.strip().splitlines()[:11])
def test_negated(nlp, text):
    assert purchase(nlp(text)).status == "negated"


def test_a_quotation_goes_on_over_a_line_break(nlp):
    doc = nlp('She said: "We were lucky.\nTom bought a car. We left." Ann sold a boat.')
    assert (purchase(doc).status, doc._.events[-1].status) == ("uncertain", "asserted")


def test_a_quotation_covers_all_its_sentences_and_ends(nlp):
    doc = nlp('Tom spoke. "We won. She bought a car. We left." Ann sold a boat.')
    assert [event.status for event in doc._.events] == ["asserted", *["uncertain"] * 3, "asserted"]


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ('"I won," said Tom.\n\n"I bought a car," said Ann.', "Ann"),
        ('"I won," said Tom.\n\n"I bought a car."', None),
        ('Tom said: "I won.\nI bought a car."', "Tom"),
        ('"I won.\n\n"I bought a car," Tom said.', "Tom"),
        ('Tom said that " he bought a car . "', "Tom"),
    ],
)
def test_the_speaker_of_a_quotation(nlp, text, speaker):
    doc = nlp(text)
    tree = Tree.from_doc(doc)
    claimant = StatusReader(tree).claimant(tree[purchase(doc).predicate.i])
    assert (claimant and claimant.text) == speaker


def test_an_apostrophe_opens_no_quotation(nlp):
    assert purchase(nlp("We 've had luck. Tom bought a car.")).status == "asserted"


def test_a_participle_before_a_noun_is_an_event(nlp):
    doc = nlp("They found the stolen car.")
    assert [event.lemma for event in doc._.events] == ["find", "steal"]
    assert [clause.text for clause in doc._.clauses] == [doc.text]
