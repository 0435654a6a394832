"""Joining Wikidata's items to the tree, at the first class that the tree knows."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...memo import Memo
from ..concept import TOP_LEVELS
from ..taxonomy import Entry, Taxonomy
from .item import Item

PREFIX = "wd:"
# Long paths drift: far enough up, Paris is a company.
MAX_STEPS = 4
# What is left of a type's vote for each step to its link, and for each type listed before it.
STEP_DECAY, RANK_DECAY = 0.6, 0.7
# How much more a link's own vote counts than the others' agreement, and an everyday link.
OWN_BONUS, EVERYDAY_BONUS = 0.25, 1.2


class Route(NamedTuple):
    start: str  # a Q-id
    steps: int
    concept: int  # where it meets the tree


def is_linked(qid: str, taxonomy: Taxonomy) -> bool:
    """Whether the tree knows the item, so that nothing above it is needed."""
    return taxonomy.number(PREFIX + qid) is not None


def join(
    items: Mapping[str, Item], chances: Mapping[str, Mapping[str, float]], taxonomy: Taxonomy
) -> list[Entry]:
    """Entries for the items in `chances`, which gives their names. Unsafe ones are left out.

    `items` also holds the classes above them.
    """
    climber = Climber(items, taxonomy)
    classes, named = dict[str, Entry](), []
    for qid, names in chances.items():
        if (known := taxonomy.number(PREFIX + qid)) is not None:
            named.append(Entry(taxonomy.id(known), taxonomy.name(known), None, names=names))
        elif qid in items and items[qid].label and (route := climber.route(items[qid])):
            parent = taxonomy.id(route.concept)
            label = items[route.start].label if route.steps else ""
            if label and label != taxonomy.name(route.concept) and route.start not in chances:
                classes[route.start] = Entry(PREFIX + route.start, label, parent)
                parent = PREFIX + route.start
            named.append(Entry(PREFIX + qid, items[qid].label, parent, names=names))
    return [*classes.values(), *named]


class Climber:
    """Each class has one way up, whichever item asks."""

    def __init__(self, items: Mapping[str, Item], taxonomy: Taxonomy) -> None:
        self.items, self.taxonomy = items, taxonomy
        self._from_class = Memo(self._climb)

    def route(self, item: Item) -> Route | None:
        """A product line is an instance of "model series", but a subclass of "phone"."""
        for classes in (item.parents, item.types):
            if best := self._best(self._from_class[qid] for qid in classes if qid != item.id):
                return best
        return None

    def _climb(self, start: str) -> Route | None:
        level, seen = [start], {start}
        for steps in range(MAX_STEPS + 1):
            links = {qid: self.taxonomy.number(PREFIX + qid) for qid in level}
            if best := self._best(Route(start, steps, n) for n in links.values() if n is not None):
                return best
            unlinked = (self.items[q] for q in level if links[q] is None and q in self.items)
            above = dict.fromkeys(qid for item in unlinked for qid in item.parents)
            level = [qid for qid in above if qid not in seen]
            seen.update(level)
        return None

    def _best(self, found: Iterable[Route | None]) -> Route | None:
        """The near, everyday link that most of the others agree with."""
        taxonomy = self.taxonomy
        distinct = dict[int, Route]()
        for route in filter(None, found):
            if route.steps < distinct.setdefault(route.concept, route).steps:
                distinct[route.concept] = route
        routes = [r for r in distinct.values() if taxonomy.id(r.concept) not in TOP_LEVELS]
        if len(routes) < 2:
            return routes[0] if routes else None
        votes = [STEP_DECAY**route.steps * RANK_DECAY**rank for rank, route in enumerate(routes)]
        paths = [
            {n for n in taxonomy.path(route.concept) if taxonomy.id(n) not in TOP_LEVELS}
            for route in routes
        ]

        def score(i: int) -> float:
            # Another type agrees as far as this one bears out its path.
            support = sum(
                vote * len(paths[i] & path) / len(path)
                for vote, path in zip(votes, paths, strict=True)
            )
            bonus = EVERYDAY_BONUS if taxonomy.is_everyday[routes[i].concept] else 1
            return (support + OWN_BONUS * votes[i]) * bonus

        return routes[max(range(len(routes)), key=score)]
