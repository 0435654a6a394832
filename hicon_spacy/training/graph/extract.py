"""Running the network over a corpus, to write its events as shards."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from ...building.events import EventReader, Passage
from ...graph.shards import shard_of
from ...reading import frames
from ...storage.files import written_whole
from ..assemble import assemble
from ..shards import digest_of, run_shards

SHARD_BLOCKS = 1500


def extract_events(
    blocks: Iterable[str], network: Path, taxonomy: Path, output: Path, *, workers: int
) -> None:
    # The rules that read a sentence decide a shard's content as much as the weights do.
    code = Path(frames.__file__).parent.rglob("*.py")
    key = digest_of([taxonomy, *sorted(network.glob("*/model")), *sorted(code)])
    job = partial(_extract_shard, EventReader.of(assemble(network, taxonomy=taxonomy), shard_of))
    run_shards(job, blocks, output, size=SHARD_BLOCKS, suffix=".parquet", key=key, workers=workers)


def _extract_shard(read: EventReader, blocks: list[str], path: Path) -> None:
    with written_whole(path) as scratch:
        scratch.write_bytes(read([Passage(block, []) for block in blocks]))
