"""BART with low-rank adapters, arranged so that one source is read once for many sentences.

A row holds all the sentences of one source, and a mask says which token sees which. Tokens
pass the linear layers without padding.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .frozen import Frozen, FrozenInt8

POSITION_OFFSET = 2  # BART's table starts with two unused rows
EXPERT_SCALE = 5  # so that the experts' vectors learn faster than the adapters


def _precise(values: Tensor) -> Tensor:
    """A sum's last bit follows the batch's shape, and rounding to int8 would magnify it.

    So when answering, such sums are taken in float64, and an answer is the same in any batch.
    """
    return values.double() if torch.is_inference_mode_enabled() else values


class Rows:
    """Where unpadded tokens stand in a batch of rows."""

    def __init__(self, filled: Tensor) -> None:
        self.filled, self.places = filled, filled.flatten().nonzero()[:, 0]

    @classmethod
    def of(cls, lengths: Sequence[int], device: torch.device) -> "Rows":
        ends = torch.tensor(lengths, device=device)
        return cls(torch.arange(max(lengths), device=device) < ends[:, None])

    def padded(self, tokens: Tensor) -> Tensor:
        blank = tokens.new_zeros(self.filled.numel(), *tokens.shape[1:])
        return blank.index_copy_(0, self.places, tokens).unflatten(0, self.filled.shape)

    def unpadded(self, rows: Tensor) -> Tensor:
        return rows.flatten(0, 1).index_select(0, self.places)


class Memory(NamedTuple):
    """What tokens attend to: for each layer, keys and values by row and place."""

    layers: list[Tensor]
    visible: Tensor  # row, token, place


class Adapted(nn.Module):
    """Pretrained layers that read the same input, joined, with one low-rank correction."""

    def __init__(self, layers: Sequence[nn.Linear], rank: int, int8: bool) -> None:
        super().__init__()
        weight, bias = _joined([own.weight for own in layers]), _joined([x.bias for x in layers])
        self.frozen = (FrozenInt8 if int8 else Frozen)(weight, bias)
        outputs, inputs = weight.shape
        self.down = nn.Parameter(torch.randn(inputs, rank) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(rank, outputs))

    def forward(self, tokens: Tensor) -> Tensor:
        outputs: Tensor = self.frozen(tokens)
        change = _precise(tokens) @ _precise(self.down) @ _precise(self.up)
        return outputs.add_(change.float())


def _joined(parts: Sequence[Tensor]) -> Tensor:
    return parts[0] if len(parts) == 1 else torch.cat(list(parts))


class Attention(nn.Module):
    def __init__(self, base: Any, norm: nn.Module, rank: int, int8: bool) -> None:
        super().__init__()
        self.heads, self.norm = base.num_heads, norm
        self.query = Adapted([base.q_proj], rank, int8)
        self.keys_and_values = Adapted([base.k_proj, base.v_proj], rank, int8)
        self.output = Adapted([base.out_proj], rank, int8)

    def forward(self, tokens: Tensor, rows: Rows, memory: Tensor, visible: Tensor) -> Tensor:
        parts = rows.padded(self.query(tokens)), *memory.chunk(2, -1)
        query, keys, values = (
            _precise(own).unflatten(-1, (self.heads, -1)).transpose(1, 2) for own in parts
        )
        mixed = functional.scaled_dot_product_attention(query, keys, values, visible[:, None])
        normed: Tensor = self.norm(
            tokens + self.output(rows.unpadded(mixed.float().transpose(1, 2)).flatten(1))
        )
        return normed


class Layer(nn.Module):
    def __init__(self, base: Any, rank: int, int8: bool) -> None:
        super().__init__()
        self.own = Attention(base.self_attn, base.self_attn_layer_norm, rank, int8)
        if hasattr(base, "encoder_attn"):
            self.source = Attention(base.encoder_attn, base.encoder_attn_layer_norm, rank, int8)
        self.widen, self.narrow = Adapted([base.fc1], rank, int8), Adapted([base.fc2], rank, int8)
        self.norm = base.final_layer_norm

    def feed_forward(self, tokens: Tensor) -> Tensor:
        normed: Tensor = self.norm(tokens + self.narrow(functional.gelu(self.widen(tokens))))
        return normed


class Stack(nn.Module):
    def __init__(self, base: Any, rank: int, int8: bool) -> None:
        super().__init__()
        self.places, self.norm = base.embed_positions, base.layernorm_embedding
        self.layers: Any = nn.ModuleList(Layer(layer, rank, int8) for layer in base.layers)

    def placed(self, words: Tensor, positions: Tensor) -> Tensor:
        normed: Tensor = self.norm(words + self.places.weight[positions + POSITION_OFFSET])
        return normed


class Bart(nn.Module):
    """Only the adapters and the experts' vectors are trained; `base` is shared, not copied."""

    def __init__(self, base: Any, rank: int, experts: int, int8: bool = False) -> None:
        super().__init__()
        base.requires_grad_(False)
        self.config, self.words = base.config, base.get_input_embeddings()
        self.encoder = Stack(base.model.encoder, rank, int8)
        self.decoder = Stack(base.model.decoder, rank, int8)
        self.experts = nn.Parameter(torch.randn(experts, self.config.d_model) / EXPERT_SCALE / 5)
        self.logits = (FrozenInt8 if int8 else Frozen)(self.words.weight, base.final_logits_bias[0])

    @property
    def device(self) -> torch.device:
        return self.experts.device

    def adapters(self) -> dict[str, Tensor]:
        return {name: value for name, value in self.named_parameters() if value.requires_grad}

    def encode(self, sources: Sequence[Sequence[int]]) -> Memory:
        rows = Rows.of([len(source) for source in sources], self.device)
        ids = torch.tensor([token for source in sources for token in source], device=self.device)
        tokens = self.encoder.placed(self.words(ids), rows.places % rows.filled.shape[1])
        visible = rows.filled[:, None]
        for layer in self.encoder.layers:
            memory = rows.padded(layer.own.keys_and_values(tokens))
            tokens = layer.feed_forward(layer.own(tokens, rows, memory, visible))
        read = [rows.padded(layer.source.keys_and_values(tokens)) for layer in self.decoder.layers]
        return Memory(read, visible)

    def decode(
        self,
        ids: Tensor,
        positions: Tensor,
        experts: Tensor,
        rows: Rows,
        visible: Tensor,
        source: Memory,
        cache: Tensor | None = None,
    ) -> Tensor:
        """The new tokens' vectors. They take the last places of `visible`, and of the cache."""
        # The token at position 0 opens every sentence of its row, so it is no expert's.
        tokens = self.decoder.placed(self.words(ids), positions)
        tokens = tokens + self.experts[experts] * (EXPERT_SCALE * (positions > 0))[:, None]
        end = visible.shape[-1]
        for depth, layer in enumerate(self.decoder.layers):
            memory = rows.padded(layer.own.keys_and_values(tokens))
            if cache is not None:
                cache[depth, :, end - memory.shape[1] : end] = memory
                memory = cache[depth, :, :end]
            tokens = layer.own(tokens, rows, memory, visible)
            tokens = layer.source(tokens, rows, source.layers[depth], source.visible)
            tokens = layer.feed_forward(tokens)
        return tokens
