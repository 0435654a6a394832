"""The folder that `hicon graph build` writes, as those who only read it see it."""

from pathlib import Path

import srsly

from ..errors import HiconError
from .store import Graph

FORMAT = 1
MARK, GRAPH = "hicon-graph.json", "graph.bin"


def check_format(folder: Path) -> None:
    try:
        version = srsly.read_json(folder / MARK)["format"]
    except (KeyError, TypeError, ValueError) as error:
        fault = "is not a graph's folder" if folder.exists() else "does not exist"
        raise HiconError(
            f"{folder} {fault}. Make one with: hicon graph build FILE -o DIR"
        ) from error
    if version != FORMAT:
        raise HiconError(
            f"{folder} is in format {version}, and this release reads format {FORMAT}. "
            "Upgrade en_hicon, or build the graph again in a new folder."
        )


def read_graph(folder: Path) -> Graph:
    check_format(folder)
    if not (folder / GRAPH).exists():
        raise HiconError(f"{folder} has no graph yet. Run `hicon graph build` again to finish it.")
    try:
        return Graph.from_bytes((folder / GRAPH).read_bytes())
    except HiconError as error:
        raise HiconError(f"{folder}: {error} `hicon graph build` writes it again.") from error
