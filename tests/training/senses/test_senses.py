import zlib

import pytest

from hicon_spacy.components.encoder import encode
from hicon_spacy.concepts.concept import first_id
from hicon_spacy.concepts.labels import SenseLabel, read_classes, read_sense_labels
from hicon_spacy.concepts.ranking import Ranker
from hicon_spacy.concepts.senses import SenseModel
from hicon_spacy.concepts.wordnet import read_senses
from hicon_spacy.concepts.wordnet_tree import wordnet_taxonomy
from hicon_spacy.evaluation.concepts.senses import Gold, concept_scores, sense_scores, tagged_tokens
from hicon_spacy.training.senses import tagged
from hicon_spacy.training.senses.learning import learn_senses
from hicon_spacy.training.senses.meanings import embed

ANIMAL, FRAME = "wn:horse.n.01", "wn:horse.n.02"


@pytest.fixture(scope="module")
def senses(samples):
    return read_senses(samples / "wordnet", "noun")


def test_semcor_is_read_as_plain_text(samples, senses):
    first, _, last = tagged.read_semcor(samples / "semcor", senses)
    (tag,) = first.tags
    assert (first.text, first.text[tag.start : tag.end]) == ("The sailor rode a horse.", "horse")
    assert (tag.senses, last.tags[0].senses) == ({ANIMAL}, {FRAME})


def test_a_labelled_use_is_found_only_in_its_own_paragraph():
    text = "A horse neighed."
    labels = {"horse": [SenseLabel(ANIMAL, 1, [], [f"{zlib.crc32(text.encode()):08x}:2"])]}
    (found,) = tagged.tagged_paragraphs(labels, [f"A horse slept.\n{text}"])
    assert (found.text, found.tags[0].start, found.tags[0].senses) == (text, 2, {ANIMAL})


def test_the_model_learns_its_examples(nlp, samples):
    labels = read_sense_labels(samples / "senses.tsv")
    taxonomy = wordnet_taxonomy(samples / "wordnet", read_classes(samples / "classes.tsv"), labels)
    written = list(tagged.written_examples(labels))
    meanings = embed([own.text for own in written], samples / "wordnet", None)
    model = learn_senses(nlp, taxonomy, meanings, [], written * 1000)
    ranker = Ranker(taxonomy, SenseModel.from_bytes(model.to_bytes()))
    docs = list(nlp.pipe(own.text for own in written))
    found = ranker.pyramids(docs, lambda docs: encode(nlp.get_pipe("tok2vec").model, docs))
    for doc, own, records in zip(docs, written, found, strict=True):
        assert {first_id(records[own.tags[0].token(doc).i][1][0])} == own.tags[0].senses


def test_the_scores_count_a_wrong_sense_and_an_ancestor(nlp, senses):
    text = "The cook ate soup."
    tags = [
        tagged.Tag(4, 8, "cook", frozenset(["wn:sailor.n.01"])),
        tagged.Tag(13, 17, "soup", frozenset(["wn:soup.n.01"])),
    ]
    tokens, gold = tagged_tokens(nlp, [tagged.Tagged(text, tags, "")]), Gold(senses)
    assert sense_scores(tokens, gold)["from_text"] == 0.5
    assert gold.covers("wn:food.n.01", tags[1]) and not gold.covers("wn:matter.n.03", tags[1])
    assert concept_scores(tokens[1:], gold)["entropy"]["right"] == 1
