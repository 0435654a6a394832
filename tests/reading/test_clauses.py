"""Splitting on fixed parses. A row of `parses/clauses.tsv` has the clauses, then the parse."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

from hicon_spacy.reading.clauses.clause import split, taught_clauses
from hicon_spacy.reading.clauses.inflection import VerbForms
from hicon_spacy.reading.clauses.parts import EACH, HEAD, MARKS, SUBJECT
from hicon_spacy.reading.clauses.splitter import MAX_CLAUSES
from hicon_spacy.reading.clauses.teacher import taught_marks
from hicon_spacy.reading.status.reader import StatusReader
from hicon_spacy.reading.tree import Tree

TABLE = (Path(__file__).parent / "parses" / "clauses.tsv").read_text("utf8")
CASES = [line.split("\t")[::-1] for line in TABLE.splitlines()]
PARSES = [parse for parse, _ in CASES]
PASTS = "escape escaped fear feared have had kill killed know knew leave left open opened see saw"
FORMS = VerbForms(
    {
        "VBD": dict(zip(PASTS.split()[::2], PASTS.split()[1::2], strict=True)),
        "VB": {"have": "have"},
        "VBZ": {"like": "likes", "open": "opens"},
        "VBG": {"build": "building"},
    }
)
MANAGED = "Ann/NNP/nsubj/1 managed/VBD/ROOT/1/manage to/TO/aux/3 win/VB/xcomp/1"


def texts(doc, marks=None, forms=FORMS):
    tree = Tree.from_doc(doc)
    marks = taught_marks(tree) if marks is None else marks
    found = split(tree, marks, StatusReader(tree), forms.inflect)
    return [draft.text for _, drafts in found for draft in drafts]


def words_of(parse):
    return " ".join(item.split("/")[0] for item in parse.split())


@pytest.mark.parametrize(("parse", "expected"), CASES, ids=map(words_of, PARSES))
def test_clauses(parsed, parse, expected):
    assert " | ".join(texts(parsed(parse))) == expected


@pytest.mark.parametrize("recase", [str.lower, str.upper])
@pytest.mark.parametrize(("parse", "expected"), CASES[::3], ids=map(words_of, PARSES[::3]))
def test_case_changes_nothing_else(parsed, parse, expected, recase):
    doc = parsed(parse)
    copy = Doc(doc.vocab, [recase(t.text) for t in doc], [bool(t.whitespace_) for t in doc])
    columns = ["HEAD", "DEP", "TAG", "POS", "LEMMA"]
    found = " | ".join(texts(copy.from_array(columns, doc.to_array(columns))))
    assert found.lower() == expected.lower()
    assert recase is str.lower or found == expected.upper()


def test_a_hard_wrap_leaves_no_trace(parsed):
    doc = parsed(
        "Bob/NNP/nsubj/6 ,/,/punct/0 _/_SP/dep/1 who/WP/nsubj/4 sang/VBD/relcl/0 ,/,/punct/0 "
        "left/VBD/ROOT/6 _/_SP/dep/6 early/RB/advmod/6"
    )
    columns = ["HEAD", "DEP", "TAG", "POS", "LEMMA"]
    wrapped = Doc(doc.vocab, [token.text.replace("_", "\n") for token in doc])
    wrapped.from_array(columns, doc.to_array(columns))
    assert texts(wrapped) == ["Bob sang.", "Bob left early."]


def test_a_verb_whose_form_is_unknown_gives_no_clause(parsed):
    assert texts(parsed(MANAGED)) == ["Ann managed to win."]
    forms = FORMS.extended([parsed("Ann/NNP/nsubj/1 won/VBD/ROOT/1/win")])
    saved = VerbForms.from_bytes(forms.to_bytes())
    assert texts(parsed(MANAGED), forms=saved) == ["Ann managed to win.", "Ann won."]


def test_a_false_lemma_is_not_made_a_word(parsed):
    doc = parsed("sing/VB/ROOT/0 singing/VBG/xcomp/0/singe")
    assert VerbForms().extended([doc]).inflect(Tree.from_doc(doc)[1], "VB") == "sing"


def test_a_misspelt_base_does_not_hide_the_true_one(parsed):
    forms = VerbForms({"VB": {"hav": "hav", "have": "have"}, "VBD": {"have": "had"}})
    assert forms.inflect(Tree.from_doc(parsed("having/VBG/ROOT/0"))[0], "VBD") == "had"


def test_a_hyphenated_word_stays_whole(parsed):
    doc = parsed(
        "It/PRP/nsubjpass/2 was/VBD/auxpass/2/be co/VBN/ROOT/2 -/HYPH/punct/2 "
        "written/VBN/conj/2/write by/IN/agent/4 Ann/NNP/pobj/5"
    )
    columns = ["HEAD", "DEP", "TAG", "POS", "LEMMA"]
    tight = Doc(doc.vocab, [t.text for t in doc], [t.i not in (2, 3) for t in doc])
    assert texts(tight.from_array(columns, doc.to_array(columns))) == ["It was co-written by Ann."]


def test_a_short_fragment_without_a_verb_has_no_clause(parsed):
    assert texts(parsed("Good/JJ/amod/1 night/NN/ROOT/1 ././punct/1")) == []


def test_marks_cannot_force_a_false_clause(parsed):
    wants = parsed(MANAGED.replace("manage", "want").replace("wantd", "wanted"))
    assert texts(wants, {3: {3: HEAD, 0: SUBJECT}}) == ["Ann wanted to win."]
    met = parsed("Tom/NNP/nsubj/3 and/CC/cc/0 Ann/NNP/conj/0 met/VBD/ROOT/3/meet")
    assert texts(met, {0: {2: EACH}}) == ["Tom and Ann met."]


def test_without_marks_nothing_is_split(parsed):
    assert texts(parsed(PARSES[0]), {}) == ["Bob, who sang, left."]


def test_a_fragment_with_a_verb_keeps_a_clause(parsed):
    doc = parsed("Soup/NN/ROOT/0 that/WDT/nsubj/2 boils/VBZ/relcl/0")
    assert texts(doc) == ["Soup that boils."]


@pytest.mark.parametrize("count", [40, 5000])
def test_the_number_of_clauses_is_bounded(parsed, count):
    chain = " ".join(f"and/CC/cc/{2 * n + 1} ran/VBD/conj/{2 * n + 1}/run" for n in range(count))
    tree = Tree.from_doc(parsed(f"Ann/NNP/nsubj/1 ran/VBD/ROOT/1/run {chain}"))
    drafts = taught_clauses(tree, StatusReader(tree))
    assert len(drafts) <= MAX_CLAUSES
    assert sum(word.text == "ran" for draft in drafts for word in draft.words) == count + 1


@settings(max_examples=300)
@given(st.sampled_from(PARSES), st.data())
def test_any_marks_only_copy_words_and_lose_none(parsed, parse, data):
    tree = Tree.from_doc(parsed(parse))
    marks, place = taught_marks(tree), st.integers(0, len(tree) - 1)
    for i, j, mark in data.draw(st.lists(st.tuples(place, place, st.sampled_from(MARKS)))):
        marks.setdefault(i, {})[j] = mark
    ((_, drafts),) = split(tree, marks, StatusReader(tree), FORMS.inflect)
    allowed = {word.lower_ for word in tree} | {"am", "are", "is", "was", "were", "he"}
    allowed |= {form for own in FORMS.forms.values() for form in own.values()}
    for draft in drafts:
        assert set(draft.text.lower().replace(",", " ").strip(".?").split()) <= allowed
    content = {word for word in tree if word.tag_[:2] in ("NN", "VB", "JJ")}
    assert content <= {word for draft in drafts for word in draft.words}


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        ("She managed to open the door.", "She opened the door."),
        ("They forced him to leave.", "He left."),
        ("She bought apples and pears.", "She bought pears."),
        ("He opened the door and fed the cat.", "He fed the cat."),
    ],
)
def test_the_shipped_student_splits_and_inflects(nlp, text, clause):
    assert clause in [own.text for own in nlp(text)._.clauses]
