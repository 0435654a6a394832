"""The whole workflow on small samples."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import srsly
from weasel.cli.run import project_run

from ..errors import HiconError
from ..generation.tasks import FOLDER, shipped
from ..hypernymy import load
from ..hypernymy.store import MODEL_FOLDER


def run_smoke(project: Path, folder: Path) -> None:
    """In a copy of the project, so that the real lock file and package stay as they are."""
    marker = folder / ".smoke"
    if folder.exists() and any(folder.iterdir()):
        if not marker.exists():
            raise HiconError(f"{folder} holds other files. Name an empty folder for the smoke run.")
        shutil.rmtree(folder)
    folder.mkdir(parents=True, exist_ok=True)
    marker.touch()
    for name in ("assets/smoke", "configs", "hicon_spacy"):
        shutil.copytree(project / name, folder / name)
    settings = srsly.read_yaml(project / "project.yml")
    settings["vars"] |= settings["vars"].pop("smoke")
    flows, parts = settings["workflows"], folder / "work" / "parts"
    left_out = list(flows["learn-generation"])  # it would download its base model
    shutil.copytree(shipped(), parts / FOLDER)
    load().tables.to_disk(parts / MODEL_FOLDER.result)  # `evaluate` needs it before it is learned
    if not find_spec("torch"):
        left_out += flows["learn-hypernyms"]
    flows["all"] = [step for step in flows["all"] if step not in left_out]
    srsly.write_yaml(folder / "project.yml", settings)
    project_run(folder, "all")
