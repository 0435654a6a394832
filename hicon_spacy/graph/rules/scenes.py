"""An event as rules see it."""

from collections.abc import Container
from dataclasses import dataclass, replace

from ...concepts.annotation import get_concepts
from ...reading.events import CORE_ROLES, Argument
from ...reading.frames import OBJECT, RECIPIENT, SUBJECT, Scene
from ...reading.phrases import child, phrase, trimmed
from ..matching import concept_ids
from .book import NOBODY, Shape
from .patterns import ARTICLES, Filler


@dataclass
class WideScene(Scene):
    """Has roles for prepositional phrases that a rule names, and that `plain` leaves out."""

    plain: Scene

    def __post_init__(self) -> None:
        super().__post_init__()
        self.frame = self.plain.frame


def widened(scene: Scene, prepositions: Container[str]) -> Scene:
    event, verb = scene.event, scene.verb
    free = [role for role in CORE_ROLES[2:] if all(arg.role != role for arg in event.args)]
    taken, added = set(scene.markers.values()), []
    for word in verb.children:
        noun = child(word, "pobj") if word.dep_ == "prep" else None
        if noun is not None and word.lower_ in prepositions and word.lower_ not in taken and free:
            taken.add(word.lower_)
            span = verb.doc[slice(*trimmed(verb.doc, *phrase(word, verb)))]
            added.append(Argument(free.pop(), span, noun, word, noun, "neither"))
    roots = {arg.root for arg in added}
    kept = [arg for arg in event.args if arg.root not in roots]
    return WideScene(replace(event, args=kept + added), scene) if added else scene


def shape_of(scene: Scene) -> Shape:
    def fits(role: str, filler: Filler) -> bool:
        if (argument := scene.args.get(role)) is None:
            return False
        if filler.kind:
            own = [concept.id for path in get_concepts(argument.head)[:1] for concept in path]
            return not {*own, *concept_ids(argument)}.isdisjoint(filler.concepts)
        *before, noun = filler.words
        said = {word.lower_ for word in argument.span} | ARTICLES
        nouns = (argument.mention, argument.head, argument.root)
        is_named = any(noun in (word.lower_, word.lemma_) for word in nouns)
        return is_named and said.issuperset(before)

    return Shape(scene.lemma, _functions(scene), fits, scene.verb.lower_)


def _functions(scene: Scene) -> dict[str, str]:
    """The role of each function. Where the parse does not show it, the roles' order does."""
    shown = {role: scene.function(role) for role in sorted(scene.args)}
    roles = {function: role for role, function in shown.items() if function}
    if scene.passive:
        roles.setdefault(SUBJECT, "ARG0" if shown.get("ARG0") == "" else NOBODY)
    unclear = [
        role for role, function in shown.items() if not function and role not in roles.values()
    ]
    free = [function for function in (SUBJECT, OBJECT, RECIPIENT) if function not in roles]
    return roles | dict(zip(free, unclear, strict=False))
