"""Whether an assertion's ends are the kinds of words that its relation joins.

ConceptNet was typed in by volunteers, and has edges such as "the sky is found in a day".
"""

from collections.abc import Callable, Iterator, Mapping

from ...concepts.wordnet import Sense, Synset

Senses = Mapping[str, list[Sense]]
USUAL_SHARE = 0.3  # of a word's uses, for a part of speech or a sense
# WordNet's files: of animals and people; and of acts, artifacts, the body, events, foods, groups,
# locations, natural objects, plants and substances.
BEINGS, PLACES = {5, 18}, {4, 6, 8, 11, 13, 14, 15, 17, 20, 27}


class Lexicon:
    def __init__(self, senses: Mapping[str, Senses]) -> None:
        self.senses = senses
        thing, act, quality = self.is_thing, self.is_act, self.is_quality

        def either(name: str) -> bool:
            return thing(name) or act(name)

        def tool(name: str) -> bool:
            return either(name) and not self._is_in(name, BEINGS)

        def place(name: str) -> bool:
            return thing(name) and self._is_in(name, PLACES)

        self._ends: dict[str, tuple[Callable[[str], bool], ...]] = {
            "used for": (tool, act),
            "at location": (thing, place),
            **dict.fromkeys(["capable of", "not capable of", "receives action"], (thing, act)),
            **dict.fromkeys(["made of", "part of", "has", "is a"], (thing, thing)),
            **dict.fromkeys(["has property", "lacks property"], (either, quality)),
            **dict.fromkeys(["needs", "motivated by"], (act, either)),
            "involves": (act, act),
            **dict.fromkeys(["causes", "makes want", "created by"], (either, either)),
            **dict.fromkeys(["desires", "shuns"], (thing, either)),
        }

    def is_plausible(self, head: str, relation: str, tail: str) -> bool:
        ends = self._ends.get(relation)
        fits = not ends or ends[0](head) and ends[1](tail)
        return fits and (relation != "is a" or self._may_be_below(head, tail))

    def share(self, name: str, part: str) -> float:
        weights = {own: weight_of(self._senses(name, own)) for own in self.senses}
        return weights[part] / total if (total := sum(weights.values())) else 0.0

    def words_about(self, topic: str) -> set[str]:
        """Those whose usual sense is defined by that word."""
        return {
            word
            for part, words in self.senses.items()
            for word, senses in words.items()
            if topic in senses[0].synset.gloss.partition(";")[0] and self.share(word, part) >= 0.5
        }

    def is_listed(self, name: str) -> bool:
        return any(self._senses(name, part) for part in self.senses)

    def is_thing(self, name: str) -> bool:
        first, *rest = name.split()
        if self.is_listed(name):
            return self.share(name, "noun") >= USUAL_SHARE
        if not rest:
            return not name.endswith(("ed", "ing"))
        return self.share(first, "verb") < 1 - USUAL_SHARE and self.is_thing(rest[-1])

    def is_act(self, name: str) -> bool:
        first = name.split()[0]
        if first.endswith("ing") and first not in self.senses["verb"]:
            return any(first[:-cut] + e in self.senses["verb"] for cut in (3, 4) for e in ("", "e"))
        is_compound = first != name and self.share(name, "noun") > 1 - USUAL_SHARE
        return not is_compound and self.share(first, "verb") >= USUAL_SHARE

    def is_quality(self, name: str) -> bool:
        return self.share(name.split()[0], "adj") >= USUAL_SHARE and not (
            " " in name and self.is_thing(name)
        )

    def _senses(self, name: str, part: str) -> list[Sense]:
        return self.senses[part].get(name.replace(" ", "_"), [])

    def _usual(self, name: str) -> list[Synset]:
        """The common senses of the name, or else of its last word."""
        senses = self._senses(name, "noun") or self._senses(name.split()[-1], "noun")
        least = USUAL_SHARE * max((own.weight for own in senses), default=0)
        return [own.synset for own in senses if own.weight >= least]

    def _is_in(self, name: str, files: set[int]) -> bool:
        return any(own.lexical_file in files for own in self._usual(name)[:1])

    def _may_be_below(self, head: str, tail: str) -> bool:
        lower, upper = self._usual(head), set(self._usual(tail))
        return not lower or any(own in upper for synset in lower for own in lineage(synset))


def weight_of(senses: list[Sense]) -> float:
    return sum(sense.weight for sense in senses)


def lineage(synset: Synset) -> Iterator[Synset]:
    yield synset
    for parent in synset.parents:
        yield from lineage(parent)
