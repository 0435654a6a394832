"""An event as rules see it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from spacy.tokens import Token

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


def widened(scene: Scene, wanted: Collection[tuple[str, Filler]]) -> Scene:
    """`wanted` has the functions that the verb's rules name, with their fillers."""
    event, doc = scene.event, scene.verb.doc
    args, taken = list(event.args), set(scene.markers.values())
    free = [role for role in CORE_ROLES[2:] if all(arg.role != role for arg in args)]
    thing = child(scene.verb, "dobj")
    for word in [*scene.verb.children, *(thing.rights if thing is not None else ())]:
        noun = child(word, "pobj") if word.dep_ == "prep" else None
        if noun is None or word.lower_ in taken or not free:
            continue
        span = doc[slice(*trimmed(doc, *phrase(word, scene.verb)))]
        argument = Argument(free[-1], span, noun, word, noun, "neither")
        # Only its type tells "treat the boy with aspirin" from "treat the boy with measles".
        fillers = (own for function, own in wanted if function == word.lower_)
        if any(_fits(argument, own) if own.is_narrow else word.head != thing for own in fillers):
            kept = (_before(own, word) for own in args if own.root != word)
            args = [*kept, replace(argument, role=free.pop())]
            taken.add(word.lower_)
    return scene if args == event.args else WideScene(replace(event, args=args), scene)


def _before(argument: Argument, word: Token) -> Argument:
    span = argument.span
    is_cut = argument.root == word.head and span.start < word.i < span.end
    return replace(argument, span=span.doc[span.start : word.i]) if is_cut else argument


def shape_of(scene: Scene) -> Shape:
    def fits(role: str, filler: Filler) -> bool:
        return role in scene.args and _fits(scene.args[role], filler)

    return Shape(scene.lemma, functions_of(scene), fits, verb_form(scene))


def verb_form(scene: Scene) -> str:
    """As the text has it. A scene that a proof imagines has another verb than the text."""
    return scene.verb.lower_ if scene.lemma.startswith(scene.verb.lemma_.lower()) else ""


def _fits(argument: Argument, filler: Filler) -> bool:
    if filler.kind:
        own = [concept.id for path in get_concepts(argument.head)[:1] for concept in path]
        return not {*own, *concept_ids(argument)}.isdisjoint(filler.concepts)
    *before, noun = filler.words
    nouns = (argument.mention, argument.head, argument.root)
    is_named = any(noun in (word.lower_, word.lemma_) for word in nouns)
    return is_named and ARTICLES.union(word.lower_ for word in argument.span).issuperset(before)


def functions_of(scene: Scene) -> dict[str, str]:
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
