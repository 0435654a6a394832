"""The errors that a user can mend."""

import importlib
from types import ModuleType


class HiconError(ValueError):
    """A fault in the input or the set-up. The message names the cause and the fix."""


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional dependency, or say how to install it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise HiconError(
            f"This needs {module}. In a clone of en_hicon, run: pip install '.[{extra}]'"
        ) from error
