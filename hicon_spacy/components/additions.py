"""The linker's settings, with the user's graph and rules, as a pipeline saves them."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..storage.tables import Tables


@dataclass(eq=False, repr=False)
class Additions(Tables):
    # What the config said when the rest was last changed. A config that differs is newer.
    configured: dict[str, Any]
    settings: dict[str, Any]
    graph: NDArray[np.uint8] = field(default_factory=lambda: np.zeros(0, np.uint8))
    rules: list[Any] = field(default_factory=list)
