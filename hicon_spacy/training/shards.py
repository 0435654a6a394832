"""Running one job over many shards of text, in parallel, keeping finished shards."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from spacy.util import minibatch
from tqdm import tqdm

from ..running.workers import in_processes

Job = Callable[[list[str], Path], None]
Task = tuple[list[str], Path]


def run_shards(
    job: Job, texts: Iterable[str], folder: Path, *, size: int, suffix: str, key: str, workers: int
) -> None:
    """Leave in `folder` exactly the shards of `texts`, running `job` for those it lacks.

    A shard is named for its texts and for `key`, which stands for whatever else decides
    its content, so a stopped run resumes and a changed one reuses nothing stale.
    """
    folder.mkdir(parents=True, exist_ok=True)
    stale = set(folder.glob(f"{'[0-9]' * 5}-*{suffix}"))

    def missing() -> Iterator[tuple[Path, Task]]:
        for number, shard in enumerate(minibatch(texts, size)):
            digest = hashlib.sha256("\0".join([key, *shard]).encode()).hexdigest()[:12]
            path = folder / f"{number:05}-{digest}{suffix}"
            stale.discard(path)
            if not path.exists():
                yield path, (shard, path)

    for _ in tqdm(in_processes(partial(_run, job), missing(), workers), unit="shard"):
        pass
    for path in stale:
        path.unlink()


def _run(job: Job, task: Task) -> None:
    job(*task)


def digest_of(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
