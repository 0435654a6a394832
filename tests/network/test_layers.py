import numpy as np
import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc
from thinc.api import fix_random_seed

from hicon_spacy.network.candidates import find_verbs
from hicon_spacy.network.encoder import CHUNK, build_encoder
from hicon_spacy.network.entities import BEGIN, LAST, UNIT, best_spans, tag_number
from hicon_spacy.network.forest import Forest, token_table
from hicon_spacy.network.options import FIRST, Options, edge_options
from hicon_spacy.network.options import LAST as LAST_TOKEN
from hicon_spacy.network.pairs import find_pairs
from hicon_spacy.network.role_head import build_role_head
from hicon_spacy.network.rolesets import Rolesets

VOCAB = spacy.blank("en").vocab
STEP = 1e-3
SPOON = "Ann/NNP/nsubj/1 ate/VBD/ROOT/1 soup/NN/dobj/1 with/IN/prep/2 it/PRP/pobj/3 ././punct/1"


def small_encoder():
    fix_random_seed(0)
    return build_encoder(16, 3, [50] * 6).initialize()


def verb_pairs(*docs, wide=False):
    forest = Forest([token_table(doc) for doc in docs])
    return find_pairs(forest, find_verbs(forest), wide=wide)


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


def test_role_head_gradients(parsed):
    fix_random_seed(0)
    head = build_role_head(width=8, hidden=12, rows=64, option_rows=64)
    output = head.get_ref("output_layer")
    output.set_dim("nO", 3)
    head.initialize()
    output.set_param("W", np.random.normal(size=(3, 12)).astype("f"))
    pairs = verb_pairs(parsed(SPOON), wide=True)
    options = Options.joined(
        [edge_options(pairs, np.array([0, 2]), k) for k in (FIRST, LAST_TOKEN)]
    )
    inputs = (np.random.normal(size=(6, 8)).astype("f"), pairs, lambda scores: options)
    outputs, backprop = head.begin_update(inputs)
    targets = [np.random.normal(size=own.shape).astype("f") for own in outputs[::2]]
    assert np.abs(backprop(targets)).sum(axis=1).all()

    def loss():
        return sum((a * b).sum() for a, b in zip(head.predict(inputs)[::2], targets, strict=True))

    assert_gradients_match(head, loss)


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
    pairs = verb_pairs(doc)
    assert [doc[i].text for i in pairs.word[pairs.predicate == 3]] == ["Ann", "to", "help"]


def test_a_wide_search_reaches_a_phrase_that_hangs_too_low(parsed):
    doc = parsed(SPOON)
    assert set(verb_pairs(doc, wide=True).word) - set(verb_pairs(doc).word) == {3}


@given(st.lists(st.integers(0, 30), min_size=2, max_size=12), st.sampled_from([FIRST, LAST_TOKEN]))
def test_an_edge_keeps_its_word_in_and_its_predicate_out(parsed, heads, kind):
    words = [f"w/VB/xcomp/{head % i}" if i else "w/VB/ROOT/0" for i, head in enumerate(heads)]
    pairs = verb_pairs(parsed(SPOON), parsed(" ".join(words)), wide=True)
    rows = np.flatnonzero(pairs.word != pairs.predicate)
    options = edge_options(pairs, rows, kind)
    assert set(options.choice) == set(range(len(rows)))
    for row, edge in zip(rows[options.choice], options.value, strict=True):
        low, high = sorted([edge, pairs.word[row]])
        assert pairs.word[row] == (high if kind == FIRST else low)
        assert not low <= pairs.predicate[row] <= high
        assert (low < 6) == (high < 6)


def test_a_phrasal_roleset_needs_its_particle(parsed):
    rolesets = Rolesets.of({"give": ["give.01", "give_up.07"], "gift/n": ["give.01"]})
    for parse, expected in [
        ("give/VB/ROOT/0 up/RP/prt/0", ["give.01", "give_up.07"]),
        ("give/VB/ROOT/0 in/RP/prt/0", ["give.01"]),
        ("blorf/VB/ROOT/0", [""]),
    ]:
        options = rolesets.options(verb_pairs(parsed(parse)), np.array([False]))
        assert [rolesets.names[value] for value in options.value] == expected


def test_pairs_grow_linearly_when_one_verb_has_many_clauses(parsed):
    def count(clauses):
        return len(verb_pairs(parsed("went/VBD/ROOT/0 " + "singing/VBG/advcl/0 " * clauses)).word)

    assert count(400) < 2.1 * count(200)


def test_an_entity_stays_within_its_sentence():
    scores = np.zeros((3, 5), "f")
    scores[:, 0] = 5
    scores[0, tag_number(0, BEGIN)] = scores[1, tag_number(0, LAST)] = 9
    scores[2, tag_number(0, UNIT)] = 6
    nowhere = np.zeros(3, bool)
    assert best_spans(scores, nowhere, nowhere) == [(0, 2, 0), (2, 3, 0)]
    assert best_spans(scores, np.array([True, True, False]), nowhere) == [(2, 3, 0)]


def test_a_paragraph_in_capitals_is_encoded_as_lower_case():
    loud, quiet = small_encoder().predict(
        [Doc(VOCAB, words=text.split()) for text in ("THE CAT SAT , 5", "the cat sat , 5")]
    )
    np.testing.assert_allclose(loud, quiet, atol=1e-5)


@given(st.integers(1, 4))
def test_a_line_wrap_leaves_the_words_vectors_alone(place):
    words = ["the", "old", "cat", "sat", "down"]
    spaces = [i != place - 1 for i in range(len(words) + 1)]
    spaces[place] = False
    wrapped = Doc(VOCAB, [*words[:place], "\n", *words[place:]], spaces)
    plain, found = small_encoder().predict([Doc(VOCAB, words), wrapped])
    np.testing.assert_allclose(np.delete(found, place, axis=0), plain, atol=1e-5)
