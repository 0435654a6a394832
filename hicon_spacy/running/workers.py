"""Running a stream of tasks in other processes, a few at a time."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from threading import Thread
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from ..errors import HiconError
from .process import may_fork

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
    job: Callable[[Any], Any], tasks: Iterable[tuple[Key, Any]], workers: int, *, fork: bool = False
) -> Iterator[tuple[Key, Any]]:
    """Each task's key and result, in the order of the tasks.

    A forked worker starts at once, and shares the job's memory.
    """
    context = multiprocessing.get_context("fork" if fork else "spawn")
    # As bytes, a worker takes the job at once, and the next can start while it loads.
    # In a list, it can let go of them.
    parcel = [job if fork else pickle.dumps(job, pickle.HIGHEST_PROTOCOL)]
    pool = ProcessPoolExecutor(workers, context, initializer=_start, initargs=(parcel,))
    try:
        for key, future in finished(
            tasks,
            lambda task: _submitted(pool, task),
            lambda futures: futures[:1],
            lambda: TASKS_A_WORKER * workers,
        ):
            yield key, future.result()
    except BrokenProcessPool as error:
        raise HiconError(
            "A process ended abruptly, perhaps for lack of memory. Run this again with fewer "
            "processes. In a script, call it under `if __name__ == '__main__':`."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def in_order(
    job: Callable[[Any], Any], tasks: Iterable[tuple[Key, Any]], n_process: int
) -> Iterator[tuple[Key, Any]]:
    """Like `in_processes`, but here if one process is asked for, or there is only one task."""
    if not (isinstance(n_process, int) and n_process > 0):
        raise HiconError(f"n_process must be 1 or more, not {n_process!r}.")
    rest = iter(tasks)
    first = list(islice(rest, 2)) if n_process > 1 else []
    if len(first) > 1:
        return in_processes(job, chain(first, rest), n_process, fork=may_fork())
    return ((key, job(task)) for key, task in chain(first, rest))


def _submitted(pool: ProcessPoolExecutor, task: Any) -> Any:
    """A worker inherits the mask, so that Ctrl-C gives no traceback while Python starts."""
    if not hasattr(signal, "pthread_sigmask"):
        return pool.submit(_run, task)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        return pool.submit(_run, task)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(parcel: list[Any]) -> None:
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is in a background job
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # no traceback from each worker
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    # The first for libraries that the worker has yet to load, the second for the rest.
    os.environ["OMP_NUM_THREADS"] = "1"
    threadpool_limits(1)
    if torch := sys.modules.get("torch"):
        torch.set_num_threads(1)  # its other threads do not survive a fork
    Thread(target=_end_with_parent, daemon=True).start()
    job = parcel.pop()
    _job.append(pickle.loads(job) if isinstance(job, bytes) else job)
    gc.freeze()  # or the collector would search the pipeline, and so copy the pages that it shares


def _end_with_parent() -> None:
    """The workers of a killed pool would wait for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: Any) -> Any:
    return _job[0](task)
