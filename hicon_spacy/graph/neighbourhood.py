"""The edges that leave a word and those that reach it, as text to read."""

from collections.abc import Iterator
from itertools import groupby

from .knowledge import Knowledge
from .store import EXCLUDES
from .walk import Side, Walker


def neighbourhood(
    knowledge: Knowledge,
    word: str,
    *,
    min_score: float = 0.0,
    kind: str | None = None,
    limit: int | None = None,
) -> Iterator[str]:
    """Lines. `limit` is the most edges shown in each direction."""
    for found in Walker(knowledge).around(word, min_score=min_score, kind=kind, limit=limit):
        yield from _section(f"What follows from '{found.lemma}'", found.outgoing)
        yield from _section(f"What leads to '{found.lemma}'", found.incoming)
        if found.see_also:
            yield f"See also: {', '.join(found.see_also)}"


def _section(title: str, side: Side) -> Iterator[str]:
    yield f"{title}: {side.total or 'no'} edge{'' if side.total == 1 else 's'}"
    for node, edges in groupby(side.edges, key=lambda shown: shown.arc.worded()[0]):
        yield f"  {node}"
        for arc, asked in edges:
            edge, condition = arc.edge, f"  if {', '.join(asked)}" if asked else ""
            evidence = f"{arc.kind} {edge.score:.2f}  {edge.relation}  [{edge.source}]"
            yield f"    => {arc.worded()[1]:<24} {evidence}{condition}"
            if edge.example[0]:
                arrow = "rules out:" if edge.relation == EXCLUDES else "=>"
                yield f"         {edge.example[0]} {arrow} {edge.example[1]}"
    if hidden := side.total - len(side.edges):
        yield f"  ... and {hidden} more; --limit 0 shows all"
    yield ""
