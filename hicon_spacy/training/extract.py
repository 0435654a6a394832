"""Running the network over a corpus, to write its events as shards."""

from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path

from spacy.language import Language

from ..graph.shards import write_shard
from ..reading import frames
from .assemble import assemble
from .shards import digest_of, run_shards

SHARD_BLOCKS = 1500


def extract_events(
    blocks: Iterable[str], network: Path, taxonomy: Path, output: Path, *, workers: int
) -> None:
    # The rules that read a sentence decide a shard's content as much as the weights do.
    code = Path(frames.__file__).parent.rglob("*.py")
    key = digest_of([taxonomy, *sorted(network.glob("*/model")), *sorted(code)])
    job = partial(_extract_shard, network, taxonomy)
    run_shards(
        job,
        blocks,
        output,
        size=SHARD_BLOCKS,
        suffix=".parquet",
        key=key,
        workers=workers,
    )


@cache
def _reader(network: Path, taxonomy: Path) -> Language:
    nlp = assemble(network, taxonomy=taxonomy)
    nlp.disable_pipe("c2s_simplifier")
    return nlp


def _extract_shard(network: Path, taxonomy: Path, blocks: list[str], path: Path) -> None:
    write_shard(_reader(network, taxonomy).pipe(blocks), path)
