"""`hicon graph build`: from files of text to a folder of shards, and the graph that they give."""

import hashlib
import shutil
from contextlib import ExitStack, closing
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import spacy
from spacy.language import Language

from ..components.linker import linker_of
from ..concepts.annotation import PATHS
from ..defaults import MEMORY
from ..errors import HiconError
from ..graph.store import GRAPH_FOLDER, Graph
from ..inputs import Names, OnFault

SPILL = ".spill"
LEAST_COUNTS = 2, 10


class Built(NamedTuple):
    new_sentences: int
    repeated_sentences: int  # met before, in this run or an earlier one
    events: int  # this and the rest are of the whole graph
    least_count: int
    nodes: int
    edges: int


def build_graph(
    sources: Names,
    folder: str | PathLike[str],
    *,
    nlp: Language | None = None,
    text_column: str | None = None,
    on_fault: OnFault | None = None,
    n_process: int = 1,
    least_count: int | None = None,
    memory: str = MEMORY,
    ray: str | None = None,
    progress: bool = False,
) -> Built:
    """Add files or folders of text to the graph in `folder`, which is made if need be.

    Each sentence counts once, however often it is given, and stays when its file is left out.
    `memory` limits DuckDB, and `ray` is the address of a cluster to read the text on.
    `text_column` and `on_fault` are as in `read_documents`.
    """
    from ..graph.shards import shard_of
    from ..storage.database import check_memory
    from .cluster import connected
    from .events import EventReader
    from .journal import opened_journal
    from .reading import read_shards
    from .selecting import component_of
    from .sources import corpus_pieces

    if n_process < 1 or (least_count is not None and least_count < 1):
        raise HiconError("n_process and least_count must be 1 or more.")
    check_memory(memory)
    pieces = corpus_pieces(sources, text_column, on_fault)
    folder, nlp = Path(folder), nlp or spacy.load("en_hicon")
    taxonomy = hashlib.sha256(component_of(nlp, PATHS).get_parts()["taxonomy"]).hexdigest()
    with ExitStack() as stack:
        cluster = None if ray is None else stack.enter_context(connected(ray))
        journal = stack.enter_context(opened_journal(folder, GRAPH_FOLDER, taxonomy))
        reader = EventReader.of(nlp, shard_of)
        read_shards(
            journal, reader, pieces, n_process=n_process, progress=progress, cluster=cluster
        )
        graph, events, least_count = _learn(nlp, journal.events, least_count, memory)
        graph.to_disk(folder / GRAPH_FOLDER.result)
    edges = [len(node.edges) for _, frame in graph.all_frames() for node in frame.nodes.values()]
    sizes = events, least_count, len(edges), sum(edges)
    return Built(journal.new_sentences, journal.repeated_sentences, *sizes)


def usual_least_count(events: int) -> int:
    """2 for a few hundred sentences, 6 for a million words, and 10 from ten million on."""
    low, high = LEAST_COUNTS
    return min(max(round(events**0.25 / 3), low), high)


def _learn(
    nlp: Language, shards: Path, least_count: int | None, memory: str
) -> tuple[Graph, int, int]:
    import duckdb

    from ..graph.shards import open_shards
    from .learning import learn_graph
    from .selecting import selector_of

    if not shards.exists():
        raise HiconError("There is no text in the input.")
    spill = shards.with_name(SPILL)
    shutil.rmtree(spill, ignore_errors=True)  # what a killed run has left
    selector = selector_of(nlp)
    try:
        with closing(open_shards(shards, memory=memory, spill=spill)) as database:
            database.execute("SET threads = 1")  # sums then come out the same on any machine
            [(events,)] = database.sql("SELECT count(DISTINCT id) FROM arguments").fetchall()
            least_count = least_count or usual_least_count(events)
            graph = learn_graph(database, selector, linker_of(nlp).knowledge, least_count)
    except duckdb.OutOfMemoryException as error:
        raise HiconError(f"{memory} is too little memory. Run this again with more.") from error
    except (duckdb.InvalidInputException, duckdb.IOException) as error:
        raise HiconError(f"{error}\nDelete a damaged shard, and it is read again.") from error
    return graph, events, least_count
