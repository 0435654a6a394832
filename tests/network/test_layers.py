import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc
from thinc.api import fix_random_seed

from hicon_spacy.network.encoder import CHUNK, build_encoder
from hicon_spacy.network.entities import BEGIN, LAST, UNIT, best_spans, tag_number
from hicon_spacy.network.head import build_head
from hicon_spacy.network.pairs import find_pairs

VOCAB = spacy.blank("en").vocab
STEP = 2e-3


def small_encoder():
    fix_random_seed(0)
    return build_encoder(16, 3, [50] * 6).initialize()


def assert_gradients_match(model, output):
    """Compare each parameter's gradient with the change that a small step along it makes."""
    for layer in model.walk():
        for name in layer.param_names:
            start, gradient = layer.get_param(name).copy(), layer.get_grad(name)
            direction = gradient / np.linalg.norm(gradient)
            losses = []
            for sign in (1, -1):
                layer.set_param(name, start + sign * STEP * direction)
                losses.append(output())
            layer.set_param(name, start)
            slope = (losses[0] - losses[1]) / (2 * STEP)
            assert slope == pytest.approx(np.linalg.norm(gradient), rel=0.1), (layer.name, name)


def test_encoder_gradients():
    encoder = small_encoder()
    docs = [Doc(VOCAB, words=text.split()) for text in ("a cat saw a Dog", "it ran 5")]
    vectors, backprop = encoder.begin_update(docs)
    targets = [np.random.normal(size=own.shape).astype("f") for own in vectors]
    backprop(targets)
    assert_gradients_match(
        encoder, lambda: float((np.vstack(encoder.predict(docs)) * np.vstack(targets)).sum())
    )


def test_head_gradients(parsed):
    fix_random_seed(0)
    head = build_head(width=8, hidden=12, rows=64)
    output = head.get_ref("output_layer")
    output.set_dim("nO", 3)
    head.initialize()
    output.set_param("W", np.random.normal(size=(3, 12)).astype("f"))
    pairs = find_pairs([parsed("Ann/NNP/nsubj/1 sat/VBD/ROOT/1 on/IN/prep/1 it/PRP/pobj/2")])
    inputs = (np.random.normal(size=(4, 8)).astype("f"), pairs)
    scores, backprop = head.begin_update(inputs)
    target = np.random.normal(size=scores.shape).astype("f")
    assert np.abs(backprop(target)).sum(axis=1).all()
    assert_gradients_match(head, lambda: float((head.predict(inputs) * target).sum()))


@given(st.lists(st.sampled_from([0, 1, 2, 9, CHUNK - 1, CHUNK + 5]), min_size=1, max_size=4))
def test_a_doc_is_encoded_alike_in_any_batch_and_in_training(lengths):
    encoder = small_encoder()
    docs = [Doc(VOCAB, words=[f"w{i * n % 31}" for i in range(n)]) for n in [*lengths, 3]]
    for doc, batched in zip(docs, encoder.predict(docs), strict=True):
        assert len(batched) == len(doc)
        if len(doc):
            np.testing.assert_allclose(batched, encoder.begin_update([doc])[0][0], atol=1e-4)


def test_a_verb_reaches_the_subject_of_the_verb_above(parsed):
    doc = parsed("Ann/NNP/nsubj/1 tried/VBD/ROOT/1 to/TO/aux/3 help/VB/xcomp/1")
    pairs = find_pairs([doc])
    assert [doc[i].text for i in pairs.word[pairs.verb == 3]] == ["Ann", "tried", "to", "help"]


def test_pairs_grow_linearly_when_one_verb_has_many_clauses(parsed):
    def count(clauses):
        return len(find_pairs([parsed("went/VBD/ROOT/0 " + "singing/VBG/advcl/0 " * clauses)]).verb)

    assert count(400) < 2.1 * count(200)


def test_an_entity_stays_within_its_sentence():
    scores = np.zeros((3, 5), "f")
    scores[:, 0] = 5
    scores[0, tag_number(0, BEGIN)] = scores[1, tag_number(0, LAST)] = 9
    scores[2, tag_number(0, UNIT)] = 6
    nowhere = np.zeros(3, bool)
    assert best_spans(scores, nowhere, nowhere) == [(0, 2, 0), (2, 3, 0)]
    assert best_spans(scores, np.array([True, True, False]), nowhere) == [(2, 3, 0)]
