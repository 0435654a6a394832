"""Where a command's result and its messages go."""

import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from ..errors import HiconError, import_extra
from ..storage.files import written_whole

if TYPE_CHECKING:
    from tqdm import tqdm

# Control characters could drive the terminal.
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
Choice = TypeVar("Choice", bound=StrEnum)


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"
    tsv = "tsv"
    xlsx = "xlsx"
    parquet = "parquet"


def _unless_standard(output: Path | None) -> Path | None:
    return None if str(output) == "-" else output


OutputFile = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        callback=_unless_standard,
        help="Default: standard output.",
    ),
]
OutputFormat = Annotated[
    Format | None, typer.Option("--format", help="Default: by the suffix of -o, or else table.")
]


def check_output(output: Path | None, inputs: Iterable[str] = ()) -> None:
    if output and output.is_dir():
        raise HiconError(f"{output} is a folder. Name a file.")
    if output and output.resolve() in {Path(name).resolve() for name in inputs}:
        raise HiconError(f"{output} is also an input, and would be lost. Name another file.")


def format_of(path: Path, choices: type[Choice]) -> Choice:
    try:
        return choices(path.suffix.lower()[1:])
    except ValueError:
        suffixes = ", ".join(f".{own}" for own in choices if own != Format.table)
        raise HiconError(f"{path}: end it in {suffixes}, or give --format.") from None


def chosen_format(given: Format | None, output: Path | None) -> Format:
    is_plain = output is None or output.suffix.lower() in ("", ".txt")
    form = given or (format_of(output, Format) if output and not is_plain else Format.table)
    if form == Format.xlsx:
        import_extra("xlsxwriter", "office")
    check_binary(form, output)
    return form


def check_binary(form: str, output: Path | None) -> None:
    if form in (Format.parquet, Format.xlsx) and output is None and sys.stdout.isatty():
        raise HiconError(f"{form} is not for a terminal. Name a file with -o.")


@contextmanager
def opened_output(output: Path | None) -> Iterator[IO[bytes]]:
    """A file appears only once the block has succeeded."""
    if output is None:
        yield sys.stdout.buffer
        sys.stdout.flush()
    elif output.exists() and not output.is_file():  # a pipe or a device cannot be replaced
        with output.open("wb") as sink:
            yield sink
    else:
        with written_whole(output.resolve()) as scratch, scratch.open("wb") as sink:
            if output.exists():
                shutil.copymode(output, scratch)
            yield sink


def write_output(data: bytes, output: Path | None) -> None:
    with opened_output(output) as sink:
        sink.write(data)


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
            say(f"hicon: {self.count:,} records or files had faults, which are named above.")
        if self.count:
            raise typer.Exit(1)


def progress(
    items: Iterable[Any] | None = None, *, beside_results: bool = False, **settings: Any
) -> "tqdm":
    """`beside_results`: results are being printed, which a bar on one screen would garble."""
    from ..running.progress import progress_bar

    return progress_bar(not (beside_results and sys.stdout.isatty()), iterable=items, **settings)
