"""What the table of common two-place predicates says of a pair, or of its near neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...memo import Memo
from ..rules.verbs import Verbs
from .predicate import Predicate, analyse
from .spelling import X, Y
from .vocabulary import Vector, Vocabulary

# A number for a predicate of the table, doubled, plus one if its participants are swapped.
Chances = dict[int, float]
NEIGHBOURS, LEAST_NEARNESS, OTHER_SHAPE = 5, 0.3, 0.75
PERCENT, SURE = 100, 0.9
# Of each direction's values, the first few come from the premise's own row.
OWN_SIZE, NEAR_SIZE = 5, 3


class Standing(NamedTuple):
    """A predicate's place in the table. A negative chance says that a step does not hold."""

    number: int  # -2 if the table lacks it
    neighbours: Chances  # by nearness
    own: Chances
    far: Chances  # within two steps
    near: Chances  # what its neighbours entail
    denied: Chances  # what they do not


class KnownPairs:
    def __init__(
        self,
        wordings: Sequence[str],
        edges: NDArray[np.int32],
        vocabulary: Vocabulary,
        verbs: Verbs,
    ) -> None:
        """An edge is a premise's number, a hypothesis's number and a chance in percent."""
        self._wordings, self._verbs, self.numbers = wordings, verbs, dict[str, int]()
        contents, shapes = [], []
        for row in range(len(wordings)):  # few are needed again, so none is kept
            own = self._predicate(row)
            self.numbers[own.core] = 2 * row
            contents.append(own.content)
            shapes.append(_shape(own))
        self._vectors, self._shapes = vocabulary.phrase_vectors(contents), np.array(shapes)
        self._edges, self.steps = edges, Memo(self._steps)
        self._starts = edges[:, 0].searchsorted(2 * np.arange(len(wordings) + 1)).tolist()
        held = edges[edges[:, 2] > 0, 1] // 2
        self._generality = np.log1p(np.bincount(held, minlength=len(wordings)))

    def _predicate(self, row: int) -> Predicate:
        return analyse(f"{X} {self._wordings[row]} {Y}", self._verbs)

    def _steps(self, number: int) -> Chances:
        rows = self._edges[self._starts[number // 2] : self._starts[number // 2 + 1], 1:].tolist()
        return {other ^ (number & 1): chance / PERCENT for other, chance in rows}

    def standing(self, predicate: Predicate, vector: Vector) -> Standing:
        found = Standing(self.numbers.get(predicate.core, -2), {}, {}, {}, {}, {})
        if len(predicate.order) != 2 or not self._wordings:
            return found
        if found.number >= 0:
            found.own.update(self.steps[found.number])
            self._spread(found.own, found.far, {})
        nearness = np.maximum(self._vectors @ vector, 0) ** 2
        nearness[self._shapes != _shape(predicate)] *= OTHER_SHAPE
        rows = np.flatnonzero(nearness > LEAST_NEARNESS)
        for row in rows[np.argsort(-nearness[rows], kind="stable")[: NEIGHBOURS + 1]].tolist():
            if 2 * row != found.number:
                found.neighbours[2 * row] = float(nearness[row])
        self._spread(found.neighbours, found.near, found.denied)
        return found

    def _spread(self, sources: Chances, held: Chances, denied: Chances) -> None:
        for source, weight in sources.items():
            if weight > 0:
                held[source] = max(held.get(source, 0), weight)
                for other, chance in self.steps[source].items():
                    side = held if chance > 0 else denied
                    side[other] = max(side.get(other, 0), weight * abs(chance))

    def consequences(self, core: str) -> list[tuple[Predicate, bool]]:
        """What the table is sure of, and whether each swaps the participants."""
        steps = self.steps[self.numbers[core]] if core in self.numbers else {}
        return [(self._predicate(n // 2), bool(n & 1)) for n, own in steps.items() if own > SURE]

    def generality(self, standing: Standing) -> float:
        """How many predicates entail it, or its nearest neighbour, on a log scale."""
        number = standing.number if standing.number >= 0 else next(iter(standing.neighbours), -1)
        return float(self._generality[number // 2]) if number >= 0 else 0.0


def _shape(predicate: Predicate) -> int:
    return hash(tuple(predicate.functions.values()))


def known_evidence(premise: Standing, hypothesis: Standing, swapped: bool) -> list[float]:
    goal = hypothesis.number ^ swapped
    goals = [(goal, 1.0), *((n ^ swapped, w) for n, w in hypothesis.neighbours.items())]

    def nearest(chances: Chances, turn: int = 0) -> float:
        return max([w * chances[n ^ turn] for n, w in goals if n ^ turn in chances], default=0.0)

    exact, far = premise.own.get(goal, 0.0), premise.far
    wanted = [n ^ swapped for n, chance in hypothesis.own.items() if chance > 0]
    included = sum([far.get(n, 0.0) for n in wanted]) / (len(wanted) + 1)
    own = [max(exact, 0), max(-exact, 0), far.get(goal, 0.0), nearest(far), included]
    return [*own, nearest(premise.near), nearest(premise.denied), nearest(premise.near, 1)]
