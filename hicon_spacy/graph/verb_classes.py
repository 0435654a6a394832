"""The class of each verb, whose fillers stand in for its own where those are few."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ..concepts.wordnet import HYPERNYM, Sense, read_senses
from .counts import Count
from .sources.verbnet import Construction, VerbNet

# A class has at least this many fillers from other verbs.
LEAST_FILLERS = 150


def verb_classes(wordnet: Path, verbnet: Path, counts: Iterable[Count]) -> dict[str, str]:
    """The first that other verbs fill enough: its VerbNet class, then WordNet's above it."""
    sizes: Counter[str] = Counter()
    for slot, _, count in counts:
        sizes[slot.rpartition("/")[0]] += count
    constructions, classes = VerbNet(verbnet).constructions, {}
    for word, senses in read_senses(wordnet, "verb").items():
        verb = word.replace("_", " ")
        classes[verb] = _verbnet_class(constructions.get(verb, []), senses) + _lineage(senses[0])
    below: Counter[str] = Counter()
    for verb, own in classes.items():
        below.update(dict.fromkeys(own, sizes[verb]))
    return {
        verb: found[0]
        for verb, own in classes.items()
        if (found := [name for name in own if below[name] - sizes[verb] >= LEAST_FILLERS])
    }


def _verbnet_class(constructions: Iterable[Construction], senses: list[Sense]) -> list[str]:
    """The one that holds most of the verb's uses, if it has any. A subclass counts as its class."""

    def weight(construction: Construction) -> float:
        return sum(sense.weight for sense in senses if sense.key in construction.sense_keys)

    best = max(constructions, key=weight, default=None)
    return ["-".join(best.verb_class.split("-")[:2])] if best else []


def _lineage(sense: Sense) -> list[str]:
    lineage = [sense.synset]
    while (above := lineage[-1].links.get(HYPERNYM)) and above[0] not in lineage:
        lineage.append(above[0])
    return [synset.name for synset in lineage]
