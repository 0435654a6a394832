"""`hicon entails`."""

import json
import sys
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

import typer
from tqdm import tqdm

from ..entailing import check_pair, entails_many
from ..errors import HiconError
from ..inference.proving.prover import DEFAULT_MIN_SCORE
from ..inference.proving.verdict import Verdict
from ..pair_files import Pair, read_pairs
from .annotate import PROGRESS_DELAY
from .formats import as_one_line, plain
from .options import GraphFolder, Learned, Model, OnlyGraph, Rules, Terms, load_pipeline


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"


def entails(
    premise: Annotated[str | None, typer.Argument(help="What is given.")] = None,
    hypothesis: Annotated[str | None, typer.Argument(help="What may follow from it.")] = None,
    pairs: Annotated[
        str | None,
        typer.Option(
            metavar="FILE",
            help="CSV, TSV or JSONL with premise and hypothesis; - is standard input.",
        ),
    ] = None,
    output_format: Annotated[Format, typer.Option("--format")] = Format.table,
    min_score: Annotated[
        float, typer.Option(min=0, max=1, help="The least score that counts as entailment.")
    ] = DEFAULT_MIN_SCORE,
    model: Model = "en_hicon",
    terms: Terms = None,
    hypernyms: Learned = None,
    graph: GraphFolder = None,
    only_graph: OnlyGraph = False,
    rules: Rules = None,
) -> None:
    """Say whether the hypothesis follows from the premise, and why.

    Example: hicon entails "Ann bought a poodle." "Ann has a dog."
    """
    asked = _asked(premise, hypothesis, pairs)
    for pair in asked:
        check_pair(pair[1:], pair.id or "the pair")
    nlp = load_pipeline(
        model, terms=terms, hypernyms=hypernyms, graph=graph, only_graph=only_graph, rules=rules
    )
    verdicts = entails_many(nlp, (pair[1:] for pair in asked), min_score=min_score)
    write = _jsonl if output_format == Format.jsonl else _table
    # A bar among the results on one screen would garble them.
    hidden = True if sys.stdout.isatty() else None
    counted = tqdm(asked, unit="pair", delay=PROGRESS_DELAY, disable=hidden)
    for pair, verdict in zip(counted, verdicts, strict=True):
        sys.stdout.buffer.write("".join(write(pair, verdict)).encode(errors="replace"))
    sys.stdout.flush()


def _asked(premise: str | None, hypothesis: str | None, file: str | None) -> list[Pair]:
    if file is not None and premise is None:
        return read_pairs(file)
    if file is None and premise and hypothesis and premise.strip() and hypothesis.strip():
        return [Pair("", premise, hypothesis)]
    raise HiconError("give a premise and a hypothesis, each in quotes, or else --pairs FILE.")


def _jsonl(pair: Pair, verdict: Verdict) -> Iterator[str]:
    record = {name: value for name, value in pair._asdict().items() if value}
    yield as_one_line(json.dumps(record | verdict.to_dict(), ensure_ascii=False)) + "\n"


def _table(pair: Pair, verdict: Verdict) -> Iterator[str]:
    if pair.id:
        yield f"# {plain(pair.id)}\n{plain(pair.premise)}\n{plain(pair.hypothesis)}\n"
    yield f"{verdict.label} {verdict.score:.2f}\n"
    yield from (f"  {plain(step)}\n" for step in verdict.steps)
    if pair.id:
        yield "\n"
