"""Saving a pipeline to a folder, whole or not at all."""

from pathlib import Path

from spacy.language import Language
from spacy.util import load_config

from ..errors import HiconError
from .files import replaced_whole

MARKS, SHARED_PARTS = {"config.cfg", "meta.json"}, {"tokenizer", "vocab"}


def check_replaceable(folder: Path) -> None:
    """It must be absent, empty, or hold a saved pipeline and nothing else."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise HiconError(f"{folder} is a file. Name a new folder.")
    names = {path.name for path in folder.iterdir()}
    if not names:
        return
    if not names >= MARKS:
        raise HiconError(f"{folder} exists and is not a saved pipeline. Name a new folder.")
    components = load_config(folder / "config.cfg").get("components", {})
    if others := sorted(names - MARKS - SHARED_PARTS - set(components)):
        raise HiconError(f"Saving to {folder} would delete '{others[0]}'. Name a new folder.")


def save_pipeline(nlp: Language, folder: Path) -> None:
    check_replaceable(folder)
    with replaced_whole(folder) as fresh:
        nlp.to_disk(fresh)
