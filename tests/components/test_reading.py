"""Hard constructions through the shipped pipeline."""

import pytest
from spacy.tokens import Doc

from hicon_spacy.training.spellings import capitals, curly, lower


def roles(doc, lemma):
    event = next(event for event in doc._.events if event.lemma == lemma)
    return {arg.role: arg.head.lower_ for arg in event.args if arg.role[3:].isdigit()}


@pytest.mark.parametrize(
    ("text", "lemma", "expected"),
    [
        ("Ann was given a book by Tom.", "give", {"ARG0": "tom", "ARG1": "book", "ARG2": "ann"}),
        ("He turned the offer down.", "turn down", {"ARG0": "he", "ARG1": "offer"}),
        ("The guests are hungry.", "be hungry", {"ARG1": "guests", "ARG2": "hungry"}),
        ("The judge made a decision.", "decide", {"ARG0": "judge"}),
        ("We saw the army's destruction of the city.", "destroy", {"ARG0": "army", "ARG1": "city"}),
        ("Opening the door, Ann saw a cat.", "open", {"ARG0": "ann", "ARG1": "door"}),
        ("Tom left without paying the bill.", "pay", {"ARG0": "tom", "ARG1": "bill"}),
        ("Mary bought a car. She sold it.", "sell", {"ARG0": "mary", "ARG1": "car"}),
        ("Man bitten by dog", "bite", {"ARG0": "dog", "ARG1": "man"}),
    ],
)
def test_roles(nlp, text, lemma, expected):
    assert roles(nlp(text), lemma) == expected


@pytest.mark.parametrize("spell", [lower, capitals, curly, lambda s: s.replace("r f", "r\nf")])
def test_a_spelling_changes_nothing(nlp, spell):
    doc = nlp(spell("Mrs. Lane didn't give her friends any bread."))
    assert [event.status for event in doc._.events] == ["negated"]
    assert roles(doc, "give") == {"ARG0": "lane", "ARG1": "bread", "ARG2": "friends"}


def test_an_antecedent_that_is_cut_off_is_forgotten(nlp):
    doc = nlp("Mary bought a car. She sold it.")
    assert doc[5]._.antecedent == doc[0]
    cut = doc[5:].as_doc(copy_user_data=True)
    for own in (cut, Doc.from_docs([nlp("Lena washed a cat."), cut])):
        assert roles(own, "sell") == {"ARG0": "she", "ARG1": "it"}
        assert own[-4]._.antecedent is None


def test_a_stream_is_cut_by_tokens(nlp):
    taken = []
    texts = (taken.append(n) or "Ann sat down. " * 200 for n in range(50))
    next(iter(nlp.pipe(texts)))
    assert len(taken) == 3


def test_a_very_long_run_without_a_space_is_one_token(nlp):
    assert [len(token) for token in nlp(f"Ann left (sadly) {'(' * 50_000}")] == [
        3,
        4,
        1,
        5,
        1,
        50_000,
    ]


@pytest.mark.parametrize(
    ("text", "is_denied"),
    [
        ("Under the circumstances I was only too willing to confess all.", False),
        ("The guards were all too eager to confess.", False),
        ("He was too proud to confess.", True),
    ],
)
def test_too_denies_nothing_where_it_means_very(nlp, text, is_denied):
    (event,) = (own for own in nlp(text)._.events if own.lemma == "confess")
    assert (event.status == "negated") == is_denied
