"""A partial match of a hypothesis to a premise, and the match of two lists of conjuncts."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from .nodes import AND, OR, Node
from .verdict import LEAST_CHANCE, Proof, step


class Match(NamedTuple):
    score: float
    # Each with the premise's node that it leaves out, which a later step may still use.
    steps: tuple[tuple[str, Node | None], ...]
    bound: Mapping[Node, Node]  # the premise's node for each one of the hypothesis
    clashes: int  # steps between words or amounts that exclude each other

    def then(self, proof: Proof, *, left_out: Node | None = None) -> "Match | None":
        if (score := self.score * proof.score) < LEAST_CHANCE:
            return None
        steps = self.steps + tuple((text, left_out) for text in proof.steps)
        return Match(score, steps, self.bound, self.clashes)

    def clash(self, proof: Proof) -> "Match | None":
        found = None if self.clashes else self.then(proof)
        return found and found._replace(clashes=1)

    def binding(self, new: Node, old: Node) -> "Match":
        return self._replace(bound={**self.bound, new: old})

    def proof(self) -> Proof:
        used = {node.word for node in self.bound.values()}
        steps = (text for text, node in self.steps if node is None or node.word not in used)
        return Proof(self.score, tuple(dict.fromkeys(steps)))


START = Match(1.0, (), {}, 0)
Compare = Callable[[Node, Node, Match], Match | None]


def likeliest(matches: Iterable[Match | None]) -> Match | None:
    return max(filter(None, matches), key=lambda m: m.score / (1 + m.clashes), default=None)


def match_groups(
    old: Node, new: Node, place: float, so_far: Match, compare: Compare
) -> Match | None:
    """Either node may be a single one. A downward place swaps the parts of the two."""
    olds, news = old.members or [old], new.members or [new]
    found = None
    if old.joiner == new.joiner and len(olds) == len(news):
        found = _each(so_far, [[pair] for pair in zip(olds, news, strict=True)], compare)
    if found or not place or {old.joiner, new.joiner} - {AND, OR, ""}:
        return found
    given, wanted = (old, new) if place > 0 else (new, old)
    rows = [[(a, b) for a in olds] for b in news]  # one for each member of the hypothesis
    columns = [list(column) for column in zip(*rows, strict=True)]
    by_wanted, by_given = (rows, columns) if place > 0 else (columns, rows)
    if given.joiner == OR:
        needs = by_given if wanted.joiner != AND else [[pair] for row in rows for pair in row]
    else:
        needs = by_wanted if wanted.joiner != OR else [[pair for row in rows for pair in row]]
    found = _each(so_far, needs, compare, rebinds=len(needs) > len(news))
    if found is None or len(olds) == len(news):
        return found
    if len(news) > len(olds):
        return found.then(step(abs(place), "what is added only makes the statement weaker"))
    used = {node.word for node in found.bound.values()}
    rest = " and ".join(f"'{own.term.text}'" for own in olds if own.word not in used)
    return found.then(step(abs(place), f"{rest} can be left out") if rest else Proof(1))


def _each(
    so_far: Match, needs: list[list[tuple[Node, Node]]], compare: Compare, *, rebinds: bool = False
) -> Match | None:
    """One pair of each list must match."""
    bound = so_far.bound
    for pairs in needs:
        start = so_far._replace(bound=bound) if rebinds else so_far
        if (found := likeliest(compare(old, new, start) for old, new in pairs)) is None:
            return None
        so_far = found
    return so_far
