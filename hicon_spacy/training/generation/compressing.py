"""Training both compressors, and writing what each variant of the generator is told."""

from collections.abc import Callable, Mapping
from pathlib import Path

import srsly
import torch
from spacy.language import Language

from ...generation.facts import as_prompt
from ...generation.finder import FactFinder, make_compressor
from ...generation.knowledge import Knowledge
from ...generation.tasks import Task
from ...generation.weights import Weights
from .budget import Budget
from .cases import SPLITS, Split, read_cases
from .compressor import Labelled, train_compressor
from .labelling import labelled

Examples = Mapping[tuple[Task, Split], list[Labelled]]
NO_GRAPH, UNCOMPRESSED = "none", "uncompressed"


def all_examples(assets: Path, nlp: Language, knowledge: Knowledge) -> Examples:
    return {
        (task, split): labelled(task, read_cases(assets, task, split), nlp, knowledge)
        for task in Task
        for split in SPLITS
    }


def trained_finder(
    name: str, examples: Examples, knowledge: Knowledge, budget: Budget, folder: Path
) -> FactFinder:
    """One compressor serves both tasks."""
    torch.manual_seed(0)
    compressor = make_compressor(budget.compressors[name])
    train_compressor(
        compressor,
        [own for task in Task for own in examples[task, "train"]],
        knowledge,
        epochs=budget.compressor_epochs,
        batch_size=budget.compressor_batch,
        rate=budget.compressor_rate,
    )
    weights = Weights.of(compressor, budget.compressors[name])
    weights.to_disk(folder / f"{name}.bin")
    return FactFinder(knowledge, weights)


def write_prompts(examples: Examples, finders: Mapping[str, FactFinder], folder: Path) -> None:
    def write(variant: str, told: Callable[[Labelled], str]) -> None:
        prompts = {f"{task} {split}": [*map(told, own)] for (task, split), own in examples.items()}
        srsly.write_json(folder / f"{variant}.json", prompts)

    for outdated in [path for task in Task for path in folder.glob(f"{task}-*")]:
        outdated.unlink()  # trained on other prompts
    write(NO_GRAPH, lambda _: "")
    write(UNCOMPRESSED, lambda own: " ".join(own.graph.names))
    for name, finder in finders.items():
        write(name, lambda own: as_prompt(finder.kept(own.task, own.graph)))  # noqa: B023


def read_prompts(folder: Path, variant: str, task: Task, split: Split) -> list[str]:
    """The knowledge for each case."""
    return list(srsly.read_json(folder / f"{variant}.json")[f"{task} {split}"])
