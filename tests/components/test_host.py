"""Our components inside somebody else's pipeline."""

import numpy as np
import pytest
import spacy
from spacy.language import Language
from spacy.training import Example

from hicon_spacy.network import encoder

OURS = ["c2s_simplifier", "srl_args", "concept_pyramid", "entropy_concept", "entailment_linker"]
TEXT = "The nurse handed the patients some soup, and she did not buy a car."


@Language.component("foreign_tensor")
def foreign_tensor(doc):
    doc.tensor = np.full((len(doc), 7), np.nan, "f")
    return doc


@pytest.fixture
def host(nlp):
    """Takes Docs that another pipeline has parsed."""
    host = spacy.blank("en", vocab=nlp.vocab)
    host.add_pipe("foreign_tensor")
    source = spacy.load("en_hicon", vocab=nlp.vocab)
    for name in OURS:
        host.add_pipe(name, source=source)
    return host


@pytest.fixture
def syntax(nlp):
    return nlp(TEXT, disable=OURS).copy()


@pytest.fixture
def encoder_runs(monkeypatch):
    runs, real = [], encoder.in_context
    monkeypatch.setattr(encoder, "in_context", lambda *args: runs.append(1) or real(*args))
    return runs


@pytest.mark.parametrize("saved", [False, True])
def test_the_encoder_comes_along_and_runs_once(
    nlp, host, syntax, annotations, encoder_runs, saved, tmp_path
):
    if saved:
        host.to_disk(tmp_path)
        host = spacy.load(tmp_path, vocab=nlp.vocab)
    encoder_runs.clear()
    doc = host(syntax)
    assert len(encoder_runs) == 1
    assert doc.tensor.shape[1] == 7
    assert annotations(doc) == annotations(nlp(TEXT))


def test_the_host_can_go_on_training(nlp, host):
    losses = host.update([Example(host.make_doc(TEXT), nlp(TEXT))], sgd=host.create_optimizer())
    assert set(losses) == {"c2s_simplifier", "srl_args"}


def test_our_own_pipeline_runs_the_encoder_once(nlp, encoder_runs):
    nlp(TEXT)
    assert len(encoder_runs) == 1


@pytest.mark.filterwarnings("ignore:.*W113")
@pytest.mark.parametrize("name", ["en_core_web_sm", "en_core_web_md"])
def test_inside_spacys_pipelines(name):
    host, source = pytest.importorskip(name).load(), spacy.load("en_hicon")
    for factory in OURS:
        host.add_pipe(factory, source=source)
    assert "The patients received food." in [e.text for e in host(TEXT)._.entailments]
