"""Candidate edges from the relations between FrameNet's frames."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from ...memo import Memo
from ...reading.frames import CLAUSE_MARKERS, OBJECT, SUBJECT
from ..nodes import ORDER
from ..store import ACCOMPANIES, KIND_OF, RESULT, Template
from .framenet_files import Relation, Unit, read_framenet
from .states import STATE
from .suggestion import Suggestion
from .wordnet import USUAL, VerbSenses

KINDS, VIEWS = "Inheritance", "Perspective_on"
# For each relation, from the lower frame up and from the upper frame down: what it gives, how far
# it is trusted, and its wording.
UPWARD = {
    KINDS: (KIND_OF, 0.7, "is a kind of"),
    "Precedes": (ACCOMPANIES, 0.6, "follows"),
    "Subframe": (ACCOMPANIES, 0.5, "is part of"),
}
DOWNWARD = {
    "Causative_of": (RESULT, 1.0, "causes"),
    "Inchoative_of": (RESULT, 1.0, "leads to"),
    "Subframe": (ACCOMPANIES, 0.4, "includes"),
}
OTHER_VIEW = (RESULT, 0.9, "is another view of")
STRENGTHS = (KIND_OF, RESULT, ACCOMPANIES)  # a chain of steps is as weak as its last here
# A hypothesis must use a construction that makes up this share of its word's sentences.
USUAL_SHARE = 0.1
WORDS_A_FRAME = 2
# A word that WordNet does not tie to the premise may name just another member of the frame's
# family, unless this share of the frame's words lead to it. Even then it counts for less.
CENTRAL, UNTIED = 0.25, 0.6
# A frame with so many kinds, such as Intentionally_act, says nothing.
MOST_KINDS = 15
LEAST_CLARITY, LEAST_SUPPORT, SECOND_STEP = 0.3, 0.05, 0.8


class Step(NamedTuple):
    frame: str
    elements: Mapping[str, str]  # the target's for each of the source's
    relation: str
    trust: float
    wording: str


class FrameNet:
    def __init__(self, path: Path, wordnet: VerbSenses) -> None:
        self.wordnet = wordnet
        units, relations = read_framenet(path)
        self.of_lemma: dict[str, list[Unit]] = defaultdict(list)
        self.of_frame: dict[str, list[Unit]] = defaultdict(list)
        for unit in units:
            if unit.patterns:
                self.of_lemma[unit.lemma].append(unit)
                self.of_frame[unit.frame].append(unit)
        self.steps = _steps(relations)
        self.centrality = Memo(self._centrality)

    def suggestions(self, premise: Template) -> Iterator[Suggestion]:
        """Best first."""
        found: dict[tuple[object, ...], Suggestion] = {}
        for frame, filled, chance in self._readings(premise):
            for step in self._chains(frame):
                roles = {step.elements[e]: role for e, role in filled.items() if e in step.elements}
                for lemma, mapped, clarity, weight in self._words(
                    premise, frame, step.frame, roles
                ):
                    reason = f"FrameNet: {frame} {step.wording}".replace("_", " ")
                    support, key = chance * step.trust * weight, (lemma, *sorted(mapped.items()))
                    if support >= (found[key].support if key in found else LEAST_SUPPORT):
                        found[key] = Suggestion(
                            lemma, mapped, step.relation, support, clarity, reason
                        )
        return iter(sorted(found.values(), key=lambda suggestion: -suggestion.support))

    def _readings(self, premise: Template) -> list[tuple[str, dict[str, str], float]]:
        """Each frame that the verb evokes so, with the role of each element and its chance."""
        roles, readings = dict(premise.slots), []
        for unit in self.of_lemma.get(premise.lemma, []):
            uses: Counter[tuple[str, ...]] = Counter()
            for pattern, count in unit.patterns.items():
                elements = dict(pattern)
                if roles.keys() <= elements.keys() and not (elements.keys() - roles) & ORDER.keys():
                    uses[tuple(elements[function] for function in roles)] += count
            for names, count in uses.most_common(1):
                readings.append((unit.frame, dict(zip(names, roles.values(), strict=True)), count))
        # Annotated sentences were picked to show variety, so their counts are damped.
        total = 1 + sum(sqrt(count) for *_, count in readings)
        return [(frame, filled, sqrt(count) / total) for frame, filled, count in readings]

    def _chains(self, frame: str) -> Iterator[Step]:
        """Of one step or two, since many frames have no words of their own."""
        for first in self.steps.get(frame, []):
            yield first
            for last in self.steps.get(first.frame, []):
                if last.frame != frame and ACCOMPANIES not in (first.relation, last.relation):
                    through = first.elements.items()
                    yield Step(
                        last.frame,
                        {own: last.elements[e] for own, e in through if e in last.elements},
                        max(first.relation, last.relation, key=STRENGTHS.index),
                        first.trust * last.trust * SECOND_STEP,
                        f"{first.wording}, which {last.wording}",
                    )

    def _words(
        self, premise: Template, source: str, frame: str, roles: Mapping[str, str]
    ) -> list[tuple[str, dict[str, str], float, float]]:
        """The frame's plainest words for these elements, each with its clarity and weight."""
        tied, untied = [], []
        for unit in self.of_frame.get(frame, []):
            mapped = _fullest(unit, roles, premise)
            if not mapped or not self._says_more(unit.lemma, mapped, premise):
                continue
            readings = self._readings(Template(unit.lemma, tuple(mapped.items())))
            clarity = sum(chance for own, _, chance in readings if own == frame)
            centrality = self.centrality[frame].get(unit.lemma, 0)
            rank = centrality * clarity * sqrt(self.wordnet.commonness(unit.lemma))
            if unit.lemma in self.wordnet.kin[premise.lemma]:
                tied.append((rank, (unit.lemma, mapped, clarity, 1.0)))
            elif centrality >= CENTRAL and clarity >= LEAST_CLARITY and self.centrality[source]:
                untied.append((rank, (unit.lemma, mapped, clarity, UNTIED)))
        ranked = sorted(tied or untied, key=lambda pair: -pair[0])
        return [word for _, word in ranked[: WORDS_A_FRAME if tied else 1]]

    def _says_more(self, lemma: str, mapped: dict[str, str], premise: Template) -> bool:
        """Of a verb's own uses, only "the vase broke" does, after "broke the vase"."""
        if lemma == premise.lemma:
            return (OBJECT, mapped[SUBJECT]) in premise.slots
        is_bare = len(mapped) == 1 and not lemma.startswith(STATE)
        return not is_bare or self.wordnet.allows(lemma, mapped) >= USUAL

    def _centrality(self, frame: str) -> dict[str, float]:
        """The share of its words that lead to each. A frame that holds opposites has no centre."""
        lemmas = {unit.lemma for unit in self.of_frame[frame]}
        if any(self.wordnet.antonyms(lemma) & lemmas for lemma in lemmas):
            return {}
        kin = [self.wordnet.kin[lemma] for lemma in lemmas]
        return {lemma: sum(lemma in own for own in kin) / len(kin) for lemma in lemmas}


