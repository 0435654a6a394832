"""One step of training, for compressors and adapters alike."""

import torch
from torch import Tensor

WARM_UP, LARGEST_GRADIENT = 0.05, 1.0


def step(optimizer: torch.optim.Optimizer, loss: Tensor, rate: float, done: float) -> None:
    """The rate rises to its peak, then falls to zero as the share `done` nears 1."""
    (group,) = optimizer.param_groups
    group["lr"] = rate * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
    optimizer.zero_grad()
    loss.backward()
    torch.nn.utils.clip_grad_norm_(group["params"], LARGEST_GRADIENT)
    optimizer.step()
