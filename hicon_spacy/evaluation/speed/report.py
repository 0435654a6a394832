"""Running the chosen cases, and keeping each in a file as soon as it ends."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import srsly

from ...errors import HiconError
from ...storage.files import written_whole
from . import cases, growth
from .bench import Bench
from .rows import Row

Case = Callable[[Bench], cases.Result]
USUAL: dict[str, Case] = {
    "posts": cases.posts,
    "news": cases.news,
    "documents": cases.documents,
    "sentence": cases.sentence,
    "pairs": cases.pairs,
    "crossed": cases.crossed,
    "commands": cases.commands,
    "processes": cases.processes,
    "load": cases.load,
}
GROWTH: dict[str, Case] = {
    "grow-annotate": partial(growth.of_command, "annotate"),
    "grow-index": partial(growth.of_command, "index"),
    "grow-graph": partial(growth.of_command, "graph build"),
    "grow-serve": growth.of_server,
}
CASES: dict[str, Case] = {**USUAL, "components": cases.components, **GROWTH}


def run_cases(bench: Bench, names: Sequence[str], output: Path) -> Iterator[str]:
    """Gives each name before its case starts. The file's other cases stay."""
    if unknown := [name for name in names if name not in CASES]:
        raise HiconError(f"There is no case '{unknown[0]}'. Choose from {', '.join(CASES)}.")
    for name in names:
        yield name
        result = CASES[name](bench)._asdict()
        result["settings"] = asdict(bench) | {"assets": str(bench.assets)}
        result["ended"] = datetime.now().isoformat(timespec="seconds")
        key = f"{name} {bench.new_words:g}" if name in GROWTH else name
        results = _saved(output) | {key: result}
        with written_whole(output) as scratch:
            srsly.write_json(scratch, results)


def saved_rows(output: Path) -> list[Row]:
    return [own for result in _saved(output).values() for own in result["rows"]]


def _saved(output: Path) -> dict[str, Any]:
    return srsly.read_json(output) if output.exists() else {}
