"""The two tasks, and the files that they need. It is quick to import."""

from enum import StrEnum
from importlib.resources import files
from pathlib import Path


class Task(StrEnum):
    explain = "explain"  # why a statement makes no sense
    abduce = "abduce"  # what happened between two observations


BASE = "facebook/bart-base"
FOLDER, KNOWLEDGE, COMPRESSOR = "generation", "knowledge.bin", "compressor.bin"
ADAPTERS = {task: f"{task}.bin" for task in Task}


def shipped() -> Path:
    return Path(str(files("en_hicon"))) / FOLDER