def _fullest(unit: Unit, roles: Mapping[str, str], premise: Template) -> dict[str, str] | None:
    """The unit's usual construction that holds most of these elements, and no others."""
    markers = {role: f for f, role in premise.slots if f in CLAUSE_MARKERS}
    options = []
    for pattern, count in unit.patterns.items():
        if count >= USUAL_SHARE * unit.patterns.total() and all(e in roles for _, e in pattern):
            mapped = {function: roles[element] for function, element in sorted(pattern)}
            # A clause cannot stand for a thing, nor a thing for a clause.
            if len(set(mapped.values())) == len(mapped) and all(
                markers.get(role) == (f if f in CLAUSE_MARKERS else None)
                for f, role in mapped.items()
            ):
                options.append(((len(mapped), count), mapped))
    return max(options, key=lambda option: option[0])[1] if options else None


def _steps(relations: list[Relation]) -> dict[str, list[Step]]:
    steps: dict[str, list[Step]] = defaultdict(list)

    def add(
        source: str, target: str, elements: Mapping[str, str], link: tuple[str, float, str]
    ) -> None:
        relation, trust, wording = link
        steps[source].append(Step(target, elements, relation, trust, f"{wording} {target}"))

    views = [relation for relation in relations if relation.kind == VIEWS]
    kinds = Counter(relation.upper for relation in relations if relation.kind == KINDS)
    for kind, upper, lower, elements in relations:
        down = {above: below for below, above in elements.items()}
        if kind in UPWARD and kinds[upper] < MOST_KINDS:
            add(lower, upper, elements, UPWARD[kind])
        if kind in DOWNWARD:
            add(upper, lower, down, DOWNWARD[kind])
        if kind == VIEWS:
            for other in views:
                if other.upper == upper and other.lower != lower:
                    shared = {own: down[e] for own, e in other.elements.items() if e in down}
                    add(other.lower, lower, shared, OTHER_VIEW)
    return steps
