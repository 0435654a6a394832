"""All that is known of a pair of predicates, as the input of the network."""

from collections.abc import Mapping, Sequence
from math import log1p
from operator import sub
from typing import NamedTuple

from ...memo import Memo
from ...reading.frames import SUBJECT
from ..rules.verbs import Verbs
from .known import NEAR_SIZE, OWN_SIZE, KnownPairs, Standing, known_evidence
from .predicate import LIGHT, MARKS, PREPOSITIONS, Predicate, analyse
from .spelling import DROPPED
from .verb_edges import EDGE_SIZE, VerbEdges
from .vocabulary import FORWARD, Vector, Vocabulary, word_weight

# The columns that come straight from a predicate's own row of the table, or from its own edges.
_WAY = OWN_SIZE + NEAR_SIZE
TABLE_COLUMNS = [*range(OWN_SIZE), *range(_WAY, _WAY + OWN_SIZE)]
GRAPH_COLUMNS = [*range(2 * _WAY, 2 * _WAY + 2 * EDGE_SIZE)]
LOG_RANK_SCALE, LENGTH_SCALE = 10, 4
# The least chances at which an edge, and a link between two words, count as support.
LISTED, LINKED = 0.7, 0.3
KEPT_SIDES = 4_000  # each takes several kilobytes


class Side(NamedTuple):
    """What is worked out once for each predicate."""

    predicate: Predicate
    vector: Vector
    standing: Standing
    values: list[float]
    weights: list[float]  # of its content words


class Inputs(NamedTuple):
    values: list[float]
    premise: Vector
    hypothesis: Vector
    cues: list[str]


