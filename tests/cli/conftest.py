import pytest
from typer.testing import CliRunner

from hicon_spacy.cli import app


@pytest.fixture
def hicon(nlp, monkeypatch, tmp_path):
    """Runs a command in an empty folder, on the pipeline that is already loaded."""
    monkeypatch.setattr("spacy.load", lambda name: nlp)
    monkeypatch.chdir(tmp_path)
    return lambda *args: CliRunner().invoke(app, list(map(str, args)))
