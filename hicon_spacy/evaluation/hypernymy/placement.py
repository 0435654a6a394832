"""How often `suggest` finds a true ancestor for a noun that was taken out of the taxonomy."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...concepts.concept import TOP_LEVELS
from ...concepts.taxonomy import Taxonomy
from ...hypernymy.placing import DEFAULT_MIN_SCORE, readings_of
from ...hypernymy.scorer import Hypernyms
from ...training.hypernyms.removal import Removal

SHOWN = 5


def score_placement(model: Hypernyms, taxonomy: Taxonomy, words: Sequence[str]) -> dict[str, Any]:
    removal = Removal(model, taxonomy, words)
    ranked, sure, baseline, chances = {}, {}, {}, []
    for noun in removal.nouns:
        parents = [p for p in removal.finder.parents(noun) if p.concept not in removal.own[noun]]
        likely = [parent for parent in parents if parent.chance >= DEFAULT_MIN_SCORE]
        ranked[noun] = [parent.concept for parent in parents]
        baseline[noun] = _neighbours_parents(removal, noun)
        if likely:
            sure[noun] = [parent.concept for parent in likely]
            chances.append(likely[0].chance)
    above = Counter(concept for own in removal.ancestors.values() for concept in {*own})
    commonest = [concept for concept, _ in above.most_common() if taxonomy.is_everyday[concept]]
    return {
        "suggest": _figures(removal, ranked),
        "from the default score up": _figures(removal, sure) | {"mean score": _mean(chances)},
        "nearest neighbours": _figures(removal, baseline),
        "the commonest classes": _figures(removal, dict.fromkeys(removal.nouns, commonest)),
    }


def _neighbours_parents(removal: Removal, noun: int) -> list[int]:
    """The nearest everyday class above each neighbour, nearest neighbour first."""
    finder, found = removal.finder, dict[int, None]()
    taxonomy, (near, weights) = finder.taxonomy, finder.neighbours(noun)
    for other in near[np.argsort(-weights)]:
        path = taxonomy.path(readings_of(taxonomy, finder.evidence.nouns[other])[0][0])[1:]
        classes = (n for n in path if taxonomy.is_everyday[n] and taxonomy.id(n) not in TOP_LEVELS)
        found |= dict.fromkeys([n for n in classes if n not in removal.own[noun]][:1])
    return list(found)


def _figures(removal: Removal, answers: dict[int, list[int]]) -> dict[str, float]:
    hits = [np.isin(own[:SHOWN], removal.ancestors[noun]) for noun, own in answers.items()]
    depths = [len(removal.finder.taxonomy.path(own[0])) - 1 for own in answers.values() if own]
    return {
        "nouns": len(answers),
        "first": _mean([own[:1].any() for own in hits]),
        "among five": _mean([own.any() for own in hits]),
        "depth of the first": _mean(depths),
    }


def _mean(values: Sequence[Any]) -> float:
    return round(float(np.sum(values)) / max(len(values), 1), 3)
