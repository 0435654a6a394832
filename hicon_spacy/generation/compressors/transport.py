"""The debiased Sinkhorn divergence between two clouds of equally weighted points."""

from math import log

import torch
from torch import Tensor

BLUR, ANNEALING = 0.05, 0.8


def sinkhorn_divergence(first: Tensor, second: Tensor) -> Tensor:
    """Zero for equal clouds, and half the squared distance between shifted ones."""
    return _transport(first, second) - (_transport(first, first) + _transport(second, second)) / 2


def _transport(first: Tensor, second: Tensor) -> Tensor:
    costs = (first.square().sum(1)[:, None] + second.square().sum(1)) / 2 - first @ second.T
    with torch.no_grad():
        rows, columns = costs.new_zeros(len(first)), costs.new_zeros(len(second))
        blur = max(float(costs.max()), 0) ** 0.5
        while blur > BLUR:
            blur *= ANNEALING
            new = _soft_least(costs - columns, blur), _soft_least(costs.T - rows, blur)
            rows, columns = (rows + new[0]) / 2, (columns + new[1]) / 2
    # At the fixed point, the gradient through one last step is the whole gradient.
    total = _soft_least(costs - columns, BLUR).mean() + _soft_least(costs.T - rows, BLUR).mean()
    return (total + total.detach()) / 2


def _soft_least(costs: Tensor, blur: float) -> Tensor:
    return -(blur**2) * ((-costs / blur**2).logsumexp(1) - log(costs.shape[1]))
