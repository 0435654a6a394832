"""Training the generator on each variant's knowledge, and having it answer a split."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import srsly
import torch
from spacy.util import minibatch
from tqdm import tqdm

from ...generation.reasoner import BATCH_SIZE
from ...generation.tasks import Task
from ...generation.writer import Base, Prompt, Writer
from ...storage.files import written_whole
from .adapters import Effort, train_adapters
from .budget import Budget
from .cases import Case, Split, read_cases
from .compressing import read_prompts
from .lessons import lessons_of


@dataclass
class Trainer:
    """All that it makes is kept in `folder`, so that it goes on where it was stopped."""

    assets: Path
    folder: Path
    base: Base
    budget: Budget

    def trained(self, task: Task, variant: str, steps: int) -> tuple[Writer, Effort]:
        torch.manual_seed(0)
        budget, cases = self.budget, read_cases(self.assets, task, "train")
        writer = Writer(self.base, budget.rank, budget.device)
        lessons = lessons_of(writer, task, cases, read_prompts(self.folder, variant, task, "train"))
        checkpoint = self.folder / f"{task}-{variant}-{steps}.pt"
        effort = train_adapters(
            writer.bart, lessons, checkpoint, steps=steps, batch_size=budget.batch, rate=budget.rate
        )
        return writer, effort

    def compared(self, task: Task, split: Split) -> dict[int, Case]:
        """The same inputs for every variant, by their number."""
        cases = [*enumerate(read_cases(self.assets, task, split))]
        return dict(random.Random(0).sample(cases, min(self.budget.compared_inputs, len(cases))))

    def trial(self, task: Task, variant: str, split: Split) -> tuple[list[list[str]], Effort]:
        """A variant's outputs for the compared inputs, and what its training took."""
        path = self.folder / f"{task}-{variant}-{self.budget.variant_steps}-{split}.json"
        if not path.exists():
            writer, effort = self.trained(task, variant, self.budget.variant_steps)
            known = read_prompts(self.folder, variant, task, split)
            prompts = [Prompt(own.texts, known[n]) for n, own in self.compared(task, split).items()]
            with written_whole(path) as scratch:
                srsly.write_json(scratch, [_written(writer, prompts), vars(effort)])
        outputs, spent = srsly.read_json(path)
        return outputs, Effort(**spent)


def _written(writer: Writer, prompts: Sequence[Prompt]) -> list[list[str]]:
    batches = minibatch(tqdm(prompts, "writing", mininterval=10), BATCH_SIZE)
    return [outputs for batch in batches for outputs in writer.write(batch)]
