"""The edges that leave a word and those that reach it, as text to read."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from ..errors import HiconError
from .arcs import Arc, all_arcs, in_force
from .knowledge import Knowledge
from .rules.book import SOURCE
from .store import EXCLUDES, Template

# So that one node does not use up the limit.
EDGES_A_FRAME, EDGES_A_TYPE = 8, 2


def neighbourhood(
    knowledge: Knowledge,
    word: str,
    *,
    min_score: float = 0.0,
    kind: str | None = None,
    limit: int | None = None,
) -> Iterator[str]:
    """Lines. `limit` is the most edges shown in each direction."""
    everything = list(all_arcs(knowledge))
    lemmas = {lemma for arc in everything for lemma in arc.lemmas}
    for lemma in _lemmas_meant(knowledge, word, lemmas):
        near = (arc for arc in everything if lemma in arc.lemmas)
        chosen = [arc for arc in in_force(knowledge, near) if arc.passes(min_score, kind)]
        outgoing = [arc for arc in chosen if arc.premise.lemma == lemma]
        incoming = [arc for arc in chosen if arc.hypothesis.lemma == lemma != arc.premise.lemma]
        yield from _section(f"What follows from '{lemma}'", outgoing, limit, by_verb=False)
        yield from _section(f"What leads to '{lemma}'", incoming, limit, by_verb=True)
        if longer := sorted(own for own in lemmas if own.startswith(f"{lemma} ")):
            yield f"See also: {', '.join(longer[:limit])}"


def _lemmas_meant(knowledge: Knowledge, word: str, lemmas: set[str]) -> list[str]:
    """ "bought", "to give up", "gave up", "full" and "is full" all name something."""
    verb, *rest = word.lower().replace("_", " ").strip().removeprefix("to ").split() or [""]
    verbs = knowledge.verbs.lemmas(verb)
    guesses = [*(" ".join([own, *rest]) for own in verbs), " ".join(["be", verb, *rest])]
    # "depend on" is no phrasal verb, so it is filed under "depend".
    found = [own for own in guesses if own in lemmas] or [own for own in verbs if own in lemmas]
    if found:
        return list(dict.fromkeys(found))
    close = get_close_matches(guesses[0], sorted(lemmas), cutoff=0.65)
    hint = f"Did you mean {' or '.join(map(repr, close))}? " if close else ""
    raise HiconError(
        f"No edge has '{word}'. {hint}The graph holds verbs and states ('buy', 'give up', 'full'); "
        "for a noun, try `hicon concepts show`. --rules adds edges of your own."
    )


def _section(title: str, found: list[Arc], limit: int | None, *, by_verb: bool) -> Iterator[str]:
    # A typed node repeats most edges of the general one, and those are shown once.
    split = [arc.split() for arc in found]
    general = {_gist(arc) for arc, _ in split if not arc.types}
    own = [(arc, asked) for arc, asked in split if not (arc.types and _gist(arc) in general)]
    sizes = Counter[Template]()
    for (premise, _), events in {(a.premise, a.worded()[0]): a.events for a, _ in split}.items():
        sizes[premise] += events

    def rank(arc: Arc) -> tuple[float, ...]:
        """Rules, then the commonest nodes, or the surest edges."""
        if by_verb:
            return arc.edge.source != SOURCE, -arc.edge.score
        place = -sizes[arc.premise], bool(arc.types), -arc.events
        return arc.edge.source != SOURCE, *place, -arc.edge.score

    nodes: dict[str, list[str]] = defaultdict(list)
    taken = Counter[str]()
    for arc, asked in sorted(own, key=lambda pair: rank(pair[0])):
        node, hypothesis = arc.worded()
        group = arc.premise.lemma if by_verb else node
        most = 1 if by_verb else EDGES_A_TYPE if arc.types else EDGES_A_FRAME
        if limit and (taken.total() >= limit or taken[group] >= most):
            continue
        taken[group] += 1
        edge, condition = arc.edge, f"  if {', '.join(asked)}" if asked else ""
        evidence = f"{arc.kind} {edge.score:.2f}  {edge.relation}  [{edge.source}]"
        nodes[node].append(f"    => {hypothesis:<24} {evidence}{condition}")
        if edge.example[0]:
            arrow = "rules out:" if edge.relation == EXCLUDES else "=>"
            nodes[node].append(f"         {edge.example[0]} {arrow} {edge.example[1]}")
    yield f"{title}: {len(own) or 'no'} edge{'' if len(own) == 1 else 's'}"
    for node, lines in nodes.items():
        yield from (f"  {node}", *lines)
    if hidden := len(own) - taken.total():
        yield f"  ... and {hidden} more; --limit 0 shows all"
    yield ""


def _gist(arc: Arc) -> tuple[Template, str, str]:
    return arc.premise, arc.edge.template, arc.kind
