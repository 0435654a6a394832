import pytest

from hicon_spacy import HiconError, hypernymy, train_hypernyms
from hicon_spacy.building.hypernyms import CHECKPOINT
from hicon_spacy.hypernymy import fds, fitting
from hicon_spacy.hypernymy.store import MODEL_FOLDER


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(fitting, "LEAST_STEPS", 60)
    monkeypatch.setattr(fitting, "SAVED_EVERY", 0)


def trained(nlp, sources, folder, **settings):
    train_hypernyms(sources, folder, nlp=nlp, **settings)
    return (folder / MODEL_FOLDER.result).read_bytes()


def test_a_stopped_run_goes_on_to_the_model_of_its_seed(nlp, corpus, tmp_path, monkeypatch):
    step, steps = fds.Learner.step, []

    def mortal(*arguments):
        steps.append(step(*arguments))
        if len(steps) == 40:
            raise KeyboardInterrupt

    whole = trained(nlp, corpus, tmp_path / "whole")
    monkeypatch.setattr(fds.Learner, "step", mortal)
    with pytest.raises(KeyboardInterrupt):
        trained(nlp, corpus, tmp_path / "stopped")
    with pytest.raises(HiconError, match="no hypernym model yet"):
        hypernymy.load(tmp_path / "stopped")
    assert trained(nlp, [], tmp_path / "stopped") == whole
    assert len(steps) < 80 and not (tmp_path / "stopped" / CHECKPOINT).exists()
    (tmp_path / "stopped" / CHECKPOINT).write_bytes(b"PK\x03\x04torn")
    assert trained(nlp, corpus, tmp_path / "stopped") == whole
    assert trained(nlp, [], tmp_path / "stopped", seed=1) != whole


def test_too_small_a_corpus_is_refused_and_kept(nlp, corpus, tmp_path):
    lines = corpus.read_text().splitlines(keepends=True)
    for name, own in (("few", lines[:2]), ("some", lines[:90]), ("rest", lines[90:])):
        (tmp_path / f"{name}.txt").write_text("".join(own))
    for name, lack in (("few", "nouns that recur"), ("some", "sentences")):
        with pytest.raises(HiconError, match=f"too small to learn from.*{lack}"):
            trained(nlp, tmp_path / f"{name}.txt", tmp_path / "model")
    model = train_hypernyms(tmp_path / "rest.txt", tmp_path / "model", nlp=nlp).model
    assert model.score("quennet", "animal") > max(0.5, model.score("quennet", "tool"))


@pytest.mark.parametrize("settings", [{"universal": "all"}, {"seed": -1}, {"most_words": 10**9}])
def test_bad_settings_write_nothing(nlp, corpus, tmp_path, settings):
    with pytest.raises(HiconError, match="must be"):
        trained(nlp, corpus, tmp_path / "model", **settings)
    assert not (tmp_path / "model").exists()
