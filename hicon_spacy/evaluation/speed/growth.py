"""Whether time grows linearly and memory stays flat: one long run, against one a tenth as long."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import srsly

from . import probes, texts
from .bench import Bench
from .cases import Result
from .probes import Figures
from .rows import row

TOKENS, REQUESTS, TIMES = 10_000_000, 100_000, 10
REQUEST_WORDS, PAIR_EVERY = 12, 4


def of_command(name: str, bench: Bench) -> Result:
    """Start-up is taken off, since it would hide a slowing down. All else counts."""
    tokens, start_up = bench.scaled(TOKENS), bench.bare([])["start_up"]
    blocks = list(texts.with_new_words(texts.corpus(bench.assets, tokens), bench.new_words))
    tokens_in = [
        round(texts.TOKENS_A_WORD * sum(len(block.split()) for block in own))
        for own in (blocks[::TIMES], blocks)
    ]
    # The genres run out at different points, so the start of the corpus is no fair sample.
    short, long = bench.command(name, blocks[::TIMES]), bench.command(name, blocks)
    for run, size in zip((short, long), tokens_in, strict=True):
        run |= {"size": size, "rate": size / (run["seconds"] - start_up)}
    return _result(bench, name, "tokens", short, long)


def of_server(bench: Bench) -> Result:
    count = bench.scaled(REQUESTS)
    blocks = texts.corpus(bench.assets, TOKENS)
    starts = [" ".join(line.split()[:REQUEST_WORDS]) for b in blocks for line in b.splitlines()]
    sentences = list(texts.with_new_words(islice(cycle(starts), count), bench.new_words))
    short, long = _served(bench, sentences[::TIMES]), _served(bench, sentences)
    return _result(bench, "serve", "requests", short, long)


def _served(bench: Bench, sentences: list[str]) -> Figures:
    with TemporaryDirectory() as scratch:
        srsly.write_jsonl(requests := Path(scratch, "requests.jsonl"), _requests(sentences))
        run = bench.probe(probes.serve, model=bench.model, requests=str(requests))
    return run | {"size": len(sentences), "rate": len(sentences) / run["seconds"]}


def _requests(sentences: list[str]) -> Iterator[tuple[str, dict[str, str]]]:
    for i, sentence in enumerate(sentences):
        if i % PAIR_EVERY:
            yield "/api/annotate", {"text": sentence}
        else:
            yield "/api/entails", {"premise": sentence, "hypothesis": sentences[i - 1]}


def _result(bench: Bench, name: str, unit: str, short: Figures, long: Figures) -> Result:
    name = f"{name}, {long['size']:,} {unit}, new words {bench.new_words:.0%}"
    peer = f"{short['size']:,} {unit}"
    rows = [
        row(name, f"{unit}/s", [long["rate"]], [short["rate"]], peer),
        row(f"peak memory, {name}", "MB", [long["peak_mb"]], [short["peak_mb"]], peer),
    ]
    return Result(rows, {"short": [short], "long": [long]})
