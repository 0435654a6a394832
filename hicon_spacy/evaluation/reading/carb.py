"""Open information extraction on CaRB (Bhardwaj et al. 2019): word overlap of tuples."""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from operator import itemgetter
from pathlib import Path

from spacy.language import Language

from ...errors import HiconError
from ...words import word_set
from .carb_peers import read_peer
from .tuples import Extraction, extractions

BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
NOT_IN_KEY = re.compile("|".join([*BRACKETS, f"[ {re.escape(string.punctuation)}]"]))
CONTEXT_MARK = "C: "
FORMS_OF_BE = word_set("be is am are was were been being")
REPORTING = ("said", "told", "added", "adds", "says")

Gold = dict[str, list[Extraction]]  # by sentence key
Match = tuple[float, float]  # precision, recall
NO_MATCH = (0.0, 0.0)


def carb_scores(nlp: Language, sentences_path: Path, gold_path: Path) -> dict[str, float]:
    """Precision, recall and F1 at the best confidence, and the area under their curve."""
    lines = sentences_path.read_text(encoding="utf8").splitlines()
    docs = zip(lines, nlp.pipe(lines), strict=True)
    found = ((line, extraction) for line, doc in docs for extraction in extractions(doc))
    return score(found, read_gold(gold_path))


def peer_scores(outputs: Mapping[str, Path], gold_path: Path) -> dict[str, dict[str, float]]:
    """The same figures for CaRB's stored outputs of OpenIE4, OpenIE5, ClausIE and PropS."""
    gold = read_gold(gold_path)
    return {name: score(read_peer(name, path), gold) for name, path in outputs.items()}


def read_gold(path: Path) -> Gold:
    gold: Gold = defaultdict(list)
    for line in path.read_text(encoding="utf8").splitlines():
        sentence, *fields = line.strip().split("\t")
        if fields:
            args = tuple(arg for arg in fields[1:] if CONTEXT_MARK not in arg)
            gold[sentence_key(sentence)].append(Extraction(fields[0], args))
    if not gold:
        raise HiconError(f"{path}: no lines of a sentence, a relation and arguments, with tabs.")
    return dict(gold)


def sentence_key(sentence: str) -> str:
    return NOT_IN_KEY.sub("", sentence)


def score(found: Iterable[tuple[str, Extraction]], gold: Gold) -> dict[str, float]:
    """`found` pairs each tuple with its sentence. Sentences without gold are left out."""
    predicted = defaultdict(list)
    for sentence, extraction in found:
        if (key := sentence_key(sentence)) in gold:
            predicted[key].append(extraction)
    steps = [step for key, own in predicted.items() for step in _steps(gold[key], own)]
    curve = list(_curve(steps, sum(map(len, gold.values()))))
    precision, recall = max(curve, key=_f1, default=NO_MATCH)
    area = sum((p + q) / 2 * (s - r) for (p, r), (q, s) in pairwise([(1.0, 0.0), *curve]))
    return {"precision": precision, "recall": recall, "f1": _f1((precision, recall)), "auc": area}


def match(gold: Extraction, predicted: Extraction) -> Match:
    """Of the speaker and the words spoken, either may come first."""
    wanted, given = _slots(gold), _slots(predicted)
    orders = [given]
    if any(verb in gold.relation for verb in REPORTING):
        orders.append([given[0], *reversed(given[1:])])
    return max(_overlap(wanted, order) for order in orders)


def _slots(extraction: Extraction) -> list[Counter[str]]:
    """The words of the relation, of the first argument, and of all the others together."""
    relation, args, _ = extraction
    texts = [relation, *args[:1], *([" ".join(args[1:])] if args[1:] else [])]
    return [Counter(text.split()) for text in texts]


def _overlap(wanted: list[Counter[str]], given: list[Counter[str]]) -> Match:
    if len(given) < len(wanted):
        return NO_MATCH
    given = given[: len(wanted)]
    shared = [(own & other).total() for own, other in zip(wanted, given, strict=True)]
    shared[0] += given[0]["be"] > wanted[0]["be"] and not FORMS_OF_BE.isdisjoint(wanted[0])
    if not shared[0]:
        return NO_MATCH
    words = sum(shared)
    return words / sum(map(Counter.total, given)), words / sum(map(Counter.total, wanted))


def _steps(gold: list[Extraction], own: list[Extraction]) -> Iterator[tuple[float, ...]]:
    """Each confidence in a sentence, and what it adds to the tuples, precisions and recalls."""
    table = [[match(wanted, given) for given in own] for wanted in gold]
    before = (0.0, 0.0, 0.0)
    for least in sorted({given.confidence for given in own}, reverse=True):
        kept = [i for i, given in enumerate(own) if given.confidence >= least]
        precision = _paired_off([[row[i][0] for i in kept] for row in table])
        after = (len(kept), precision, sum(max(row[i][1] for i in kept) for row in table))
        yield least, *(new - old for new, old in zip(after, before, strict=True))
        before = after


def _paired_off(table: Sequence[Sequence[float]]) -> float:
    """The sum of the cells taken greedily, one at most from each row and column."""
    cells = sorted((-cell, i, j) for i, row in enumerate(table) for j, cell in enumerate(row))
    rows, columns, total = set(), set(), 0.0
    for _, i, j in cells:
        if i not in rows and j not in columns:
            rows.add(i)
            columns.add(j)
            total += table[i][j]
    return total


def _curve(steps: list[tuple[float, ...]], gold_count: int) -> Iterator[Match]:
    """Precision and recall as the threshold falls."""
    count = precision = recall = 0.0
    for _, group in groupby(sorted(steps, reverse=True), key=itemgetter(0)):
        for _, tuples, more_precision, more_recall in group:
            count += tuples
            precision += more_precision
            recall += more_recall
        yield precision / count, recall / gold_count


def _f1(point: Match) -> float:
    precision, recall = point
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0
