"""The edges that leave a word and those that reach it, chosen and ranked for reading."""

from collections import Counter, defaultdict
from difflib import get_close_matches
from typing import Any, NamedTuple

from ..errors import HiconError
from .arcs import Arc, all_arcs, in_force
from .knowledge import Knowledge
from .rules.book import SOURCE
from .store import Template

# So that one node does not use up the limit.
EDGES_A_FRAME, EDGES_A_TYPE = 8, 2


class Shown(NamedTuple):
    arc: Arc
    conditions: list[str]  # "X:person"

    def to_dict(self) -> dict[str, Any]:
        edge = self.arc.edge
        premise, hypothesis = self.arc.worded()
        return {
            "premise": premise,
            "hypothesis": hypothesis,
            "premise_lemma": self.arc.lemmas[0],
            "hypothesis_lemma": self.arc.lemmas[1],
            "conditions": self.conditions,
            "kind": self.arc.kind,
            "relation": edge.relation,
            "score": edge.score,
            "source": edge.source,
            "example": list(edge.example) if edge.example[0] else None,
        }


class Side(NamedTuple):
    edges: list[Shown]  # those of one node stand together
    total: int

    def to_dict(self) -> dict[str, Any]:
        return {"edges": [edge.to_dict() for edge in self.edges], "total": self.total}


class Surroundings(NamedTuple):
    lemma: str
    outgoing: Side
    incoming: Side
    see_also: list[str]

    def to_dict(self) -> dict[str, Any]:
        sides = {"outgoing": self.outgoing.to_dict(), "incoming": self.incoming.to_dict()}
        return self._asdict() | sides


class Walker:
    """Reads the whole graph once, so that each step from word to word is quick."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._arcs: dict[str, list[Arc]] = defaultdict(list)
        for arc in all_arcs(knowledge):
            for lemma in set(arc.lemmas):
                self._arcs[lemma].append(arc)

    def around(
        self,
        word: str,
        *,
        min_score: float = 0.0,
        kind: str | None = None,
        limit: int | None = None,
    ) -> list[Surroundings]:
        """One for each lemma that the word may be. `limit` is the most edges in each direction."""
        found = []
        for lemma in self._lemmas_meant(word):
            near = in_force(self._knowledge, self._arcs[lemma])
            chosen = [arc for arc in near if arc.passes(min_score, kind)]
            outgoing = [arc for arc in chosen if arc.premise.lemma == lemma]
            incoming = [arc for arc in chosen if arc.premise.lemma != lemma]
            sides = _side(outgoing, limit, by_verb=False), _side(incoming, limit, by_verb=True)
            longer = sorted(own for own in self._arcs if own.startswith(f"{lemma} "))
            found.append(Surroundings(lemma, *sides, longer[:limit]))
        return found

    def _lemmas_meant(self, word: str) -> list[str]:
        """ "bought", "to give up", "gave up", "full" and "is full" all name something."""
        verb, *rest = word.lower().replace("_", " ").strip().removeprefix("to ").split() or [""]
        verbs, lemmas = self._knowledge.verbs.lemmas(verb), self._arcs.keys()
        guesses = [*(" ".join([own, *rest]) for own in verbs), " ".join(["be", verb, *rest])]
        # "depend on" is no phrasal verb, so it is filed under "depend".
        found = [own for own in guesses if own in lemmas] or [own for own in verbs if own in lemmas]
        if found:
            return list(dict.fromkeys(found))
        close = get_close_matches(guesses[0], sorted(lemmas), cutoff=0.65)
        hint = f"Did you mean {' or '.join(map(repr, close))}? " if close else ""
        raise HiconError(
            f"No edge has '{word}'. {hint}The graph holds verbs and states ('buy', 'give up', "
            "'full'); for a noun, try `hicon concepts show`. --rules adds edges of your own."
        )


def _side(found: list[Arc], limit: int | None, *, by_verb: bool) -> Side:
    # A typed node repeats most edges of the general one, and those are shown once.
    split = [Shown(*arc.split()) for arc in found]
    general = {_gist(arc) for arc, _ in split if not arc.types}
    own = [shown for shown in split if not (shown.arc.types and _gist(shown.arc) in general)]
    sizes = Counter[Template]()
    for (premise, _), events in {(a.premise, a.worded()[0]): a.events for a, _ in split}.items():
        sizes[premise] += events

    def rank(shown: Shown) -> tuple[float, ...]:
        """Rules, then the commonest nodes, or the surest edges."""
        arc = shown.arc
        if by_verb:
            return arc.edge.source != SOURCE, -arc.edge.score
        place = -sizes[arc.premise], bool(arc.types), -arc.events
        return arc.edge.source != SOURCE, *place, -arc.edge.score

    nodes: dict[str, list[Shown]] = defaultdict(list)
    taken = Counter[str]()
    for shown in sorted(own, key=rank):
        node = shown.arc.worded()[0]
        group = shown.arc.premise.lemma if by_verb else node
        most = 1 if by_verb else EDGES_A_TYPE if shown.arc.types else EDGES_A_FRAME
        if not limit or (taken.total() < limit and taken[group] < most):
            taken[group] += 1
            nodes[node].append(shown)
    return Side([shown for edges in nodes.values() for shown in edges], len(own))


def _gist(arc: Arc) -> tuple[Template, str, str]:
    return arc.premise, arc.edge.template, arc.kind
