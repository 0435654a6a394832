"""A folder that a command fills from the user's corpus, as those who only read it see it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import srsly

from ..errors import HiconError
from .tables import Tables

Result = TypeVar("Result", bound=Tables)


@dataclass(frozen=True)
class FolderKind(Generic[Result]):
    stem: str  # of its files
    holds: str
    command: str
    tables: type[Result]
    format: int

    @property
    def mark(self) -> str:
        return f"hicon-{self.stem}.json"

    @property
    def result(self) -> str:
        return f"{self.stem}.bin"

    def check_format(self, folder: Path) -> None:
        try:
            version = srsly.read_json(folder / self.mark)["format"]
        except (KeyError, TypeError, ValueError) as error:
            owner = f"{'an' if self.holds[0] in 'aeiou' else 'a'} {self.holds}'s"
            fault = f"is not {owner} folder" if folder.exists() else "does not exist"
            raise HiconError(
                f"{folder} {fault}. Make one with: {self.command} FILE -o DIR"
            ) from error
        if version != self.format:
            raise HiconError(
                f"{folder} is in format {version}, and this release reads format {self.format}. "
                f"Upgrade en_hicon, or make the {self.holds} again in a new folder."
            )

    def read(self, folder: Path) -> Result:
        self.check_format(folder)
        if not (folder / self.result).exists():
            raise HiconError(
                f"{folder} has no {self.holds} yet. Run `{self.command}` again to finish it."
            )
        try:
            return self.tables.from_bytes((folder / self.result).read_bytes())
        except HiconError as error:
            raise HiconError(
                f"{folder / self.result}: {error} `{self.command}` writes it again."
            ) from error
