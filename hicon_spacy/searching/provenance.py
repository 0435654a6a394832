"""What an index records of the pipeline that made it, and which other pipelines may use it."""

import hashlib
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language

from ..entailing import prover_of
from ..errors import HiconError
from .layout import Manifest

OPTIONS = {"terms": "--terms or --hypernyms", "graph": "--graph", "rules": "--rules"}


def blank_manifest(nlp: Language) -> Manifest:
    taxonomy = prover_of(nlp).taxonomy
    terms = {key: [*map(taxonomy.id, own)] for key, own in taxonomy.own_terms.items()}
    return Manifest(pipeline_of(nlp), terms)


def pipeline_of(nlp: Language) -> dict[str, Any]:
    """Its name and version, and a digest of each kind of addition that the user has made."""
    prover = prover_of(nlp)
    taxonomy, knowledge = prover.taxonomy, prover.knowledge
    own = {key: sorted(taxonomy.spelled[n] for n in ns) for key, ns in taxonomy.own_terms.items()}
    learned = sorted(taxonomy.spelled[number] for number, _ in taxonomy.learned)
    graph = knowledge.user_graph
    additions = {
        "terms": [*sorted(own.items()), *learned],
        "graph": graph and [sorted(graph.packed_frames.items()), knowledge.only_user_graph],
        "rules": sorted({rule.text for rule in knowledge.rules}),
    }
    return {
        "name": f"{nlp.lang}_{nlp.meta['name']}",
        "version": nlp.meta["version"],
        **{name: _digest(value) if value else None for name, value in additions.items()},
    }


def _digest(value: object) -> str:
    return hashlib.sha256(srsly.msgpack_dumps(value)).hexdigest()[:16]


def check_adding(folder: Path, made: dict[str, Any], given: dict[str, Any]) -> None:
    """Otherwise a query would mean one thing in the old text, and another in the new."""
    if (made["name"], made["version"]) != (given["name"], given["version"]):
        raise HiconError(
            f"{folder} was made by {made['name']} {made['version']}, and this is {given['name']} "
            f"{given['version']}. Give that --model, or name a new folder."
        )
    for name, option in OPTIONS.items():
        if made[name] != given[name]:
            had = (
                "with other" if made[name] and given[name] else "with" if made[name] else "without"
            )
            raise HiconError(
                f"{folder} was made {had} {option}. Give the same each time, or name a new folder."
            )


def check_searching(folder: Path, made: dict[str, Any], given: dict[str, Any]) -> None:
    """An index keeps the effect of its additions, so a search needs none."""
    for name, option in OPTIONS.items():
        if given[name] and given[name] != made[name]:
            raise HiconError(
                f"{folder} was not made with this {option}, which takes effect as text is indexed. "
                "Give it to `hicon index`, with a new folder."
            )
