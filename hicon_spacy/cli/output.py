"""Where a command's result and its messages go."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from ..errors import HiconError
from ..files import written_whole

OutputFile = Annotated[
    Path | None, typer.Option("--output", "-o", help="Default: standard output.")
]


def check_output(output: Path | None, inputs: Iterable[str] = ()) -> None:
    if output and output.is_dir():
        raise HiconError(f"{output} is a folder. Name a file.")
    if output and output.resolve() in {Path(name).resolve() for name in inputs}:
        raise HiconError(f"{output} is also an input, and would be lost. Name another file.")


def write_output(data: bytes, output: Path | None) -> None:
    if output is None:
        sys.stdout.buffer.write(data)
        sys.stdout.flush()
    elif output.exists() and not output.is_file():  # a pipe or a device cannot be replaced
        output.write_bytes(data)
    else:
        with written_whole(output.resolve()) as scratch:
            scratch.write_bytes(data)


def report_skipped(files: list[str]) -> None:
    if files:
        typer.echo(f"Passed over {len(files):,} files of other formats, such as {files[0]!r}.")


def say(message: str) -> None:
    typer.echo(message, err=True)
