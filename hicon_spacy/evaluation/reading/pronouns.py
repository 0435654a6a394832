"""Pronoun resolution against labelled pronouns of the corpus."""

from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language

from ...reading.pronouns.pronoun_words import PRONOUNS
from ...reading.pronouns.resolver import antecedents
from ...reading.tree import Tree
from ...storage.tsv import read_rows

SERIES_NAMES = ("he", "she", "it", "they")


def checksum(block: str) -> str:
    return sha256(block.encode()).hexdigest()[:12]


def read_labels(path: Path) -> dict[str, dict[int, set[int]]]:
    """By block and by the pronoun's first character, the last characters of acceptable heads."""

    def read(row: dict[str, str]) -> tuple[str, int, set[int]]:
        heads = set(map(int, row["antecedents"].replace("none", "").split()))
        return row["block"], int(row["pronoun"]), heads

    labels: dict[str, dict[int, set[int]]] = {}
    for block, pronoun, heads in read_rows(path, read):
        labels.setdefault(block, {})[pronoun] = heads
    return labels


def pronoun_scores(nlp: Language, corpus_jsonl: Path, labels_tsv: Path) -> dict[str, Any]:
    """For all pronouns and for each series. Labels of blocks that the corpus lacks are left out.

    Coverage is the share of pronouns that are resolved. Recall is the share that are resolved
    rightly, of those whose antecedent is a noun in their block.
    """
    labels = read_labels(labels_tsv)
    blocks = {
        key: own for own in srsly.read_jsonl(corpus_jsonl) if (key := checksum(own)) in labels
    }
    counts: dict[str, Counter[str]] = {name: Counter() for name in ("all", *SERIES_NAMES)}
    for key, doc in zip(blocks, nlp.pipe(blocks.values()), strict=True):
        found = antecedents(Tree.from_doc(doc))
        for token in doc:
            heads = labels[key].get(token.idx)
            if heads is None or token.lower_ not in PRONOUNS:
                continue
            noun = doc[found[token.i]] if token.i in found else None
            for name in ("all", SERIES_NAMES[PRONOUNS[token.lower_]]):
                counts[name].update(
                    pronouns=1,
                    resolvable=bool(heads),
                    resolved=noun is not None,
                    right=noun is not None and noun.idx + len(noun) - 1 in heads,
                )
    return {name: _figures(own) for name, own in counts.items()}


def _figures(counts: Counter[str]) -> dict[str, float | None]:
    def share(part: str, whole: str) -> float | None:
        return counts[part] / counts[whole] if counts[whole] else None

    return {
        "pronouns": counts["pronouns"],
        "resolved": counts["resolved"],
        "precision": share("right", "resolved"),
        "coverage": share("resolved", "pronouns"),
        "recall": share("right", "resolvable"),
    }
