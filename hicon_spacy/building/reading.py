"""Reading the text that a folder has not met into shards: here, in processes, or on a cluster."""

from collections.abc import Iterable
from typing import Any

from tqdm import tqdm

from ..files import written_whole
from ..workers import in_processes
from .cluster import on_cluster
from .events import EventReader
from .journal import Journal
from .sources import pieces


def progress_bar(is_wanted: bool, **settings: Any) -> tqdm:
    return tqdm(delay=2, leave=False, disable=None if is_wanted else True, **settings)


def read_shards(
    journal: Journal,
    reader: EventReader,
    files: Iterable[str],
    *,
    workers: int,
    progress: bool,
    cluster: Any = None,
) -> None:
    tasks = journal.unread_shards(pieces(files))
    if cluster:
        shards = on_cluster(cluster, reader, tasks)
    elif workers > 1:
        shards = in_processes(reader, tasks, workers)
    else:
        shards = ((path, reader(passages)) for path, passages in tasks)
    with progress_bar(progress, desc="Reading", unit=" shards") as bar:
        for path, shard in shards:
            with written_whole(path) as scratch:
                scratch.write_bytes(shard)
            bar.set_postfix(sentences=journal.new_sentences, refresh=False)
            bar.update()
