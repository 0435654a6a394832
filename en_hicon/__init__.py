"""The trained pipeline. `spacy project run package` writes this folder."""

from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import load_model_from_path

from hicon_spacy.running.collector import collector_paused


def load(**overrides: Any) -> Language:
    with collector_paused():
        return load_model_from_path(Path(__file__).parent / "pipeline", **overrides)
