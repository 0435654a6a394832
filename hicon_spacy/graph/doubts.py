"""Signs that an event was misread, or is not what its node's examples are."""

from collections.abc import Sequence
from math import exp

from ..concepts.annotation import get_choice
from ..reading.frames import Scene

DOUBTS = ("embedded", "modifier", "long", "phrase", "passive", "present", "vague", "sense", "name")
LONG_SENTENCE, LONG_PHRASE = 22, 8
SURE_SENSE = 0.7


def doubts(scene: Scene, typed_role: str) -> list[bool]:
    """For each of `DOUBTS`, whether it applies."""
    verb, typed = scene.verb, scene.args.get(typed_role)
    choice = get_choice(typed.head) if typed else None
    return [
        verb.dep_ != "ROOT",
        verb.dep_ in ("acl", "relcl", "pcomp", "xcomp"),
        len(verb.sent) > LONG_SENTENCE,
        any(len(argument.span) > LONG_PHRASE for argument in scene.args.values()),
        scene.passive,
        not scene.past,
        choice is None,
        choice is not None and choice.confidence < SURE_SENSE,
        typed is not None and typed.head.pos_ == "PROPN",
    ]


def odds_factor(applying: Sequence[bool], weights: Sequence[float]) -> float:
    return exp(sum(weight for own, weight in zip(applying, weights, strict=False) if own))
