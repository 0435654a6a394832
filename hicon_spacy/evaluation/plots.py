"""Starting and saving a plot."""

from pathlib import Path
from typing import Any

from ..errors import import_extra
from ..storage.files import written_whole


def new_figure(width: float, height: float) -> Any:
    return import_extra("matplotlib.figure", "train").Figure((width, height), layout="constrained")


def save_figure(figure: Any, output: Path) -> None:
    """The same figures give the same file."""
    settings = import_extra("matplotlib", "train").rc_context({"svg.hashsalt": "hicon"})
    with written_whole(output) as scratch, settings:
        figure.savefig(scratch, format=output.suffix[1:], metadata={"Date": None})
