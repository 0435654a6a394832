"""Whether "a bowl of soup" is soup, as when it is eaten, or a bowl, as when it is broken."""

from collections.abc import Sequence

from ..memo import Memo
from .concept import passes
from .selection import Filler, Selector

# A noun that is likely enough to be one of these may only measure what follows its "of".
MEASURES = tuple(
    f"wn:{name}"
    for name in (
        "container.n.01", "indefinite_quantity.n.01", "unit_of_measurement.n.01",
        "animal_group.n.01", "collection.n.01", "piece.n.08", "loaf_of_bread.n.01",
    )
)  # fmt: skip
LEAST_CHANCE = 0.05
# Where the verb takes both about as well, the content is what matters.
CONTENT_BIAS = 3

_is_measure = Memo[str, bool](lambda path: any(passes(path, measure) for measure in MEASURES))


def may_measure(paths: Sequence[str], chances: Sequence[float]) -> bool:
    readings = zip(paths, chances, strict=True)
    return sum(chance for path, chance in readings if _is_measure[path]) >= LEAST_CHANCE


def means_content(selector: Selector, pairs: Sequence[tuple[Filler, Filler]]) -> list[bool]:
    """For each measure and its content."""
    if not pairs:
        return []
    fits = selector.preferences([filler for pair in pairs for filler in pair])
    return list((CONTENT_BIAS * fits[1::2] > fits[::2]).tolist())
