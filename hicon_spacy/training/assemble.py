"""Putting the trained network and the tables together, and writing the `en_hicon` package."""

import shutil
from itertools import chain
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.strings import StringStore

from .. import __version__
from ..components.parts import link_part, resolved
from ..errors import HiconError
from ..generation.tasks import COMPRESSOR, FOLDER
from ..hypernymy.store import MODEL_FOLDER, NounTables
from ..storage.files import replaced_whole

# Each part's file, with its component and its name there.
PARTS = {
    "taxonomy": ("concept_pyramid", "taxonomy"),
    "senses": ("concept_pyramid", "senses"),
    "sense_encoder": ("concept_pyramid", "encoder"),
    "counts": ("entropy_concept", "counts"),
    "graph": ("entailment_linker", "graph"),
    "word_relations": ("entailment_linker", "word_relations"),
    "usual_concepts": ("entailment_linker", "usual_concepts"),
    "scorer": ("entailment_linker", "scorer"),
}
INFERENCE = list(dict.fromkeys(factory for factory, _ in PARTS.values()))
DATA = "pipeline"
RESUMED_RATE = 0.0002
LOADER = '''"""The trained pipeline. `spacy project run package` writes this folder."""

from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import load_model_from_path

from hicon_spacy.running.collector import collector_paused


def load(**overrides: Any) -> Language:
    with collector_paused():
        return load_model_from_path(Path(__file__).parent / "pipeline", **overrides)
'''
META = {
    "name": "hicon",
    "version": __version__,
    "description": "What follows from English text: clauses, events, concepts and entailments.",
    "license": "MIT (code); CC BY-SA 4.0 (trained data)",
}


def assemble(network: Path, **parts: Path) -> Language:
    """The network, then the components whose parts are given."""
    nlp = spacy.load(network, exclude=INFERENCE)
    for factory in INFERENCE:
        if own := {PARTS[k][1]: path for k, path in parts.items() if PARTS[k][0] == factory}:
            component: Any = nlp.add_pipe(factory)
            component.initialize(**own)
    return nlp


def package(parts: Path, output: Path) -> None:
    """A part that `parts` lacks is kept from the package in `output`, or else from en_hicon."""
    data = output / DATA
    kept = data if data.exists() else Path("en_hicon", DATA)
    files = {
        part: _existing(parts / f"{part}.bin", resolved(kept / factory / name))
        for part, (factory, name) in PARTS.items()
    }
    hypernyms = _existing(parts / MODEL_FOLDER.result, kept.with_name(MODEL_FOLDER.result))
    # Its files belong together, and this one is written last.
    generation = _existing(parts / FOLDER / COMPRESSOR, kept.with_name(FOLDER) / COMPRESSOR).parent
    nlp = assemble(_existing(parts / "network" / "model-last", kept), **files)
    nlp.meta.update(META)
    nlp.meta.pop("performance", None)
    nlp.config["paths"] = dict.fromkeys(nlp.config["paths"])
    # `resume_training` reads this section alone, where a reference to another would fail.
    nlp.config["training"]["optimizer"]["learn_rate"] = RESUMED_RATE
    with replaced_whole(data) as fresh:
        nlp.to_disk(fresh)
        _drop_copies(fresh)
        # Only the labels: the words met in training would just slow loading down.
        StringStore(sorted(chain(*nlp.pipe_labels.values()))).to_disk(
            fresh / "vocab" / "strings.json"
        )
    NounTables.from_disk(hypernyms).to_disk(output / MODEL_FOLDER.result)
    with replaced_whole(output / FOLDER) as fresh:
        shutil.copytree(generation, fresh)
    (output / "__init__.py").write_text(LOADER, encoding="utf8")


def _existing(built: Path, packaged: Path) -> Path:
    if not built.exists() and not packaged.exists():
        raise HiconError(f"Neither {built} nor {packaged} exists: run the steps before this one.")
    return built if built.exists() else packaged


def _drop_copies(folder: Path) -> None:
    """Each component saves all that it needs; the package holds each large part once."""
    for copy in sorted(folder.glob("*/encoder")):
        link_part(copy, folder / "tok2vec" / "model")
