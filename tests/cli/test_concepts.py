import pytest
import spacy
from typer.testing import CliRunner

from hicon_spacy import HiconError
from hicon_spacy.cli import app
from hicon_spacy.storage.saving import save_pipeline


def run(*args):
    return CliRunner().invoke(app, list(map(str, args)))


@pytest.fixture
def terms(tmp_path):
    (tmp_path / "terms.csv").write_text("term,parent\napixaban,anticoagulant\n")
    return tmp_path / "terms.csv"


def test_show():
    result = run("concepts", "show", "hot dogs", "wn:dog.n.01", "zzxq")
    assert "wn:dog.n.01\n  dog (wn:dog.n.01) > " in result.stdout
    assert result.stdout.count("> entity (wn:entity.n.01)\n") >= 3
    assert result.stdout.endswith("zzxq\n  not in the pyramid\n") and result.exit_code == 1


def test_add_then_add_again_in_place(terms, tmp_path):
    out = tmp_path / "out"
    result = run("concepts", "add", terms, "-o", out)
    assert "apixaban (user:apixaban) > anticoagulant (wn:anticoagulant.n.01) > " in result.stdout
    terms.write_text("zorbequis,apixaban\n")
    run("concepts", "add", terms, "-o", out, "--model", out)
    path = spacy.load(out).get_pipe("concept_pyramid").paths("zorbequis")[0]
    assert list(map(str, path[:3])) == ["zorbequis", "apixaban", "anticoagulant"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out", "terms.csv"]


def test_a_bad_file_saves_nothing(terms, tmp_path):
    result = run("concepts", "add", terms, tmp_path / "absent.csv", "-o", tmp_path / "out")
    assert "absent.csv: No such file" in str(result.exception) and not (tmp_path / "out").exists()


def test_annotate_with_terms(terms, tmp_path):
    (tmp_path / "a.txt").write_text("The nurse bought apixaban.")
    assert (
        "apixaban = anticoagulant" in run("annotate", tmp_path / "a.txt", "--terms", terms).stdout
    )


def test_other_files_are_never_overwritten(terms, tmp_path):
    nlp = spacy.blank("en")
    for folder, message in ((tmp_path, "not a saved pipeline"), (terms, "is a file")):
        with pytest.raises(HiconError, match=message):
            save_pipeline(nlp, folder)
    nlp.to_disk(tmp_path)
    with pytest.raises(HiconError, match="would delete 'terms.csv'"):
        save_pipeline(nlp, tmp_path)


def test_a_failed_save_keeps_the_old_pipeline(tmp_path, monkeypatch):
    nlp = spacy.blank("en")
    save_pipeline(nlp, tmp_path / "out")
    nlp.add_pipe("sentencizer")
    monkeypatch.setattr(spacy.pipeline.Sentencizer, "to_disk", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        save_pipeline(nlp, tmp_path / "out")
    assert spacy.load(tmp_path / "out").pipe_names == [] and len(list(tmp_path.iterdir())) == 1
