"""Putting the trained network and the tables together, and writing the `en_hicon` package."""

import tempfile
from itertools import chain
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.strings import StringStore

from .. import __version__
from ..components.base import link_part
from ..errors import HiconError

# Each table, with the component that first needs it.
TABLES = {"taxonomy": "concept_pyramid", "counts": "entropy_concept", "graph": "entailment_linker"}
DATA = "pipeline"
RESUMED_RATE = 0.0002
LOADER = '''"""The trained pipeline. `spacy project run package` writes this folder."""

from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import load_model_from_path


def load(**overrides: Any) -> Language:
    return load_model_from_path(Path(__file__).parent / "pipeline", **overrides)
'''
META = {
    "name": "hicon",
    "version": __version__,
    "description": "What follows from English text: clauses, events, concepts and entailments.",
    "license": "MIT (code); CC BY-SA 4.0 (trained data)",
}


def assemble(network: Path, **tables: Path) -> Language:
    """The network, then the components for as many tables as are given, in order."""
    nlp = spacy.load(network, exclude=list(TABLES.values()))
    for factory in list(TABLES.values())[: len(tables)]:
        component: Any = nlp.add_pipe(factory)
        component.initialize(**{name: tables[name] for name in component.TABLES})
    return nlp


def package(parts: Path, output: Path) -> None:
    """A part that `parts` lacks is kept from the package in `output`, or else from en_hicon."""
    data = output / DATA
    kept = data if data.exists() else Path("en_hicon", DATA)
    tables = {
        name: _existing(parts / f"{name}.bin", kept / factory / name)
        for name, factory in TABLES.items()
    }
    nlp = assemble(_existing(parts / "network" / "model-last", kept), **tables)
    nlp.meta.update(META)
    nlp.meta.pop("performance", None)
    nlp.config["paths"] = dict.fromkeys(nlp.config["paths"])
    # `resume_training` reads this section alone, where a reference to another would fail.
    nlp.config["training"]["optimizer"]["learn_rate"] = RESUMED_RATE
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output) as scratch:
        fresh = Path(scratch) / DATA
        nlp.to_disk(fresh)
        _drop_copies(fresh)
        # Only the labels: the words met in training would just slow loading down.
        StringStore(sorted(chain(*nlp.pipe_labels.values()))).to_disk(
            fresh / "vocab" / "strings.json"
        )
        if data.exists():
            data.rename(Path(scratch) / "old")
        fresh.rename(data)
    (output / "__init__.py").write_text(LOADER, encoding="utf8")


def _existing(built: Path, packaged: Path) -> Path:
    if not built.exists() and not packaged.exists():
        raise HiconError(f"Neither {built} nor {packaged} exists: run the steps before this one.")
    return built if built.exists() else packaged


def _drop_copies(folder: Path) -> None:
    """Each component saves all that it needs; the package holds each large part once."""
    for copy in folder.glob("*/encoder"):
        link_part(copy, folder / "tok2vec" / "model")
    link_part(folder / "entropy_concept" / "taxonomy", folder / "concept_pyramid" / "taxonomy")
