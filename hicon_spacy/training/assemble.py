"""Putting the trained network and the tables together, and writing the `en_hicon` package."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language

from .. import __version__
from ..errors import HiconError

# Each table, with the component that first needs it.
TABLES = {"taxonomy": "concept_pyramid", "counts": "entropy_concept", "graph": "entailment_linker"}
DATA = "pipeline"
LOADER = '''"""The trained pipeline. `spacy project run package` writes this folder."""

from pathlib import Path
from typing import Any

from spacy.language import Language

from hicon_spacy.loading import load_packaged


def load(**overrides: Any) -> Language:
    return load_packaged(Path(__file__).parent / "pipeline", **overrides)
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


def package(output: Path, network: Path, **tables: Path) -> None:
    """A part whose input is absent is kept from the package that is there."""
    data = output / DATA
    network = _existing(network, data)
    nlp = assemble(network, **{name: _existing(tables[name], data / TABLES[name] / name) for name in TABLES})
    nlp.meta.update(META)
    nlp.meta.pop("performance", None)
    nlp.config["paths"] = dict.fromkeys(nlp.config["paths"])
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output) as scratch:
        fresh = Path(scratch) / DATA
        nlp.to_disk(fresh)
        _drop_copies(fresh)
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
    shutil.rmtree(folder / "vocab")
    spacy.blank("en").vocab.to_disk(folder / "vocab")
