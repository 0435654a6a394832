"""Reading shards on a Ray cluster. Text and shards travel through Ray, not through files."""

import os
import socket
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from ..errors import HiconError, import_extra
from ..running.workers import TASKS_A_WORKER, finished
from .events import EventReader, Passage

RETRIES, CONNECT_SECONDS = 5, 10
# In a worker, the reader of the latest build, which takes seconds to load.
_readers: dict[str, EventReader] = {}


@contextmanager
def connected(address: str) -> Iterator[Any]:
    """A connection that the caller has made is used, and left open."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    ray = import_extra("ray", "cluster")
    if ray.is_initialized():
        yield ray
        return
    if address in ("", "local"):  # Ray would start a cluster of its own
        raise HiconError("Give the address of a running Ray cluster: HOST:PORT, or auto.")
    try:
        host, _, port = address.removeprefix("ray://").rpartition(":")
        if port.isdigit() and host:  # Ray itself would go on trying for many minutes
            socket.create_connection((host.strip("[]"), int(port)), CONNECT_SECONDS).close()
        ray.init(address=address, logging_level="error", log_to_driver=False)
    except (ImportError, OSError, OverflowError, RuntimeError, ValueError) as error:
        raise HiconError(f"Cannot use a Ray cluster at {address}: {error}") from error
    try:
        yield ray
    finally:
        ray.shutdown()


def on_cluster(
    ray: Any, reader: EventReader, tasks: Iterable[tuple[Path, list[Passage]]]
) -> Iterator[tuple[Path, bytes]]:
    """Ray runs a task again if its worker or its node dies."""
    remote, build, stored = ray.remote(max_retries=RETRIES)(_read), uuid4().hex, ray.put(reader)
    try:
        for path, result in finished(
            tasks,
            # Inside a list, the reader is fetched only by a worker that lacks it.
            lambda passages: remote.remote(build, [stored], passages),
            lambda results: ray.wait(results)[0],
            lambda: TASKS_A_WORKER * int(ray.cluster_resources().get("CPU", 0)) or 1,
        ):
            yield path, ray.get(result)
    except ray.exceptions.RayError as error:
        raise HiconError(
            "The cluster failed. Check that each node has this release of en_hicon, and run this "
            f"again to go on. Ray says: {str(error).strip().splitlines()[-1]}"
        ) from error


def _read(build: str, stored: list[Any], passages: list[Passage]) -> bytes:
    if build not in _readers:
        _readers.clear()
        _readers[build] = import_extra("ray", "cluster").get(stored[0])
    return _readers[build](passages)
