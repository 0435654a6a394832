"""Finding an event's node in one graph, and the edges that fit its arguments."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from ..concepts.annotation import get_choice
from ..concepts.concept import PERSON, ROOT, learned_chance, read_path
from ..concepts.selection import Choice
from ..reading.events import Argument
from ..reading.frames import RECIPIENT, SUBJECT, Scene
from .doubts import doubts, odds_factor, with_odds
from .store import Edge, Frame, Graph, Node, read_template

CLOSE_SENSES = 0.6


class Link(NamedTuple):
    """An edge, with the node that it leaves."""

    frame: str
    concept: str
    edge: Edge
    score: float  # the chance that it holds of this event, as the sentence was read


def best_first(links: Iterable[Link]) -> list[Link]:
    return sorted(links, key=lambda link: -link.score)


def concept_ids(argument: Argument | None) -> list[str]:
    """The path of its likeliest reading, from specific to general."""
    if argument is None:
        return [ROOT]
    if choice := get_choice(argument.head):
        return [concept.id for concept in read_path(choice.paths[0])]
    return [PERSON, ROOT] if argument.head.lower_ in ("they", "them") else [ROOT]


def links_in(graph: Graph, scene: Scene) -> list[Link]:
    """From the most specific node on the path of the typed role, best first."""
    name = scene.frame
    if name not in graph.packed_frames and RECIPIENT in map(scene.function, scene.args):
        name += ":to"  # "sold him a car" is "sold a car to him"
    if (frame := graph.frames[name]) is None:
        return []
    slots = read_template(frame.template).slots
    if name != scene.frame:
        slots = tuple((RECIPIENT if f == "to" else f, role) for f, role in slots)
    if any(role in scene.args and scene.function(role) not in ("", f) for f, role in slots):
        return []  # the roles and the parse disagree
    if not scene.passive and any(role == scene.subject and f != SUBJECT for f, role in slots):
        return []
    path = concept_ids(scene.args.get(frame.typed_role))
    concept = next((concept for concept in path if concept in frame.nodes), None)
    if concept is None or not (edges := frame.nodes[concept].edges):
        return []
    factor = odds_factor(doubts(scene, frame.typed_role), graph.weights.get("doubts", ()))
    links = [
        Link(name, concept, edge, with_odds(edge.score, factor))
        for edge in edges
        if not edge.types
        or all(kind in concept_ids(scene.args.get(role)) for role, kind in edge.types.items())
    ]
    choices = {role: own for role, arg in scene.args.items() if (own := get_choice(arg.head))}
    links = _despite_other_sense(links, frame, choices.get(frame.typed_role))
    return _despite_learning(links, frame, choices)


def _despite_learning(links: list[Link], frame: Frame, choices: dict[str, Choice]) -> list[Link]:
    """An edge that needs a word's learned type is no surer than that type."""
    trust = {role: learned_chance(choice.paths[0]) for role, choice in choices.items()}
    if min(trust.values(), default=1) == 1:
        return links
    untyped = {edge.template for edge in frame.nodes.get(ROOT, Node(0, [])).edges}
    weighed = []
    for link in links:
        needed = {*link.edge.types, *([] if link.edge.template in untyped else [frame.typed_role])}
        weighed.append(link._replace(score=link.score * prod(trust.get(r, 1) for r in needed)))
    return best_first(weighed)


def _despite_other_sense(links: list[Link], frame: Frame, choice: Choice | None) -> list[Link]:
    """Where a noun may well mean something else, an edge for this sense alone is as unsure."""
    if choice is None or choice.confidence >= CLOSE_SENSES or len(choice.paths) < 2:
        return links
    rivals = (frame.nodes[c.id] for c in read_path(choice.paths[1]) if c.id in frame.nodes)
    shared = {edge.template for edge in next(rivals, Node(0, [])).edges}
    weighed = (
        link
        if link.edge.template in shared
        else link._replace(score=min(link.score, choice.confidence))
        for link in links
    )
    return best_first(weighed)
