"""Status on UDS-IH2 and on verb veridicality, as `doc._.events` gives it."""

import csv
import json
from collections.abc import Iterator
from os.path import commonprefix
from pathlib import Path
from statistics import mean

from spacy.language import Language
from spacy.tokens import Doc, Token

from ..reading.events import Status
from ..reading.status import ASSERTED, NEGATED, UNCERTAIN
from .metrics import label_score, macro_f1

LEAST_FACTUAL = 1
VERIDICAL = 2 / 3
COPULAS = ("be",)
PREDICATIVES = ("acomp", "attr", "prep", "advmod", "npadvmod", "oprd")


def uds_scores(nlp: Language, path: Path) -> dict[str, float]:
    """Asserted (a score above 1) against the rest. A target with no event is not asserted."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf8").splitlines()]
    pairs = []
    for row, doc in zip(rows, nlp.pipe(row["text"] for row in rows), strict=True):
        statuses, words = _statuses(doc), row["text"].split(" ")
        for target in row["targets"]:
            start = sum(len(word) + 1 for word in words[: target["span1"][0]])
            token = next(token for token in doc if token.idx + len(token) > start)
            status = statuses.get(token.i) or statuses.get(_copula(token).i)
            pairs.append((target["label"] > LEAST_FACTUAL, status == ASSERTED))
    asserted = label_score(pairs, True)
    return {
        "macro_f1": macro_f1(pairs, (True, False)),
        "precision": asserted.precision,
        "recall": asserted.recall,
        "count": len(pairs),
    }


def veridicality_scores(nlp: Language, path: Path) -> dict[str, float]:
    """Three values, on plain and negated sentences. A complement with no event is uncertain."""
    items = list(_veridicality_items(path))
    pairs = []
    for (_, row, gold), doc in zip(items, nlp.pipe(item[0] for item in items), strict=True):
        verb = _complement(doc, row)
        pairs.append((gold, _statuses(doc)[verb.i] if verb is not None else UNCERTAIN))
    return {"macro_f1": macro_f1(pairs, (ASSERTED, NEGATED, UNCERTAIN)), "count": len(pairs)}


def _statuses(doc: Doc) -> dict[int, Status]:
    return {event.predicate.i: event.status for event in doc._.events}


def _copula(token: Token) -> Token:
    """ "is" for "happy", "nurse" or "town" in "is happy", "is a nurse" and "is in town"."""
    top = token
    while top.dep_ in ("conj", "pobj"):
        top = top.head
    return top.head if top.dep_ in PREDICATIVES and top.head.lemma_ in COPULAS else token


def _veridicality_items(path: Path) -> Iterator[tuple[str, dict[str, str], Status]]:
    with path.open(encoding="utf8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            for text, ratings in [("sentence", "pos"), ("neg_sentence", "neg")]:
                rating = mean(map(float, row[f"turker_{ratings}_ratings"].split(",")))
                is_sure = abs(rating) >= VERIDICAL
                yield (
                    row[text],
                    row,
                    (ASSERTED if rating > 0 else NEGATED) if is_sure else UNCERTAIN,
                )


def _complement(doc: Doc, row: dict[str, str]) -> Token | None:
    """The set marks no token. Its verb stands where the two sentences part, or soon after."""
    start = len(commonprefix([row["sentence"], row["neg_sentence"]]))
    forms = [token for token in doc if row["verb"] in (token.lemma_.lower(), token.lower_)]
    later = [token for token in doc if token.idx + len(token) >= start]
    candidates = [token for token in forms if token in later] or forms
    governor = next(iter(candidates or (t for t in later if t.pos_ == "VERB")), None)
    if governor is None:
        return None
    predicates = (event.predicate for event in doc._.events)
    verbs = [verb for verb in predicates if verb.i > governor.i and verb.tag_.startswith("VB")]
    own = [verb for verb in verbs if verb.head == governor and verb.dep_ in ("ccomp", "xcomp")]
    return next(iter(own or verbs), None)
