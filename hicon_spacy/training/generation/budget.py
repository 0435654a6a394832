"""The settings in configs/generation.cfg."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spacy.util import load_config

from ...errors import HiconError


@dataclass(frozen=True)
class Budget:
    compressors: dict[str, dict[str, Any]]
    device: str  # for BART; the compressors are small enough for a CPU
    compressor_epochs: int
    compressor_batch: int  # in subgraphs
    compressor_rate: float
    rank: int
    batch: int  # in references
    rate: float
    variant_steps: int
    final_steps: int
    compared_inputs: int


def read_budget(path: Path, name: str) -> Budget:
    config = load_config(path)
    if name not in config["budgets"]:
        raise HiconError(f"{path} has no budget {name!r}, only {', '.join(config['budgets'])}.")
    return Budget(config["compressors"], **config["budgets"][name])
