"""A network's trained values as a file, with the settings that make the network."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..storage.tables import Tables


@dataclass(eq=False, repr=False)
class Weights(Tables):
    settings: dict[str, Any]
    values: NDArray[np.float16]  # of the trained parameters, in their order

    @classmethod
    def of(cls, network: Any, settings: dict[str, Any]) -> Self:
        parts = [own.detach().cpu().numpy().ravel() for own in _trained(network)]
        return cls(settings, np.concatenate(parts).astype(np.float16))

    def fill(self, network: Any) -> None:
        start = 0
        for own in _trained(network):
            end = start + own.numel()
            own.data = own.new_tensor(self.values[start:end]).view_as(own)
            start = end
        network.eval()


def _trained(network: Any) -> list[Any]:
    return [own for own in network.parameters() if own.requires_grad]
