"""Status on UDS-IH2 and on verb veridicality, as `doc._.events` gives it.

The raters of both sets mostly believe a speaker. So each figure by `status` has a second beside it,
named "claimed_...", which takes claims at their word: `claimed` where it is set, else `status`.
"""

import csv
import json
from collections.abc import Iterator
from os.path import commonprefix
from pathlib import Path
from statistics import mean

from spacy.language import Language
from spacy.tokens import Doc, Token

from ...reading.events import Event, Status
from ...reading.status.cues import lemma_of
from ...reading.status.reader import ASSERTED, NEGATED, UNCERTAIN
from ..metrics import label_score, macro_f1

LEAST_FACTUAL = 1
VERIDICAL = 2 / 3
PREFIXES = ("", "claimed_")
COPULAS = ("be",)
PREDICATIVES = ("acomp", "attr", "prep", "advmod", "npadvmod", "oprd")


def uds_scores(nlp: Language, path: Path) -> dict[str, float]:
    """Asserted (a score above 1) against the rest. A target with no event is not asserted."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf8").splitlines()]
    found = []
    for row, doc in zip(rows, nlp.pipe(row["text"] for row in rows), strict=True):
        events, words = _events(doc), row["text"].split(" ")
        for target in row["targets"]:
            start = sum(len(word) + 1 for word in words[: target["span1"][0]])
            token = next(token for token in doc if token.idx + len(token) > start)
            event = events.get(token.i) or events.get(_copula(token).i)
            found.append((target["label"] > LEAST_FACTUAL, _answers(event)))
    scores: dict[str, float] = {"count": len(found)}
    for way, prefix in enumerate(PREFIXES):
        pairs = [(gold, answers[way] == ASSERTED) for gold, answers in found]
        asserted = label_score(pairs, True)
        scores[f"{prefix}macro_f1"] = macro_f1(pairs, (True, False))
        scores[f"{prefix}precision"] = asserted.precision
        scores[f"{prefix}recall"] = asserted.recall
    return scores


def veridicality_scores(nlp: Language, path: Path) -> dict[str, float]:
    """Three values, on plain and negated sentences. A complement with no event is uncertain."""
    items = list(_veridicality_items(path))
    found = []
    for (_, row, gold), doc in zip(items, nlp.pipe(item[0] for item in items), strict=True):
        verb = _complement(doc, row)
        found.append((gold, _answers(None if verb is None else _events(doc)[verb.i])))
    scores: dict[str, float] = {"count": len(found)}
    for way, prefix in enumerate(PREFIXES):
        pairs = [(gold, answers[way]) for gold, answers in found]
        scores[f"{prefix}macro_f1"] = macro_f1(pairs, (ASSERTED, NEGATED, UNCERTAIN))
    return scores


def _events(doc: Doc) -> dict[int, Event]:
    return {event.predicate.i: event for event in doc._.events}


def _answers(event: Event | None) -> tuple[Status, Status]:
    """In the order of `PREFIXES`."""
    if event is None:
        return UNCERTAIN, UNCERTAIN
    return event.status, event.claimed or event.status


def _copula(token: Token) -> Token:
    """ "is" for "happy", "nurse" or "town" in "is happy", "is a nurse" and "is in town"."""
    top = token
    while top.dep_ in ("conj", "pobj"):
        top = top.head
    return top.head if top.dep_ in PREDICATIVES and lemma_of(top.head) in COPULAS else token


def _veridicality_items(path: Path) -> Iterator[tuple[str, dict[str, str], Status]]:
    with path.open(encoding="utf8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            for text, ratings in [("sentence", "pos"), ("neg_sentence", "neg")]:
                rating = mean(map(float, row[f"turker_{ratings}_ratings"].split(",")))
                is_sure = abs(rating) > VERIDICAL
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
    verbs = [verb for verb in verbs if verb.dep_ != "amod"]
    own = [verb for verb in verbs if verb.head == governor and verb.dep_ in ("ccomp", "xcomp")]
    return next(iter(own or verbs), None)
