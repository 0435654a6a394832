"""`hicon graph build`: from files of text to a folder of shards, and the graph that they give."""

import hashlib
import shutil
from collections.abc import Iterable
from contextlib import ExitStack, closing
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import spacy
from spacy.language import Language
from tqdm import tqdm

from ..components.linker import linker_of
from ..concepts.annotation import PATHS
from ..errors import HiconError
from ..files import written_whole
from ..graph.folder import GRAPH
from ..graph.store import Graph

SPILL = ".spill"
MEMORY = "2GB"
LEAST_COUNTS = 2, 10


class Built(NamedTuple):
    new_sentences: int
    repeated_sentences: int  # met before, in this run or an earlier one
    skipped_files: list[str]  # in the folders, with a suffix of no known format
    events: int  # this and the rest are of the whole graph
    least_count: int
    nodes: int
    edges: int


def build_graph(
    sources: str | PathLike[str] | Iterable[str | PathLike[str]],
    folder: str | PathLike[str],
    *,
    nlp: Language | None = None,
    workers: int = 1,
    least_count: int | None = None,
    memory: str = MEMORY,
    ray: str | None = None,
    progress: bool = False,
) -> Built:
    """Add files or folders of text to the graph in `folder`, which is made if need be.

    Each sentence counts once, however often it is given, and stays when its file is left out.
    `memory` limits DuckDB, and `ray` is the address of a cluster to read the text on.
    """
    # Loading a pipeline imports this module, and must not wait for DuckDB, Arrow and SciPy.
    from ..graph.shards import check_memory
    from ..workers import in_processes
    from .cluster import connected, on_cluster
    from .events import EventReader
    from .journal import opened_journal
    from .selecting import component_of
    from .sources import corpus_files, pieces

    if workers < 1 or (least_count is not None and least_count < 1):
        raise HiconError("workers and least_count must be 1 or more.")
    check_memory(memory)
    files, skipped = corpus_files([sources] if isinstance(sources, str | PathLike) else sources)
    folder, nlp = Path(folder), nlp or spacy.load("en_hicon")
    taxonomy = hashlib.sha256(component_of(nlp, PATHS).get_parts()["taxonomy"]).hexdigest()
    with ExitStack() as stack:
        cluster = None if ray is None else stack.enter_context(connected(ray))
        journal = stack.enter_context(opened_journal(folder, taxonomy))
        bar = stack.enter_context(
            tqdm(unit=" shards", delay=2, leave=False, disable=None if progress else True)
        )
        reader, tasks = EventReader.of(nlp), journal.unread_shards(pieces(files))
        if cluster:
            shards = on_cluster(cluster, reader, tasks)
        elif workers > 1:
            shards = in_processes(reader, tasks, workers)
        else:
            shards = ((path, reader(passages)) for path, passages in tasks)
        for path, shard in shards:
            with written_whole(path) as scratch:
                scratch.write_bytes(shard)
            bar.set_postfix(sentences=journal.new_sentences, refresh=False)
            bar.update()
        graph, events, least_count = _learn(nlp, journal.events, least_count, memory)
        graph.to_disk(folder / GRAPH)
    nodes = [node for _, frame in graph.all_frames() for node in frame.nodes.values()]
    sizes = events, least_count, len(nodes), sum(len(node.edges) for node in nodes)
    return Built(journal.new_sentences, journal.repeated_sentences, skipped, *sizes)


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
