"""Signs that an event was misread, or is not what its node's examples are."""

from collections.abc import Sequence
from math import exp

from ..concepts.annotation import get_choice
from ..concepts.concept import passes
from ..reading.events import Argument
from ..reading.frames import Scene
from ..reading.grammar import AUXILIARIES
from ..reading.phrases import child

DOUBTS = ("modifier", "participle", "long", "thing", "sense", "leftover")
LONG_SENTENCE = 22
SURE_SENSE = 0.7
ORGANISM = "wn:organism.n.01"


def doubts(scene: Scene, typed_role: str) -> list[bool]:
    """For each of `DOUBTS`, whether it applies."""
    verb, typed = scene.verb, scene.args.get(typed_role)
    choice = get_choice(typed.head) if typed else None
    return [
        verb.dep_ in ("acl", "relcl", "pcomp", "xcomp"),
        verb.tag_ in ("VBG", "VBN") and not child(verb, *AUXILIARIES),
        len(verb.sent) > LONG_SENTENCE,
        scene.subject is not None and not _is_alive(scene.args[scene.subject]),
        choice is not None and choice.confidence < SURE_SENSE,
        len(scene.args) == 1 and _has_leftover(scene),
    ]


def _is_alive(argument: Argument) -> bool:
    if choice := get_choice(argument.head):
        return passes(choice.paths[0], ORGANISM)
    return argument.head.lower_ in ("they", "them")


def _has_leftover(scene: Scene) -> bool:
    """The word after the verb may change its sense: "turned around", "came out of it"."""
    after = next(scene.verb.rights, None)
    return after is not None and after.i == scene.verb.i + 1 and after.dep_ in ("prep", "advmod")


def odds_factor(applying: Sequence[bool], weights: Sequence[float]) -> float:
    return exp(sum(weight for own, weight in zip(applying, weights, strict=False) if own))


def with_odds(chance: float, factor: float) -> float:
    """The chance whose odds are `factor` times as high."""
    return factor * chance / (1 + (factor - 1) * chance)
