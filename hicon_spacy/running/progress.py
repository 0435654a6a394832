"""A bar on standard error, if that is a terminal and the work is long."""

from typing import Any

from tqdm import tqdm

DELAY = 2


def progress_bar(is_wanted: bool, **settings: Any) -> tqdm:
    """Settings are tqdm's."""
    usual = {"delay": DELAY, "leave": False, "disable": None if is_wanted else True}
    return tqdm(**usual | settings)
