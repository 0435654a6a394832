"""The comparisons with peers. Each gives its rows, and every run's figures."""

import random
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from ...training.nli import Pair
from . import probes, texts
from .bench import COMMANDS, Bench
from .probes import Figures
from .rows import Row, row

TOKENS, COMMAND_TOKENS, PARALLEL_TOKENS = 60_000, 100_000, 500_000
SENTENCES, PAIRS, PREMISES, HYPOTHESES, PEER_PAIRS = 300, 1_000, 1_000, 100, 400


class Result(NamedTuple):
    rows: list[Row]
    runs: dict[str, list[Figures]]


def posts(bench: Bench) -> Result:
    return _piped(bench, "short posts", texts.posts(bench.assets, bench.scaled(TOKENS)))


def news(bench: Bench) -> Result:
    return _piped(bench, "news", texts.news(bench.assets, bench.scaled(TOKENS)))


def documents(bench: Bench) -> Result:
    return _piped(bench, "long documents", texts.speeches(bench.speeches, bench.scaled(TOKENS)))


def sentence(bench: Bench) -> Result:
    sentences = texts.news_sentences(bench.assets, probes.WARM_UP + bench.scaled(SENTENCES))
    ours, theirs = _both(bench, probes.latency, sentences=sentences)
    rows = [
        row(f"nlp(sentence), {key}", "ms", column(ours, key), column(theirs, key), bench.peer)
        for key in ("mean", "median")
    ]
    return Result(rows, {"ours": ours, "peer": theirs})


def pairs(bench: Bench) -> Result:
    chosen = texts.new_pairs(bench.assets)[: bench.scaled(PAIRS)]
    return _judged(bench, f"{len(chosen):,} pairs of new sentences", chosen)


def crossed(bench: Bench) -> Result:
    first, second = zip(*texts.new_pairs(bench.assets), strict=True)
    premises, hypotheses = first[: bench.scaled(PREMISES)], _sample(list(second), HYPOTHESES)
    name = f"{len(premises):,} premises by {len(hypotheses)} hypotheses"
    return _judged(bench, name, list(product(premises, hypotheses)))


def commands(bench: Bench) -> Result:
    """A command is excused only the time that a bare process takes to start and load."""
    articles = texts.news(bench.assets, bench.scaled(COMMAND_TOKENS))
    bare, *others = bench.alternate(
        partial(bench.bare, articles), *(partial(bench.command, n, articles) for n in COMMANDS)
    )
    runs, rows = dict(zip(COMMANDS, others, strict=True)), []
    theirs = [run["tokens"] / (run["seconds"] - run["reading_seconds"]) for run in bare]
    for name, own in runs.items():
        ours = [
            base["tokens"] / (run["working_seconds"] - base["start_up"])
            for run, base in zip(own, bare, strict=True)
        ]
        part = ", to its last shard" if name == "graph build" else ""
        rows.append(row(f"hicon {name}{part}", "tokens/s", ours, theirs, "bare nlp.pipe"))
    rows += [row(f"peak memory, {n}", "MB", column(own, "peak_mb")) for n, own in runs.items()]
    return Result(rows, {"bare": bare, **runs})


def processes(bench: Bench) -> Result:
    """By the wall clock, with all of the start-up."""
    tokens = bench.scaled(PARALLEL_TOKENS)
    annotate = partial(bench.command, "annotate", texts.corpus(bench.assets, tokens), "--n-process")
    two, one = bench.alternate(partial(annotate, "2"), partial(annotate, "1"))
    name, seconds = f"annotate, {tokens:,} tokens", partial(column, key="seconds")
    rows = [
        row(f"two processes, {name}", "s", seconds(two), seconds(one), "one process"),
        row(f"peak memory, {name}", "MB", column(one, "peak_mb")),
    ]
    return Result(rows, {"two": two, "one": one})


def load(bench: Bench) -> Result:
    ours, theirs = _both(bench, probes.load, sentence=texts.news_sentences(bench.assets, 10)[0])
    name = "spacy.load (torch is imported)" if ours[0]["has_torch"] else "spacy.load"
    rows = [
        row(label, "s", column(ours, key), column(theirs, key), bench.peer)
        for key, label in (("seconds", name), ("with_sentence", f"{name}, and one sentence"))
    ]
    return Result(rows, {"ours": ours, "peer": theirs})


def components(bench: Bench) -> Result:
    articles = texts.news(bench.assets, bench.scaled(TOKENS))
    [runs] = bench.alternate(
        partial(bench.probe, probes.components, model=bench.model, texts=articles)
    )
    names = [name for name in runs[0] if name != "processor_seconds"]
    shares = [{n: 100 * run[n] / sum(run[own] for own in names) for n in names} for run in runs]
    return Result([row(f"time in {n}", "%", column(shares, n)) for n in names], {"ours": runs})


def column(runs: list[Figures], key: str) -> list[float]:
    return [run[key] for run in runs]


def _both(bench: Bench, probe: Callable[..., Figures], **arguments: Any) -> list[list[Figures]]:
    run = partial(bench.probe, probe, **arguments)
    return bench.alternate(
        partial(run, model=bench.model, is_ours=True), partial(run, model=bench.peer, is_ours=False)
    )


def _piped(bench: Bench, kind: str, chosen: list[str]) -> Result:
    ours, theirs = _both(bench, probes.pipe, texts=chosen)
    # The tokenizers differ a little, so both are credited with the peer's count.
    tokens = theirs[0]["tokens"]
    rates = [[tokens / run["seconds"] for run in runs] for runs in (ours, theirs)]
    found = row(f"nlp.pipe, {kind}, {tokens:,} tokens", "tokens/s", rates[0], rates[1], bench.peer)
    return Result([found], {"ours": ours, "peer": theirs})


def _judged(bench: Bench, kind: str, chosen: list[Pair]) -> Result:
    judges = [partial(bench.probe, probes.entails, model=bench.model, pairs=chosen)]
    if bench.nli:
        sample = _sample(chosen, bench.scaled(PEER_PAIRS))
        judges.append(partial(bench.probe, probes.cross_encoder, model=bench.nli, pairs=sample))
    runs = dict(zip(("ours", "peer"), bench.alternate(*judges), strict=False))
    rates = {side: [run["pairs"] / run["seconds"] for run in own] for side, own in runs.items()}
    name, theirs = f"entails_many, {kind}", rates.get("peer", [])
    return Result([row(name, "pairs/s", rates["ours"], theirs, bench.nli or "")], runs)


def _sample(items: list[Any], size: int) -> list[Any]:
    return random.Random(0).sample(items, min(size, len(items)))
