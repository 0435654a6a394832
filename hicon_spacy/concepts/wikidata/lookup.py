"""From names to entries of the taxonomy, by way of the cache and the client."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from itertools import chain
from math import inf

from spacy.util import minibatch

from ...words import one_line
from ..concept import TOP_LEVELS
from ..taxonomy import Entry, Taxonomy, fold
from .cache import Cache, cache_file, opened
from .client import BATCH, Client
from .item import Item
from .joining import MAX_STEPS, PREFIX, is_linked, join
from .replies import Entity
from .settings import Settings

# What the cache holds: each name's hits, each id's entity, and the names that lack nothing.
HITS, ENTITY, DONE = "hits", "entity", "done"
MAX_AGE = 90 * 24 * 3600
LONGEST_LABEL, MOST_BEARERS, WIDEST_LEVEL = 250, 8, 2000
# A bearer weighs one more than its sitelinks, over its rank. These are set by judgement.
ALIAS_WEIGHT, UNLISTED_WEIGHT = 0.5, 0.8
# Items about a name, or merely titled with it: no text means these.
NO_BEARERS = {
    "Q4167410",  # disambiguation page
    "Q22808320",  # the same, for people
    "Q4167836",  # category
    "Q13406463",  # list
    "Q13442814",  # scholarly article
    "Q101352",  # family name
    *("Q202444", "Q12308941", "Q11879590", "Q3409032"),  # given names
}


def fetched_entries(names: Iterable[str], taxonomy: Taxonomy, settings: Settings) -> list[Entry]:
    """Asks Wikidata for whatever the cache lacks, or has held for too long."""
    with opened(settings) as cache, closing(Client(settings)) as client:
        lookup = Lookup(taxonomy, cache, client)
        for batch in minibatch(map(one_line, filter(_may_be_label, names)), BATCH):
            lookup.add(batch)
            cache.put(DONE, dict.fromkeys(set(batch) - cache.get(DONE, batch).keys()))
        return lookup.entries()


def cached_entries(taxonomy: Taxonomy, settings: Settings) -> list[Entry]:
    """For every name that was fetched before."""
    if not cache_file(settings).exists():
        return []
    with opened(settings) as cache:
        lookup = Lookup(taxonomy, cache, None)
        for batch in minibatch(cache.keys(DONE), BATCH):
            lookup.add(batch)
        return lookup.entries()


def _may_be_label(name: str) -> bool:
    return len(name) <= LONGEST_LABEL and bool(fold(name))


class Lookup:
    """Every answer is cached as it comes, so a failure loses none."""

    def __init__(self, taxonomy: Taxonomy, cache: Cache, client: Client | None) -> None:
        self.taxonomy, self.cache, self.client = taxonomy, cache, client
        self.max_age = MAX_AGE if client else inf
        self.entities: dict[str, Entity | None] = {}  # by the id asked for
        self.chances: dict[str, dict[str, float]] = defaultdict(dict)  # by id, then name

    def add(self, names: Sequence[str]) -> None:
        hits = self.cache.get(HITS, names, self.max_age)
        for name in names:
            if name not in hits and self.client:
                hits[name] = self.client.search(name)[:MOST_BEARERS]
                self.cache.put(HITS, {name: hits[name]})
        self._get(chain.from_iterable(hits.values()))
        bearers = []
        for name, ids in hits.items():
            for item, chance in chances(name, self._get(ids)).items():
                self.chances[item.id][name] = chance
                bearers.append(item)
        self._climb(item for item in bearers if not is_linked(item.id, self.taxonomy))

    def entries(self) -> list[Entry]:
        items = {qid: entity.item for qid, entity in self.entities.items() if entity}

        def targets(ids: Iterable[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(items[qid].id if qid in items else qid for qid in ids))

        redirected = {
            item.id: item._replace(types=targets(item.types), parents=targets(item.parents))
            for item in items.values()
        }
        return join(redirected, self.chances, self.taxonomy)

    def _climb(self, bearers: Iterable[Item]) -> None:
        """Get the classes above these items, a level at a time, as far as joining will look."""
        above, seen = [qid for item in bearers for qid in (*item.types, *item.parents)], set[str]()
        for _ in range(MAX_STEPS):
            fresh = (qid for qid in dict.fromkeys(above) if qid not in seen)
            level = [qid for qid in fresh if not is_linked(qid, self.taxonomy)][:WIDEST_LEVEL]
            seen.update(level)
            classes = (entity.item for entity in self._get(level))
            above = [qid for item in classes if not self._is_joined(item) for qid in item.parents]

    def _is_joined(self, item: Item) -> bool:
        numbers = (self.taxonomy.number(PREFIX + qid) for qid in item.parents)
        return is_linked(item.id, self.taxonomy) or any(
            number is not None and self.taxonomy.id(number) not in TOP_LEVELS for number in numbers
        )

    def _get(self, ids: Iterable[str]) -> list[Entity]:
        """Those that exist."""
        ids = list(dict.fromkeys(ids))
        unseen = [qid for qid in ids if qid not in self.entities]
        for qid, row in self.cache.get(ENTITY, unseen, self.max_age).items():
            self.entities[qid] = row and _from_row(*row)
        if self.client:
            for batch in self.client.entities(qid for qid in ids if qid not in self.entities):
                self.cache.put(ENTITY, batch)
                self.entities |= batch
        return [entity for qid in ids if (entity := self.entities.get(qid))]


def _from_row(item: list, sitelinks: int) -> Entity:
    qid, label, *lists = item
    return Entity(Item(qid, label, *map(tuple, lists)), sitelinks)


def chances(name: str, hits: Iterable[Entity]) -> dict[Item, float]:
    """That the name means each hit. The rest is left for bearers that Wikidata does not list."""
    key, weights = fold(name), dict[Item, float]()
    for item, sitelinks in hits:
        is_label = fold(item.label) == key
        if (is_label or key in map(fold, item.aliases)) and NO_BEARERS.isdisjoint(item.types):
            weight = (1 + sitelinks) * (1 if is_label else ALIAS_WEIGHT)
            weights.setdefault(item, weight / (len(weights) + 1))
    total = sum(weights.values()) + UNLISTED_WEIGHT
    return {item: weight / total for item, weight in weights.items()}
