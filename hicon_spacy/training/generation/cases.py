"""The inputs and reference sentences of ComVE and α-NLG, in MoKGE's splits."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import srsly

from ...generation.tasks import Task

Split = Literal["train", "val", "test"]
SPLITS: tuple[Split, ...] = "train", "val", "test"
STEMS = {Task.explain: "comve", Task.abduce: "anlg"}
# For each file of Super-NaturalInstructions, the part of the story that its outputs are.
# Those of 068 are wrong on purpose.
ART_OUTPUTS = {"067": "Middle", "068": None, "071": "Ending", "072": "Beginning"}


class Case(NamedTuple):
    texts: tuple[str, ...]
    references: tuple[str, ...]


class Story(NamedTuple):
    beginning: str
    middle: str
    ending: str


def read_cases(assets: Path, task: Task, split: Split) -> list[Case]:
    """No input of the training split occurs in another split."""
    if split != "train":
        return _read_aligned(assets, task, split)
    held_out = [*read_cases(assets, task, "val"), *read_cases(assets, task, "test")]
    if task == Task.abduce:
        stories = without_leaks(_read_stories(assets), held_out)
        return _grouped(Case((s.beginning, s.ending), (s.middle,)) for s in stories)
    seen = {key(case.texts[0]) for case in held_out}
    cases = _read_aligned(assets, task, split)
    return _grouped(case for case in cases if key(case.texts[0]) not in seen)


def key(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


def without_leaks(stories: Iterable[Story], held_out: list[Case]) -> list[Story]:
    """The distinct stories that share neither beginning nor ending with a held-out input."""
    beginnings, endings = ({key(case.texts[side]) for case in held_out} for side in (0, 1))
    distinct = {tuple(map(key, story)): story for story in stories}
    return [
        story
        for (beginning, _, ending), story in distinct.items()
        if beginning not in beginnings and ending not in endings
    ]


def _read_aligned(assets: Path, task: Task, split: Split) -> list[Case]:
    def rows(side: str) -> Iterator[tuple[str, ...]]:
        with (assets / f"{STEMS[task]}-{split}.{side}").open(encoding="utf8") as lines:
            yield from (tuple(line.strip().split("\t")) for line in lines)

    return [Case(*pair) for pair in zip(rows("source"), rows("target"), strict=True)]


def _read_stories(assets: Path) -> Iterator[Story]:
    for number, output in ART_OUTPUTS.items():
        for instance in srsly.read_json(assets / f"art-{number}.json")["Instances"]:
            _, *pieces = re.split(r"\s*\b(Beginning|Middle|Ending): ", instance["input"])
            given = dict(zip(pieces[::2], pieces[1::2], strict=True))
            wholes = [{**given, output: text} for text in instance["output"]] if output else [given]
            yield from (Story(own["Beginning"], own["Middle"], own["Ending"]) for own in wholes)


def _grouped(cases: Iterable[Case]) -> list[Case]:
    same: dict[tuple[str, ...], list[Case]] = defaultdict(list)
    for case in cases:
        same[tuple(map(key, case.texts))].append(case)
    return [
        Case(own[0].texts, tuple(text for case in own for text in case.references))
        for own in same.values()
    ]
