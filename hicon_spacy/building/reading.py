"""Reading the text that a folder has not met into shards: here, in processes, or on a cluster."""

from collections.abc import Iterable
from typing import Any

from ..running.progress import progress_bar
from ..running.workers import in_order
from ..storage.files import written_whole
from .cluster import on_cluster
from .events import EventReader
from .journal import Journal


def read_shards(
    journal: Journal,
    reader: EventReader,
    pieces: Iterable[str],
    *,
    n_process: int,
    progress: bool,
    cluster: Any = None,
) -> None:
    tasks = journal.unread_shards(pieces)
    shards = on_cluster(cluster, reader, tasks) if cluster else in_order(reader, tasks, n_process)
    with progress_bar(progress, desc="Reading", unit=" shards") as bar:
        for path, shard in shards:
            with written_whole(path) as scratch:
                scratch.write_bytes(shard)
            bar.set_postfix(sentences=journal.new_sentences, refresh=False)
            bar.update()
