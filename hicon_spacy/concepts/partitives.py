"""Whether "a bowl of soup" is soup, as when it is eaten, or a bowl, as when it is broken."""

import re
from collections.abc import Sequence
from itertools import compress
from typing import Any

from ..memo import Memo
from .concept import passes
from .fits import Filler
from .selection import Selector
from .slots import Slots

Nouns = dict[int, Any]  # the records of `concept_pyramid`, by offset
# A noun that is likely enough to be one of these may only measure what follows its "of".
AMOUNTS = ("wn:indefinite_quantity.n.01", "wn:unit_of_measurement.n.01", "wn:helping.n.01")
CONTAINER = "wn:container.n.01"
HOLDERS = (CONTAINER, "wn:animal_group.n.01", "wn:collection.n.01", "wn:piece.n.08")
LEAST_CHANCE = 0.1
# What is broken is a bowl, not a bowlful.
AMOUNT_WEIGHT = 0.01
# What is given or carried in a bowl matters more than the bowl, and so do the sheep of a flock.
# Other verbs may act on a container alone, so there the content must fit much better.
CONTENT_BIAS, CONTAINER_BIAS = 8, 3
# The numbers of VerbNet's classes of putting, taking, sending, giving, holding, wanting and owning.
TRANSFER = re.compile(r".+-(9\.1|10\.5|11|13|15|32|100|103)(\.|$)")

_is_amount = Memo[str, bool](lambda path: any(passes(path, kind) for kind in AMOUNTS))
_is_holder = Memo[str, bool](lambda path: any(passes(path, kind) for kind in HOLDERS))
_is_measure = Memo[str, bool](lambda path: _is_amount[path] or _is_holder[path])


def settle_partitives(selector: Selector, docs: Sequence[tuple[Slots, Nouns]]) -> None:
    """Moves an argument's head to the content, or else weighs the measure as a thing."""
    found, fillers = [], list[Filler]()
    for slots, nouns in docs:
        measures = {
            measure
            for measure, content in slots.contents.items()
            if measure in nouns and content in nouns and _may_measure(*nouns[measure][1:])
        }
        for own in slots.partitives(measures):
            thing, content = _as_thing(*nouns[own.measure]), nouns[own.content]
            found.append((slots, nouns, measures, own, thing))
            fillers += [(own.slot, thing[1], thing[2]), (own.slot, content[1], content[2])]
    fits = selector.preferences(fillers).reshape(-1, 2).tolist() if fillers else []
    for (slots, nouns, measures, own, thing), (of_thing, of_content) in zip(
        found, fits, strict=True
    ):
        is_moved = TRANSFER.match(selector.counts.verb_classes.get(own.slot.rpartition("/")[0], ""))
        is_container = any(passes(path, CONTAINER) for path in thing[1])
        bias = 1 / CONTAINER_BIAS if is_container and not is_moved else CONTENT_BIAS
        is_content = bias * of_content > of_thing
        if is_content or all(map(_is_amount.__getitem__, thing[1])):
            slots.move_head(own, measures)
        else:
            nouns[own.measure] = thing


def _may_measure(paths: Sequence[str], chances: Sequence[float]) -> bool:
    return sum(compress(chances, map(_is_measure.__getitem__, paths))) >= LEAST_CHANCE


def _as_thing(term: str, paths: Sequence[str], chances: Sequence[float]) -> list[Any]:
    """The chance of "bowlful" goes to the bowl."""
    readings = list(zip(paths, chances, strict=True))
    amounts = sum(p for path, p in readings if _is_amount[path])
    holders = sum(p for path, p in readings if _is_holder[path])
    if not holders:
        return [term, paths, chances]
    gain = 1 + (1 - AMOUNT_WEIGHT) * amounts / holders
    factors = (AMOUNT_WEIGHT if _is_amount[path] else gain ** _is_holder[path] for path in paths)
    return [term, paths, [p * factor for p, factor in zip(chances, factors, strict=True)]]
