"""How a reference Doc holds gold roles, and the parses that the heads train on."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc, Span

from ..network.block import Array
from ..network.forest import COLUMNS, token_table

ROLES = "roles"
VERB, NOUN = "V", "N"
OTHER_PARSES = "hicon_other_parses"
PARSE_COLUMNS = [COLUMNS.index(name) for name in ("HEAD", "DEP", "TAG", "SENT_START")]
OWN_PARSE_SHARE = 0.4


class Proposition(NamedTuple):
    is_noun: bool
    roleset: str
    args: list[Span]


def set_gold_roles(doc: Doc, propositions: Iterable[list[Span]]) -> None:
    """Each is a predicate labelled "V" or "N", with its roleset as `kb_id`, then its arguments."""
    doc.spans[ROLES] = [span for spans in propositions for span in spans]


def gold_roles(doc: Doc) -> dict[int, Proposition]:
    """By the predicate's token index, in order."""
    roles = {}
    args: list[Span] = []
    for span in doc.spans.get(ROLES, ()):
        if span.label_ in (VERB, NOUN):
            roles[span.start] = Proposition(span.label_ == NOUN, span.kb_id_, args := [])
        else:
            args.append(span)
    return dict(sorted(roles.items()))


def add_parse(reference: Doc, other: Doc) -> None:
    """Keep another parser's reading of the same tokens, so that the heads learn from its errors."""
    parses = reference.user_data.get(OTHER_PARSES, ())
    reference.user_data[OTHER_PARSES] = [*parses, token_table(other)[:, PARSE_COLUMNS]]


def training_table(reference: Doc) -> Array:
    """The reference's tokens, with one of its parses."""
    table, others = token_table(reference), reference.user_data.get(OTHER_PARSES)
    if others and (random.random() > OWN_PARSE_SHARE or not reference.has_annotation("DEP")):
        table[:, PARSE_COLUMNS] = random.choice(others)
        labels = table[:, PARSE_COLUMNS[1] : PARSE_COLUMNS[2] + 1]
        for key in np.unique(labels).tolist():
            if key not in reference.vocab.strings:  # a label that only the other parser has
                labels[labels == key] = 0
    return table
