"""Settings for a whole process, which the `hicon` command may make and a library may not."""

import atexit
import gc
import os
import sys

_is_ours = False


def claim() -> None:
    global _is_ours
    _is_ours = True
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")  # its own keeps what is freed
    atexit.register(gc.freeze)  # or the collector searches all that is about to go


def may_fork() -> bool:
    """In a user's process, another thread or a GPU could hang a forked worker."""
    return _is_ours and sys.platform == "linux"


def settle() -> None:
    """What is loaded by now will stay, so the collector need not search it."""
    if _is_ours:
        gc.freeze()