class Evidence:
    def __init__(
        self,
        vocabulary: Vocabulary,
        verbs: Verbs,
        known: KnownPairs,
        edges: VerbEdges,
        counts: Mapping[str, int],
    ) -> None:
        """`counts` has the corpus's uses of each of the `count_keys`."""
        self.vocabulary, self.verbs, self.known, self.edges = vocabulary, verbs, known, edges
        self.counts, self.side = counts, Memo(self._side, KEPT_SIDES)

    def _side(self, spelled: str) -> Side:
        own, rank = analyse(spelled, self.verbs), self.vocabulary.rank
        (vector,) = self.vocabulary.phrase_vectors([own.content])
        standing, ranks = self.known.standing(own, vector), [*map(rank, own.content)] or [0]
        values = [
            *(mark in own.marks for mark in MARKS),
            *(log1p(n) / LOG_RANK_SCALE for n in (rank(own.head), min(ranks), max(ranks))),
            *(log1p(self.counts.get(key, 0)) / LENGTH_SCALE for key in count_keys(own)),
            len(own.words) / LENGTH_SCALE,
            len(own.content) / LENGTH_SCALE,
            own.lemma in LIGHT,
            DROPPED in spelled,
            standing.number >= 0,
            max(standing.neighbours.values(), default=0.0),
            self.known.generality(standing) / LENGTH_SCALE,
        ]
        return Side(own, vector, standing, values, [word_weight(n) for n in ranks])

    def inputs(self, premise: str, hypothesis: str) -> Inputs:
        old, new = self.side[premise], self.side[hypothesis]
        first, second = old.predicate, new.predicate
        moves, swapped = _moves(first, second)
        shared = len(set(first.words) & set(second.words))
        values = [
            *known_evidence(old.standing, new.standing, swapped),
            *known_evidence(new.standing, old.standing, swapped),
            *self.edges.evidence(first.lemma, second.lemma, frozenset(moves)),
            *self.edges.evidence(second.lemma, first.lemma, frozenset(m[::-1] for m in moves)),
            *old.values,
            *map(sub, new.values, old.values),
            *self.vocabulary.link[first.head, second.head],
            *self._coverage(old, new),
            float(old.vector @ new.vector),
            swapped,
            len(moves) / LENGTH_SCALE,
            all(before == after for before, after in moves),
            any((before == SUBJECT) != (after == SUBJECT) for before, after in moves),
            first.core == second.core,
            first.lemma == second.lemma,
            _is_within(second.words, first.words),
            _is_within(first.words, second.words),
            shared / max(len(first.words), 1),
            shared / max(len(second.words), 1),
        ]
        return Inputs(values, old.vector, new.vector, _cues(first, second, moves, swapped))

    def is_listed(self, premise: str, hypothesis: str) -> bool:
        """The table says that it holds."""
        old, new = self.side[premise], self.side[hypothesis]
        goal = new.standing.number ^ _moves(old.predicate, new.predicate)[1]
        return old.standing.own.get(goal, 0.0) > LISTED

    def supports(self, premise: str, hypothesis: str) -> bool:
        """The table, the graph or WordNet vouches for it, and not only the vectors."""
        old, new = self.side[premise], self.side[hypothesis]
        first, second = old.predicate, new.predicate
        moves, swapped = _moves(first, second)
        if old.standing.far.get(new.standing.number ^ swapped, 0.0) > LISTED:
            return True
        edge = self.edges.evidence(first.lemma, second.lemma, frozenset(moves))[0]
        if edge > LISTED and len(first.content) == len(second.content) == 1:
            return True
        link, is_same_cast = self.vocabulary.link, all(before == after for before, after in moves)
        if not is_same_cast or not PREPOSITIONS.intersection(second.words) <= set(first.words):
            return False
        return all(
            any(max(link[own, word][:FORWARD]) > LINKED for own in first.content)
            for word in second.content
        )

    def _coverage(self, old: Side, new: Side) -> list[float]:
        """The best link of each kind, and how well each side's words are answered by the other."""
        link, lemmas = self.vocabulary.link, (old.predicate.lemma, new.predicate.lemma)
        rows = [[link[a, b] for a in old.predicate.content] for b in new.predicate.content]
        links = [link[lemmas], *(own for row in rows for own in row)]
        values = [max(column) for column in zip(*links, strict=True)]
        strengths = [[max(*own[:FORWARD], own[-1]) for own in row] for row in rows]
        answers = (
            [max(row, default=0.0) for row in strengths],
            [*map(max, zip(*strengths, strict=True))],
        )
        for answered, weights in zip(answers, (new.weights, old.weights), strict=True):
            gaps = [weight * (1 - own) for own, weight in zip(answered, weights, strict=False)]
            values += [max(gaps, default=1.0), sum(gaps) / sum(weights)]
        return values


def _moves(premise: Predicate, hypothesis: Predicate) -> tuple[list[tuple[str, str]], bool]:
    """Each participant's two functions, and whether another one now comes first."""
    functions = hypothesis.functions.items()
    moves = [(premise.functions.get(letter, ""), function) for letter, function in functions]
    return moves, premise.order[:1] != hypothesis.order[:1]


def count_keys(predicate: Predicate) -> tuple[str, str, str]:
    """Its wording, its core and its head. The more general is mostly the commoner."""
    return " ".join(predicate.words), predicate.core, f"{predicate.head}."


def _is_within(words: Sequence[str], others: Sequence[str]) -> bool:
    rest = iter(others)
    return all(word in rest for word in words)


def _cues(
    premise: Predicate, hypothesis: Predicate, moves: list[tuple[str, str]], swapped: bool
) -> list[str]:
    """Names for what the network learns a vector of, if they are common enough."""
    old, new = set(premise.words), set(hypothesis.words)
    turn = "~" if swapped else "="
    return [
        *(f"{before}>{after}" for before, after in moves),
        *(f"-{word}" for word in sorted(old - new)),
        *(f"+{word}" for word in sorted(new - old)),
        *(f"={word}" for word in sorted(old & new & PREPOSITIONS)),
        f"{premise.head}{turn}",
        f"{turn}{hypothesis.head}.",
    ]
