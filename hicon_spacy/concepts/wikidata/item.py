"""A Wikidata item, as far as the pyramid needs it."""

from typing import NamedTuple


class Item(NamedTuple):
    id: str  # "Q312"
    label: str
    aliases: tuple[str, ...] = ()
    types: tuple[str, ...] = ()  # instance of, best first
    parents: tuple[str, ...] = ()  # subclass of, best first
