"""The labelled pairs of predicates that the scorer learns from."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from spacy.language import Language

from ...evaluation.pairs.predicates import read_items
from ...graph.labels import Verdicts
from ...graph.scoring.evidence import GRAPH_COLUMNS, TABLE_COLUMNS
from ...graph.scoring.model import EDGES
from ...graph.scoring.spelling import Pair, X, Y, spelled_templates
from ...graph.store import EXCLUDES, Graph, read_template
from ...graph.word_relations import MORE_GENERAL, SYNONYM, VERB, WordRelations
from ...inference.rephrasing.rephraser import alignments
from ...inference.rephrasing.statement import read_statements
from .table import UNLISTED, Entry, table_pairs, turned, unlisted_pairs

TABLE, TEACHER, WORDNET, DIRECTIONAL = "table", "teacher", "wordnet", "directional"
BENCHMARKS = {
    "levy-holt-dev.tsv": "levy_holt",
    "levy-holt-directional-dev.tsv": DIRECTIONAL,
    "sherliic-train.tsv": "sherliic",
    "sherliic-dev.tsv": "sherliic",
}
# Mostly, a pair is shown without the evidence that was made from its own label.
HIDDEN_SHARE = 0.75
# The least shares of its words for a step from WordNet, its chance, and how many are drawn.
SOLE_SENSE, MAIN_SENSE, SURE_STEP, WORDNET_STEPS = 0.9, 0.5, 0.92, 3000


class Example(NamedTuple):
    pair: Pair
    chance: float
    source: str
    hidden: Sequence[int] = ()  # columns of the evidence


def from_table(entries: list[Entry]) -> Iterator[Example]:
    draw = random.Random(0)
    chances = dict.fromkeys(unlisted_pairs(entries), UNLISTED) | table_pairs(entries)
    for pair, chance in chances.items():
        yield Example(pair, chance, TABLE, TABLE_COLUMNS * (draw.random() < HIDDEN_SHARE))


def from_wordnet(relations: WordRelations) -> Iterator[Example]:
    """The other sources have few rare verbs, for which WordNet's one sense can be trusted."""
    draw = random.Random(0)
    steps = [
        (verb, own)
        for verb in relations.words
        for own in relations.related(verb, VERB, SYNONYM, MORE_GENERAL)
        if own.share >= SOLE_SENSE and own.other_share >= MAIN_SENSE and verb.isalpha()
    ]
    for verb, other in draw.sample(steps, min(len(steps), WORDNET_STEPS)):
        premise, hypothesis, stranger = (
            f"{X} {word} {Y}" for word in (verb, other.word, draw.choice(steps)[1].word)
        )
        yield Example((premise, hypothesis), SURE_STEP, WORDNET)
        wrong = [(premise, stranger), (premise, turned(hypothesis))]
        wrong += [(hypothesis, premise)] * (other.relation == MORE_GENERAL)
        yield Example(draw.choice(wrong), UNLISTED, WORDNET)


def from_teacher(rows: Iterable[tuple[str, str, float]]) -> Iterator[Example]:
    return (Example((premise, hypothesis), chance, TEACHER) for premise, hypothesis, chance in rows)


def from_verdicts(verdicts: Verdicts, graph: Graph) -> Iterator[Example]:
    """The verdicts on one edge under several concepts are pooled."""
    counts: dict[Pair, list[int]] = defaultdict(lambda: [0, 0])
    for edge, verdict in verdicts.items():
        name, *_, hypothesis = edge.split(" > ")
        if (frame := graph.frames[name]) is None:
            continue
        if pair := spelled_templates(read_template(frame.template), read_template(hypothesis)):
            counts[pair][0] += verdict.examples
            counts[pair][1] += verdict.held * (verdict.relation != EXCLUDES)
    for pair, (examples, held) in counts.items():
        yield Example(pair, held / max(examples, 1), EDGES, GRAPH_COLUMNS)


def from_benchmarks(nlp: Language, assets: Path) -> Iterator[Example]:
    """The sentences are read as any others would be."""
    items = [(name, own) for file, name in BENCHMARKS.items() for own in read_items(assets / file)]
    texts = sorted({text for _, item in items for text in (item.premise, item.hypothesis)})
    readings = dict(zip(texts, map(read_statements, nlp.pipe(texts)), strict=True))
    for name, item in items:
        for found in alignments(readings[item.premise], readings[item.hypothesis]):
            yield Example((found.premise, found.hypothesis), float(item.holds), name)
