"""The edges that leave a word and those that reach it, as text to read."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from ..errors import HiconError
from .arcs import Arc, all_arcs, in_force
from .knowledge import Knowledge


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
    lemmas = {own.lemma for arc in everything for own in (arc.premise, arc.hypothesis)}
    for lemma in _lemmas_meant(knowledge, word, lemmas):
        near = (arc for arc in everything if lemma in (arc.premise.lemma, arc.hypothesis.lemma))
        chosen = [arc for arc in in_force(knowledge, near) if arc.passes(min_score, kind)]
        outgoing = [arc for arc in chosen if arc.premise.lemma == lemma]
        incoming = [arc for arc in chosen if arc.hypothesis.lemma == lemma != arc.premise.lemma]
        yield from _section(f"What follows from '{lemma}'", outgoing, limit)
        yield from _section(f"What leads to '{lemma}'", incoming, limit)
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
    close = get_close_matches(guesses[0], sorted(lemmas), cutoff=0.75)
    hint = f"Did you mean {' or '.join(map(repr, close))}? " if close else ""
    raise HiconError(
        f"No edge has '{word}'. {hint}The graph holds verbs and states ('buy', 'give up', 'full'); "
        "for a noun, try `hicon concepts show`. --rules adds edges of your own."
    )


def _section(title: str, found: list[Arc], limit: int | None) -> Iterator[str]:
    # Rules come first, then the commonest nodes. An edge shows once, at its most general node.
    general = {(arc.premise, arc.edge.template, arc.kind) for arc in found if not arc.types}
    own = [a for a in found if not (a.types and (a.premise, a.edge.template, a.kind) in general)]
    sizes: dict[object, float] = defaultdict(float)
    for (premise, _), events in {(a.premise, a.worded()[0]): a.events for a in found}.items():
        sizes[premise] += events
    own.sort(key=lambda a: (bool(a.edge.example[0]), -sizes[a.premise], bool(a.types), -a.events))
    nodes: dict[str, list[Arc]] = defaultdict(list)
    for arc in own[:limit]:
        nodes[arc.worded()[0]].append(arc)
    yield f"{title}: {len(own) or 'no'} edge{'' if len(own) == 1 else 's'}"
    for node, edges in nodes.items():
        yield f"  {node}"
        for arc in sorted(edges, key=lambda arc: -arc.edge.score):
            edge = arc.edge
            evidence = f"{arc.kind} {edge.score:.2f}  {edge.relation}  [{edge.source}]"
            yield f"    => {arc.worded()[1]:<24} {evidence}"
            if edge.example[0]:
                yield f"         {edge.example[0]} => {edge.example[1]}"
    if hidden := len(own) - len(own[:limit]):
        yield f"  ... and {hidden} more; --limit 0 shows all"
    yield ""
