"""The class of each verb, whose fillers stand in for its own where those are few."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ..concepts.wordnet import HYPERNYM, Synset, read_senses
from .counts import Count

# A class has at least this many fillers from other verbs.
LEAST_FILLERS = 150


def verb_classes(wordnet: Path, counts: Iterable[Count]) -> dict[str, str]:
    """The nearest synset, from the verb's commonest sense upward, that other verbs fill enough."""
    sizes: Counter[str] = Counter()
    for slot, _, count in counts:
        sizes[slot.rpartition("/")[0]] += count
    lineages = {
        word.replace("_", " "): _lineage(own[0].synset)
        for word, own in read_senses(wordnet, "verb").items()
    }
    below: Counter[Synset] = Counter()
    for verb, lineage in lineages.items():
        below.update(dict.fromkeys(lineage, sizes[verb]))
    return {
        verb: found[0].name
        for verb, lineage in lineages.items()
        if (found := [s for s in lineage if below[s] - sizes[verb] >= LEAST_FILLERS])
    }


def _lineage(synset: Synset) -> list[Synset]:
    lineage = [synset]
    while (above := lineage[-1].links.get(HYPERNYM)) and above[0] not in lineage:
        lineage.append(above[0])
    return lineage
