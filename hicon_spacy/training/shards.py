"""Running one job over many shards of text, in parallel, keeping finished shards."""

import hashlib
import multiprocessing
import os
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor, as_completed
from itertools import islice
from pathlib import Path

from threadpoolctl import threadpool_limits
from tqdm import tqdm

Job = Callable[[list[str], Path], None]


def run_shards(
    job: Job, texts: Iterable[str], folder: Path, *, size: int, suffix: str, key: str, workers: int
) -> None:
    """Leave in `folder` exactly the shards of `texts`, running `job` for those it lacks.

    A shard is named for its texts and for `key`, which stands for whatever else decides
    its content, so a stopped run resumes and a changed one reuses nothing stale.
    """
    shards: dict[Path, list[str]] = {}
    remaining = iter(texts)
    while shard := list(islice(remaining, size)):
        digest = hashlib.sha256("\0".join([key, *shard]).encode()).hexdigest()[:12]
        shards[folder / f"{len(shards):05}-{digest}{suffix}"] = shard
    for stale in set(folder.glob(f"{'[0-9]' * 5}-*{suffix}")) - set(shards):
        stale.unlink()
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(workers, context, initializer=_use_one_thread)
    try:
        jobs = [pool.submit(job, shards[path], path) for path in shards if not path.exists()]
        for done in tqdm(as_completed(jobs), total=len(jobs), unit="shard"):
            done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def digest_of(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _use_one_thread() -> None:
    # The first for libraries that the worker has yet to load, the second for the rest.
    os.environ["OMP_NUM_THREADS"] = "1"
    threadpool_limits(1)
