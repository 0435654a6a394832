"""The workflow's steps for `explain` and `abduce`."""

import json
import shutil
from pathlib import Path
from typing import Any

import typer

from ...errors import import_extra
from ...generation.tasks import ADAPTERS, COMPRESSOR, KNOWLEDGE, Task
from .arguments import Input, Output


def knowledge(assets: Input, model: str, base: str, output: Output) -> None:
    """Merge and clean ConceptNet, and give its words vectors from the base model."""
    import_extra("transformers", "explain")
    import spacy

    from ...generation.writer import load_base
    from ...training.generation.knowledge import build_knowledge

    build_knowledge(assets, spacy.load(model), load_base(base)).to_disk(output)


def compress(
    assets: Input, folder: Input, model: str, config: Input, budget: str, output: Output
) -> None:
    """Train and score both compressors, and write each variant's knowledge for every input."""
    import_extra("torch", "explain")
    import spacy

    from ...evaluation.generation.compression import baselines, kept_shares
    from ...generation.knowledge import Knowledge
    from ...training.generation import compressing
    from ...training.generation.budget import read_budget

    known, settings = Knowledge.from_disk(folder / KNOWLEDGE), read_budget(config, budget)
    examples = compressing.all_examples(assets, spacy.load(model), known)
    finders = {
        name: compressing.trained_finder(name, examples, known, settings, folder)
        for name in settings.compressors
    }
    compressing.write_prompts(examples, finders, folder)
    rankers = baselines(known) | {name: finder.scores for name, finder in finders.items()}
    held_out = {" ".join(key): own for key, own in examples.items() if key[1] != "train"}
    figures = {name: kept_shares(own, rankers) for name, own in held_out.items()}
    _report(figures, output)


def variants(
    assets: Input, folder: Input, base: str, config: Input, budget: str, output: Output
) -> None:
    """Train the generator with no graph, the whole subgraph and each compressor's facts."""
    trainer = _trainer(assets, folder, base, config, budget)
    from ...evaluation.generation.report import compare_variants

    _report({task: compare_variants(trainer, task) for task in Task}, output)


def adapt(
    assets: Input, folder: Input, base: str, config: Input, budget: str, output: Output
) -> None:
    """Train longer with the compressor that does best on the validation splits."""
    trainer = _trainer(assets, folder, base, config, budget)
    from ...evaluation.generation.report import validation_merit

    merits = {name: validation_merit(trainer, name) for name in trainer.budget.compressors}
    best, efforts = max(merits, key=merits.__getitem__), {}
    for task, name in ADAPTERS.items():
        writer, effort = trainer.trained(task, best, trainer.budget.final_steps)
        writer.weights().to_disk(output / name)
        efforts[task] = vars(effort)
    shutil.copy(folder / KNOWLEDGE, output)
    shutil.copy(folder / f"{best}.bin", output / COMPRESSOR)
    _report({"validation": merits, "training": efforts}, folder / "final.json")


def evaluate_generation(assets: Input, model: str, base: str, parts: Input, output: Output) -> None:
    """Score and time `explain` and `abduce` on the whole test sets."""
    import spacy

    from ...generation.reasoner import Reasoner

    nlp = spacy.load(model)
    reasoner = Reasoner(nlp, base, parts=parts)
    from ...evaluation.generation.report import measure_reasoner, time_reasoner
    from ...generation.knowledge import Knowledge
    from ...training.generation.cases import read_cases

    known, figures = Knowledge.from_disk(parts / KNOWLEDGE), {}
    for task in Task:
        seconds = time_reasoner(reasoner, nlp, known, task, read_cases(assets, task, "test"))
        figures[task] = measure_reasoner(reasoner, assets, task) | {"seconds": seconds}
    _report(figures, output)


def _trainer(assets: Path, folder: Path, base: str, config: Path, budget: str) -> Any:
    import_extra("transformers", "explain")
    from ...generation.writer import load_base
    from ...training.generation.budget import read_budget
    from ...training.generation.variants import Trainer

    return Trainer(assets, folder, load_base(base), read_budget(config, budget))


def _report(figures: dict[Any, Any], output: Path) -> None:
    text = json.dumps(figures, indent=2)
    output.write_text(text, encoding="utf8")
    typer.echo(text)
