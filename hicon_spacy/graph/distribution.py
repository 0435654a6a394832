"""What the corpus itself says of edges: candidates from inclusion, and the measures of any."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations

import numpy as np
from duckdb import DuckDBPyConnection

from ..reading.frames import CLAUSE_MARKERS
from .counts import TermSelector
from .inclusion import BINC, SHARED, WEEDS, Inclusion, Place, Typed
from .nodes import Frame, make_template
from .proposal import INCLUSION, Candidate
from .store import ACCOMPANIES, read_template
from .targets import EMPTY_VERBS, Targets

LEAST_SHARED = 3
# Looked at for each place: its own verb and rarer verbs are among them.
NEIGHBOURS = 8
# An edge from elsewhere also counts as found by inclusion from this Weeds precision up.
INCLUDED = 0.5


class Distribution:
    def __init__(
        self,
        database: DuckDBPyConnection,
        frames: Mapping[str, Frame],
        selector: TermSelector,
        targets: Targets,
    ) -> None:
        self.frames, self.targets = frames, targets
        self.words = Inclusion(database, frames, selector)

    def measure(self, candidates: Sequence[Candidate]) -> None:
        for candidate, of_words in zip(
            candidates, self._measures(self.words, candidates), strict=True
        ):
            candidate.of_words = of_words
            is_included = of_words[WEEDS] >= INCLUDED and of_words[SHARED] >= LEAST_SHARED
            if is_included and INCLUSION not in candidate.sources:
                candidate.sources = [*candidate.sources, INCLUSION]

    def measure_classes(self, classes: Inclusion, candidates: Sequence[Candidate]) -> None:
        for candidate, own in zip(candidates, self._measures(classes, candidates), strict=True):
            candidate.of_classes = own

    def _measures(self, inclusion: Inclusion, candidates: Sequence[Candidate]) -> list[list[float]]:
        return list(inclusion.measures(list(map(self._places, candidates))).round(3).tolist())

    def candidates(self, most: int) -> list[Candidate]:
        """For each node, the frames of other verbs that share most of its fillers."""
        premises = [
            (concept, self._typed(frame, concept, roles))
            for frame in self.frames.values()
            for roles in combinations(_things(frame), min(len(frame.template.slots), 2))
            for concept, node in frame.nodes.items()
            if node.examples
        ]
        found = []
        for number, places in self.words.nearest(
            [typed for _, typed in premises], list(self._target_places()), NEIGHBOURS
        ):
            concept, typed = premises[number]
            for place, margin in places.items():
                if candidate := self._candidate(typed.place, concept, place):
                    candidate.margin = round(margin, 3)
                    found.append(candidate)
        self.measure(found)
        best: dict[tuple[str, str], list[Candidate]] = {}
        for row in np.argsort([-c.of_words[BINC] for c in found], kind="stable"):
            own = best.setdefault((found[row].frame, found[row].concept), [])
            if len(own) < most and found[row].of_words[SHARED] >= LEAST_SHARED:
                own.append(found[row])
        return [candidate for own in best.values() for candidate in own]

    def _target_places(self) -> Iterator[Place]:
        for frame in self.targets.by_shape.values():
            if len(things := _things(frame)) in (1, 2):
                yield from ((frame.name, *roles) for roles in permutations(things))

    def _candidate(self, premise: Place, concept: str, place: Place) -> Candidate | None:
        frame, target = self.frames[premise[0]], self.frames[place[0]]
        verb, lemma = frame.template.lemma, target.template.lemma
        if target.count < frame.count or lemma in (verb, verb.split()[0]):
            return None
        if lemma in EMPTY_VERBS and len(_things(target)) == target.name.count(":") + 2:
            return None
        ours = dict(zip(place[1:], premise[1:], strict=True))
        template = make_template(lemma, {f: ours[role] for f, role in target.template.slots})
        reason = f"in the corpus, what fills '{verb}' also fills '{lemma}'"
        return Candidate(
            frame.name, concept, str(template), ACCOMPANIES, reason, [INCLUSION], target.name
        )

    def _places(self, candidate: Candidate) -> tuple[Typed, Place]:
        """The subjects are compared, together with the typed role or else the next."""
        frame, target = self.frames[candidate.frame], self.frames.get(candidate.target)
        slots = [s for s in read_template(candidate.template).slots if s[0] not in CLAUSE_MARKERS]
        slots = [slots[0], *sorted(slots[1:], key=lambda slot: slot[1] != frame.typed_role)][:2]
        theirs = dict(target.template.slots) if target else {}
        return (
            self._typed(frame, candidate.concept, [role for _, role in slots]),
            (candidate.target, *(theirs.get(function, "") for function, _ in slots)),
        )

    def _typed(self, frame: Frame, concept: str, roles: Sequence[str]) -> Typed:
        place = (frame.name, *roles)
        if frame.typed_role not in roles:
            return Typed(place)
        return Typed(place, concept, roles.index(frame.typed_role))


def _things(frame: Frame) -> list[str]:
    """Its roles; none if it takes a clause, which is no filler to compare."""
    slots = frame.template.slots
    return [] if any(f in CLAUSE_MARKERS for f, _ in slots) else [role for _, role in slots]
