import pytest
import spacy
from spacy.tokens import Span
from spacy.training import Example
from thinc.api import fix_random_seed

from hicon_spacy import HiconError
from hicon_spacy.reading.gold import set_gold_roles

PARSE = "Ann/NNP/nsubj/1 ate/VBD/ROOT/1 soup/NN/dobj/1 and/CC/cc/1 slept/VBD/conj/1"
SMALL = {"@architectures": "hicon.Encoder.v1", "width": 16, "depth": 1, "rows": [50] * 6}
CONFIG = {"encoder": SMALL, "model": {"width": 16, "hidden": 16, "rows": 256}}


@pytest.fixture
def example(parsed):
    reference = parsed(PARSE)
    roles = [[("V", 1), ("ARG0", 0), ("ARG1", 2)], [("V", 4), ("ARG0", 0)]]
    set_gold_roles(
        reference, [[Span(reference, i, i + 1, role) for role, i in own] for own in roles]
    )
    return Example(parsed(PARSE), reference)


@pytest.mark.parametrize("shared", [False, True])
def test_both_heads_learn_and_reload(example, shared, tmp_path):
    fix_random_seed(0)
    nlp = spacy.blank("en", vocab=example.reference.vocab)
    if shared:
        nlp.add_pipe("hicon_encoder", config={"model": SMALL})
    nlp.add_pipe("c2s_simplifier", config=CONFIG)
    nlp.add_pipe("srl_args", config=CONFIG)
    optimizer = nlp.initialize(lambda: [example])
    encoder = nlp.get_pipe("srl_args").encoder
    untrained = encoder.to_bytes()
    assert nlp.evaluate([example])["role_f"] < 1
    for _ in range(100):
        nlp.update([example], sgd=optimizer)
    assert encoder.to_bytes() != untrained
    assert (nlp.get_pipe("c2s_simplifier").encoder is encoder) == shared
    nlp.to_disk(tmp_path)
    scores = spacy.load(tmp_path, vocab=nlp.vocab).evaluate([example])
    assert (scores["role_f"], scores["clause_f"]) == (1, 1)


def test_the_shipped_pipeline_learns_a_new_entity_label():
    nlp = spacy.load("en_hicon")
    nlp.get_pipe("ner").add_label("PET")
    text = "Ann fed her hamster."
    example = Example.from_dict(
        nlp.make_doc(text), {"entities": [(0, 3, "PERSON"), (12, 19, "PET")]}
    )
    optimizer = nlp.resume_training()
    optimizer.learn_rate = 0.002
    for _ in range(30):
        nlp.update([example], sgd=optimizer)
    assert [entity.label_ for entity in nlp(text).ents] == ["PERSON", "PET"]


def test_a_corpus_without_roles_is_refused(parsed):
    nlp = spacy.blank("en")
    nlp.add_pipe("srl_args", config=CONFIG)
    with pytest.raises(HiconError, match="no gold labels"):
        nlp.initialize(lambda: [Example(parsed(PARSE), parsed(PARSE))])


def test_a_table_component_names_the_setting_it_lacks():
    nlp = spacy.blank("en")
    nlp.add_pipe("concept_pyramid")
    with pytest.raises(HiconError, match=r"initialize.components.concept_pyramid\] taxonomy"):
        nlp.initialize()


def test_scorers_of_the_table_components(nlp):
    text = "The nurse ate some soup."
    reference = nlp.make_doc(text)
    reference.spans["senses"] = [
        Span(reference, 1, 2, "wn:nurse.n.02"),
        Span(reference, 4, 5, "wn:soup.n.01"),
    ]
    reference.spans["entailments"] = [
        Span(reference, 2, 3, t) for t in ("The nurse ate food.", "No.")
    ]
    scores = nlp.evaluate([Example(nlp.make_doc(text), reference)])
    assert (scores["sense_f"], scores["concept_f"], scores["entailment_r"]) == (0.5, 0.5, 0.5)
    assert scores["role_f"] is None
