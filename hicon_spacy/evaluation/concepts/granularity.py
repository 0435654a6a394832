"""How the levels of the chosen concepts move with λ."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ...concepts.annotation import CHOICE
from ...concepts.entropy import DEFAULT_DEPTH_WEIGHT, GRANULARITIES, band, depth
from ..plots import new_figure, save_figure
from .senses import noun_arguments

DEPTH_WEIGHTS = (0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1)
Shares = dict[str, float]


def level_shares(nlp: Language, docs: Sequence[Doc]) -> dict[str, dict[str, Shares]]:
    """For each λ, and for each granularity. The Docs' concepts are left as at the settings."""
    component: Any = nlp.get_pipe(CHOICE)
    counts, nouns = component.table("counts"), list(noun_arguments(docs))
    bands = dict(zip(counts.ids, band(depth(counts.totals, counts.totals.max())), strict=True))

    def shares(depth_weight: float, granularity: str) -> Shares:
        with component.using(depth_weight=depth_weight, granularity=granularity):
            list(component.pipe(docs))
        chosen = (concept for noun in nouns if (concept := noun._.concept))
        found = Counter(GRANULARITIES[bands.get(concept.id, -1)] for concept in chosen)
        return {level: found[level] / found.total() for level in GRANULARITIES}

    figures = {
        "depth_weight": {str(weight): shares(weight, "medium") for weight in DEPTH_WEIGHTS},
        "granularity": {str(own): shares(DEFAULT_DEPTH_WEIGHT, own) for own in GRANULARITIES},
    }
    list(component.pipe(docs))
    return figures


def plot(shares: Mapping[str, Shares], output: Path) -> None:
    """From the shares by λ."""
    figure = new_figure(5.6, 3.2)
    axes, weights = figure.add_subplot(), sorted(shares, key=float)
    for level, marker in zip(GRANULARITIES, "^ov", strict=True):
        percents = [100 * shares[weight][level] for weight in weights]
        axes.plot(list(map(float, weights)), percents, marker=marker, markersize=4, label=level)
    axes.axvline(DEFAULT_DEPTH_WEIGHT, color="grey", linestyle=":", label="default")
    axes.set(xlabel="λ (depth_weight)", ylabel="% of chosen concepts", ylim=(0, 100))
    axes.legend(frameon=False, loc="center right")
    save_figure(figure, output)
