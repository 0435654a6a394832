"""Labelled pairs of texts, and the tasks that they make up."""

import random
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...errors import HiconError

HELD_OUT_EVERY = 5


class Example(NamedTuple):
    first: str
    second: str
    holds: bool
    group: str = ""  # those of one group stay on one side of a split


@dataclass(frozen=True)
class Task:
    name: str
    train: list[Example]
    test: list[Example]

    def __post_init__(self) -> None:
        for side, examples in (("training", self.train), ("test", self.test)):
            if len({example.holds for example in examples}) < 2:
                raise HiconError(
                    f"{self.name}: its {len(examples)} {side} pairs must include both true and "
                    "false ones."
                )

    def held_out(self) -> "Task":
        """With a part of the training pairs for its test, so that settings can be chosen."""
        return Task(self.name, *split(self.train))

    def limited(self, size: int) -> "Task":
        return replace(self, train=sample(self.train, size))


def split(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """About four fifths of the groups, and the rest."""
    groups = sorted({own.group for own in examples}, key=lambda g: (zlib.crc32(g.encode()), g))
    held = set(groups[::HELD_OUT_EVERY])
    return [e for e in examples if e.group not in held], [e for e in examples if e.group in held]


def sample(examples: Sequence[Example], size: int) -> list[Example]:
    return random.Random(0).sample(examples, size) if len(examples) > size else list(examples)
