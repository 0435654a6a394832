"""Where a command's result and its messages go."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..errors import HiconError
from ..files import written_whole

if TYPE_CHECKING:
    from tqdm import tqdm

PROGRESS_DELAY = 2
# Control characters could drive the terminal.
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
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
    from tqdm import tqdm

    tqdm.write(printable(message), file=sys.stderr)  # above any progress bar


def printable(message: str) -> str:
    return UNPRINTABLE.sub(" ", message)


class Faults:
    """An `on_fault` that names each bad record or file as it comes, for the exit status."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, error: HiconError) -> None:
        self.count += 1
        say(f"hicon: {error}")

    def exit(self) -> None:
        """Status 1 if there were any."""
        if self.count > 1:
            say(f"hicon: {self.count:,} records or files could not be read, and were left out.")
        if self.count:
            raise typer.Exit(1)


def progress(
    items: Iterable[Any] | None = None, *, beside_results: bool = False, **settings: Any
) -> "tqdm":
    """A bar on standard error, if that is a terminal and the work is long. Settings are tqdm's.

    `beside_results` says that results are being printed, which a bar on one screen would garble.
    """
    from tqdm import tqdm

    hidden = True if beside_results and sys.stdout.isatty() else None
    return tqdm(items, **{"delay": PROGRESS_DELAY, "leave": False, "disable": hidden} | settings)
