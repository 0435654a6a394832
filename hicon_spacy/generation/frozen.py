"""A linear layer that is never trained, in float32 or in int8."""

from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn


def has_fast_int8() -> bool:
    """Without these instructions, torch's int8 product is far slower than float32."""
    return bool(torch.cpu.get_capabilities().get("avx512_vnni"))


class Frozen(nn.Module):
    weight: Tensor
    bias: Tensor

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.register_buffer("weight", weight.detach(), persistent=False)
        self.register_buffer("bias", bias.detach(), persistent=False)

    def forward(self, inputs: Tensor) -> Tensor:
        return nn.functional.linear(inputs, self.weight, self.bias)


class FrozenInt8(Frozen):
    """Both passes round each row to 8 bits, which makes them several times as fast."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__(weight, bias)
        self.onward = _Rounded(self.weight)

    @cached_property
    def back(self) -> "_Rounded":
        return _Rounded(self.weight.T)

    def forward(self, inputs: Tensor) -> Tensor:
        product: Tensor = _Product.apply(inputs, self)
        return product


def _rounded(rows: Tensor) -> tuple[Tensor, Tensor]:
    scales = rows.abs().amax(1, keepdim=True).clamp_min_(1e-20).div_(127)
    return rows.div(scales).round_().to(torch.int8), scales


class _Rounded:
    def __init__(self, weight: Tensor) -> None:
        rows, scales = _rounded(weight)
        self.columns, self.scales = rows.T.contiguous(), scales.T

    def times(self, inputs: Tensor) -> Tensor:
        rows, scales = _rounded(inputs)
        return torch._int_mm(rows, self.columns).float().mul_(scales).mul_(self.scales)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, layer: FrozenInt8) -> Tensor:
        context.layer = layer
        return layer.onward.times(inputs).add_(layer.bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.layer.back.times(gradient), None
