"""Reading the JSON of Wikidata's Action API."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..taxonomy import fold
from .item import Item

ITEM_ID = re.compile(r"Q[1-9][0-9]{0,11}")
# A name that is the same in many languages may be stored only under "mul".
LANGUAGES = ("en", "mul")
INSTANCE_OF, SUBCLASS_OF, END_TIME = "P31", "P279", "P582"
TOP_HITS = 3


class Entity(NamedTuple):
    item: Item  # after a redirect, with the id of its target
    sitelinks: int  # how many wikis have a page on it


def candidates(reply: dict[str, Any], name: str) -> list[str]:
    """The ids of the hits that may bear the whole name, best first. Search matches by prefix.

    A hit shows one matching term, so the label "Apple Inc." can hide the alias "Apple".
    """
    key = fold(name)
    return [
        hit["id"]
        for rank, hit in enumerate(reply["search"])
        if ITEM_ID.fullmatch(hit["id"]) and (rank < TOP_HITS or key in map(fold, _wordings(hit)))
    ]


def _wordings(hit: dict[str, Any]) -> list[str]:
    matched = (hit.get("match") or {}).get("text", "")
    return [hit.get("label", ""), matched, *hit.get("aliases", ())]


def read_entity(entity: dict[str, Any]) -> Entity | None:
    """None for a missing or deleted one."""
    if "missing" in entity:
        return None
    # An empty map may be written as an empty list.
    labels, aliases, claims, sitelinks = (
        entity.get(part) or {} for part in ("labels", "aliases", "claims", "sitelinks")
    )
    terms = [labels[language] for language in LANGUAGES if language in labels]
    label = terms[0]["value"] if terms else ""
    terms += [alias for language in LANGUAGES for alias in aliases.get(language, ())]
    others = tuple(dict.fromkeys(term["value"] for term in terms if term["value"] != label))
    types, parents = (_classes(claims.get(kind, ())) for kind in (INSTANCE_OF, SUBCLASS_OF))
    return Entity(Item(entity["id"], label, others, types, parents), len(sitelinks))


def _classes(statements: Iterable[dict[str, Any]]) -> tuple[str, ...]:
    """Those that still hold, preferred ones first."""
    holding = sorted(filter(_holds, statements), key=lambda s: s.get("rank") != "preferred")
    values = (statement["mainsnak"]["datavalue"]["value"] for statement in holding)
    ids = (value.get("id") or f"Q{value['numeric-id']}" for value in values)
    return tuple(dict.fromkeys(filter(ITEM_ID.fullmatch, ids)))


def _holds(statement: dict[str, Any]) -> bool:
    # An end time of "no value" says that there has been no end.
    ends = (statement.get("qualifiers") or {}).get(END_TIME, ())
    return (
        "datavalue" in statement["mainsnak"]
        and statement.get("rank") != "deprecated"
        and all(end.get("snaktype") == "novalue" for end in ends)
    )
