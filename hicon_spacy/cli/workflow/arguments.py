"""The arguments that the steps share."""

from pathlib import Path
from typing import Annotated

import typer

Output = Annotated[Path, typer.Option("--output", "-o")]
Input = Annotated[Path, typer.Argument(exists=True)]
# On a command line that has no shell, an empty value cannot be written.
NONE = "none"


def optional(name: str) -> str | None:
    return None if name == NONE else name
