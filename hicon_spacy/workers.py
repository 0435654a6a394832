"""Running a stream of tasks in other processes, a few at a time."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from threading import Thread
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from .errors import HiconError

Key = TypeVar("Key")
TASKS_A_WORKER = 2
# In a worker, what it does with each task. It is sent once, as it may hold a whole pipeline.
_job: list[Callable[[Any], Any]] = []


def finished(
    tasks: Iterable[tuple[Key, Any]],
    start: Callable[[Any], Any],
    await_some: Callable[[list[Any]], Iterable[Any]],
    most: Callable[[], int],
) -> Iterator[tuple[Key, Any]]:
    """Each task's key and future, once it is done. At most `most()` are under way."""
    waiting, running = iter(tasks), dict[Any, Key]()
    while True:
        room = max(most() - len(running), 0)
        running |= {start(task): key for key, task in islice(waiting, room)}
        if not running:
            return
        yield from ((running.pop(future), future) for future in await_some(list(running)))


def in_processes(
    job: Callable[[Any], Any], tasks: Iterable[tuple[Key, Any]], workers: int
) -> Iterator[tuple[Key, Any]]:
    """Each task's key and result, in any order."""
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, context, initializer=_start, initargs=(job,))
    try:
        for key, future in finished(
            tasks,
            lambda task: pool.submit(_run, task),
            lambda futures: wait(futures, return_when=FIRST_COMPLETED).done,
            lambda: TASKS_A_WORKER * workers,
        ):
            yield key, future.result()
    except BrokenProcessPool as error:
        raise HiconError(
            "A worker ended abruptly, perhaps for lack of memory. Run this again to go on, with "
            "fewer workers. In a script, call it under `if __name__ == '__main__':`."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(job: Callable[[Any], Any]) -> None:
    _job.append(job)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # no traceback from each worker
    # The first for libraries that the worker has yet to load, the second for the rest.
    os.environ["OMP_NUM_THREADS"] = "1"
    threadpool_limits(1)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """The workers of a killed pool would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: Any) -> Any:
    return _job[0](task)
