import sys
from html.parser import HTMLParser
from types import SimpleNamespace

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin

from hicon_spacy import HiconError, render
from hicon_spacy.viewer.layout import highlights

STORY = "Mrs. Thompson gives her children some pasta."
OWN_TAGS = {*"style div article p ul ol li span b small details summary".split()}  # noqa: SIM905


class Parsed(HTMLParser):
    """The tags and attributes of a picture, and the text of its elements by class."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self._open, self._closed = set(), set(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(dict(attrs))
        self._open.append((dict(attrs).get("class", "").split(), []))

    def handle_data(self, data):
        for _, texts in self._open:
            texts.append(data)

    def handle_endtag(self, tag):
        self._closed.append(self._open.pop())

    def __getitem__(self, name):
        return [" ".join("".join(text).split()) for names, text in self._closed if name in names]


def test_the_picture_has_brackets_entailments_and_pyramids(nlp):
    picture = Parsed(render(nlp(STORY)))
    assert picture["h-bracket"] == [
        "Mrs. Thompson ARG0 person",
        "gives give.01",
        "her children ARG2 child",
        "some pasta ARG1 food",
    ]
    assert "Her children receive food." in picture["h-follows"]
    assert "'pasta' here falls under 'food'" in picture["h-reasons"][0]
    assert picture["h-chosen"] == ["person", "child", "food"]
    assert picture["h-pyramid"][-1].startswith("entity physical entity")


def test_each_sentence_has_its_own_clauses_and_statuses(nlp):
    text = "Bob, who bought a violin, did not eat soup. Tom denied that he sold it."
    picture = Parsed(render(nlp(text)))
    first, second = picture["h-card"]
    assert picture["h-clauses"][0] == "Bob bought a violin. Bob did not eat soup."
    assert "negated" in first and "uncertain" not in first
    assert "uncertain denied by Tom" in second


def test_a_name_has_one_pyramid(nlp):
    pyramids = Parsed(render(nlp("She visited New York.")))["h-pyramid"]
    assert len(pyramids) == 2 and "New York" in pyramids[1]


def test_a_long_argument_keeps_its_ends(nlp):
    said = (
        "the old man from the village by the river had sold his last two cows to a rich "
        "farmer from the north before the winter came"
    )
    words = Parsed(render(nlp(f"Ann said {said}.")))["h-words"]
    assert words[2] == "the old man from the village by … from the north before the winter came"


def test_spans_lists_and_saved_docs(nlp):
    doc = nlp(f"Ann slept. {STORY}")
    assert Parsed(render(doc[-3:]))["h-card"] == Parsed(render(doc))["h-card"][1:]
    assert Parsed(render(doc.sents))["h-card"] == Parsed(render(doc))["h-card"]
    saved = DocBin(docs=[doc], store_user_data=True).get_docs(spacy.blank("en").vocab)
    assert render(saved) == render(doc)
    for nothing in (nlp(""), nlp(" \n"), doc[1:1], []):
        assert Parsed(render(nothing))["h-card"] == []


def test_a_page_is_whole_and_reads_the_same_in_any_encoding(nlp):
    html = render(nlp("Renée bought a café."), page=True)
    assert html.isascii() and html.startswith("<!DOCTYPE html>")
    assert Parsed(html)["h-sentence"] == ["Renée bought a café."]
    assert not any(outside in html for outside in ("http", "url(", "@import", "<script"))


def test_a_notebook_shows_it(nlp, monkeypatch):
    doc, shown = nlp(STORY), []
    assert render(doc)._repr_html_() == render(doc)
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(display=shown.append))
    assert render(doc, jupyter=True) is None and shown == [render(doc)]
    monkeypatch.setitem(sys.modules, "IPython.display", None)
    with pytest.raises(HiconError, match="needs IPython"):
        render(doc, jupyter=True)


@pytest.mark.parametrize("source", ["Ann slept.", ["Ann slept."], None])
def test_what_is_no_doc_is_refused(source):
    with pytest.raises(HiconError, match=r"render\(nlp\(text\)\)"):
        render(source)


def test_a_doc_without_annotations_is_refused(nlp):
    with pytest.raises(HiconError, match="lacks en_hicon's annotations"):
        render(nlp.make_doc(STORY))


PARTS = "Ann bought a dog , . <i> </div> <script> \" ' &lt; {{7*7}} <!-- 😀 onclick=x \n"


@given(st.lists(st.sampled_from(PARTS.split(" ")), max_size=12), st.sampled_from(["", " "]))
def test_text_stays_text(nlp, parts, joint):
    text = f"Ann sold {joint.join(parts)}"
    picture = Parsed(render(nlp(text)))
    assert "".join("".join(picture["h-sentence"]).split()) == "".join(text.split())
    assert picture.tags <= OWN_TAGS
    assert picture.attributes <= {"class", "title", "open", "aria-label", "aria-current"}


BOUNDS = st.lists(st.integers(0, 10), min_size=2, max_size=2).map(sorted)


@given(BOUNDS, st.lists(BOUNDS, max_size=4))
def test_highlights_show_each_character_once_however_they_overlap(verb, arguments):
    hit = {
        "sentence": "0123456789",
        "predicate": {"start": verb[0], "end": verb[1]},
        "arguments": [{"start": a, "end": b, "slot": "who", "role": "x"} for a, b in arguments],
    }
    parts = list(highlights(hit))
    assert "".join(part.text for part in parts) == hit["sentence"]
    marked = {int(digit) for part in parts if part.role for digit in part.text}
    assert marked == {i for bounds in (verb, *arguments) for i in range(*bounds)}
