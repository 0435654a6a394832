"""Functional Distributional Semantics (Lo et al., 2023 and 2024): the model and its objectives."""

from math import pi

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import logsigmoid, relu

from .graphs import ROLES, Array, Graphs, Inventory
from .settings import Settings, Universal

# A predicate has an embedding for each way it can stand to a node: as the node, apart from it,
# or joined by a role. Only nouns are arguments, so the predicate shows an edge's direction.
ITSELF, APART, JOINED = 0, 1, 2
RELATIONS = JOINED + ROLES
DROPPED = 0.5
VARIANCE_COST = 0.01  # the paper's β2
# At the start, entities must stand out from their noise, or the encoder learns to say nothing.
ENCODER_GAIN, FIRST_LOG_VARIANCE = 3, -3.0
# From here a role about holds its nouns, and the universal term need not drag their biases down.
WARM_ROLE_BIAS = 5.5
ENCODER_RATE = 0.03  # as a share of the tables' rate
# With Adam's usual ε, one use of a rare word would throw it far.
EPSILON = 1e-5
LOTS_AN_ITEM = 16


class Lottery:
    """Draws negatives by their counts, from the items that each of several groups admits."""

    def __init__(self, counts: Array, smoothing: float, admitted: Array) -> None:
        size = LOTS_AN_ITEM * len(counts)
        ends = np.cumsum(admitted * np.where(counts > 0, counts**smoothing, 0), axis=1)
        marks = (np.arange(size) + 0.5) / size
        self._lots = np.array([own.searchsorted(marks * own[-1]) for own in ends], np.int32)

    def draw(self, groups: Array, count: int, random: np.random.Generator) -> Array:
        lots = random.integers(self._lots.shape[1], size=(len(groups), count))
        return self._lots[groups[:, None], lots]


class FDS(nn.Module):
    def __init__(self, inventory: Inventory, settings: Settings) -> None:
        super().__init__()
        self.settings, self.nouns, width = settings, inventory.nouns, settings.width
        counts, role_counts = inventory.counts, inventory.role_counts[self.nouns :].ravel()
        generator = torch.Generator().manual_seed(settings.seed)

        def table(rows: int, columns: int) -> Tensor:
            spread = settings.spread
            return torch.empty(rows, columns).uniform_(-spread, spread, generator=generator)

        def functions(rows: int, entities: int) -> nn.Parameter:
            """A row holds a v for each entity, the head's first, and then b."""
            return nn.Parameter(torch.hstack([table(rows, entities * width), torch.zeros(rows, 1)]))

        self.unary, self.binary = functions(len(counts), 1), functions(len(role_counts), 2)
        if settings.has_warm_biases:
            self._warm_biases(np.maximum(counts, 1))
        self.contexts = nn.Parameter(table(len(counts) * RELATIONS, width))
        # To the mean of an entity's vector, and its log variance.
        encoder = nn.init.orthogonal_(table(width, width + 1), ENCODER_GAIN, generator)
        self.encoder = nn.Parameter(encoder)
        self.offset = nn.Parameter(torch.tensor([*[0.0] * width, FIRST_LOG_VARIANCE]))

        attested, sets = (inventory.role_counts > 0) @ (1 << np.arange(ROLES)), np.arange(2**ROLES)
        has_role = np.arange(ROLES)[:, None] == np.arange(len(role_counts)) % ROLES
        self._having = Lottery(counts, settings.smoothing, sets[:, None] & ~attested == 0)
        self._with_role = Lottery(role_counts, settings.smoothing, has_role)
        smoothing, anything = settings.universal_smoothing, np.ones((1, 1))
        self._any_role = Lottery(role_counts, smoothing, anything)
        self._any_noun = Lottery(counts[: self.nouns], smoothing, anything)

    @torch.no_grad()
    def _warm_biases(self, counts: Array) -> None:
        drawn = counts**self.settings.smoothing
        odds = (counts / counts.sum()) / (self.settings.negatives * drawn / drawn.sum())
        self.unary[:, -1] = torch.from_numpy(np.log(odds))
        self.binary[:, -1] = WARM_ROLE_BIAS * (self.settings.universal != Universal.none)

    def noun_functions(self) -> Array:
        return self.unary[: self.nouns].detach().numpy().copy()

    def loss(self, graphs: Graphs, random: np.random.Generator) -> Tensor:
        """The objective, negated, for each sentence on average."""
        predicates, sentences, heads, arguments, roles, is_universal = graphs
        settings, count = self.settings, self.settings.negatives
        means, log_variances = self.encode(graphs, random.random(len(predicates)) >= DROPPED)
        variances, ends = log_variances.exp(), np.column_stack([heads, arguments])
        functions, needs = (predicates[heads] - self.nouns) * ROLES + roles, 0 * predicates
        np.bitwise_or.at(needs, heads, 1 << roles)
        unary = np.column_stack([predicates, self._having.draw(needs, count, random)])
        binary = np.column_stack([functions, self._with_role.draw(roles, count, random)])
        objective = (
            truth(means[:, None], variances[:, None], _rows(self.unary, unary))
            + truth(_rows(means, ends), _rows(variances, ends), _rows(self.binary, binary))
            - settings.mean_cost / 2 * means.square().sum()
            - VARIANCE_COST * settings.width / 2 * (variances - log_variances).sum()
        )
        if settings.universal != Universal.none:
            nouns, functions = predicates[arguments[is_universal]], functions[is_universal]
            objective += self._universal(nouns, functions, random)
        return -objective / (sentences[-1] + 1)

    def encode(self, graphs: Graphs, is_kept: Array) -> tuple[Tensor, Tensor]:
        """The mean and the log variance of each node's entity, from all words of its sentence."""
        predicates, sentences, heads, arguments, roles, _ = graphs
        rows, sizes = predicates * RELATIONS, np.bincount(sentences)
        nodes, neighbours = np.append(heads, arguments), np.append(arguments, heads)
        wanted = [rows + ITSELF, rows + APART, rows[neighbours] + JOINED + np.tile(roles, 2)]
        itself, apart, joined = _rows(self.contexts, np.hstack(wanted)).split([*map(len, wanted)])
        totals = apart.new_zeros(len(sizes), apart.shape[1]).index_add(0, _long(sentences), apart)
        sums = _rows(totals, sentences) - apart + itself * torch.from_numpy(is_kept[:, None])
        sums = sums.index_add(0, _long(nodes), joined - _rows(apart, neighbours))
        encoded = sums / _long(sizes[sentences, None]) @ self.encoder + self.offset
        return encoded[:, :-1], encoded[:, -1]

    def _universal(self, nouns: Array, functions: Array, random: np.random.Generator) -> Tensor:
        """Each noun's function is to lie inside its role's, and other pairs are not to."""
        count, width, anyone = self.settings.negatives, self.settings.width, 0 * nouns
        nouns = np.column_stack([nouns, self._any_noun.draw(anyone, count, random)])
        functions = np.column_stack([functions, self._any_role.draw(anyone, count, random)])
        noun, other_nouns = _rows(self.unary, nouns).split([1, count], 1)
        role, other_roles = _rows(self.binary[:, width:], functions).split([1, count], 1)
        false = relu(_inside(other_nouns, role)) + relu(_inside(noun, other_roles))
        return _inside(noun, role).sum() - self.settings.universal_negatives / count * false.sum()


def truth(means: Tensor, variances: Tensor, functions: Tensor) -> Tensor:
    """The log chance that each item's first function is true of its entities, and no other is.

    An item has one entity or two. The expected sigmoid is approximated as a probit's is.
    """
    weights, biases = functions.split([functions.shape[2] - 1, 1], 2)
    logits = (weights * means.flatten(1)[:, None]).sum(2) + biases[..., 0]
    spreads = (weights.square() * variances.repeat_interleave(means.shape[2], 1)[:, None]).sum(2)
    signs = torch.tensor([1, *[-1] * (functions.shape[1] - 1)])
    return logsigmoid(signs * logits * (1 + pi / 8 * spreads).rsqrt()).sum()


def _inside(inner: Tensor, outer: Tensor) -> Tensor:
    """Containment on the unit cube, whose norm trains better than the ball's."""
    weights, biases = (outer - inner).split([inner.shape[2] - 1, 1], 2)
    return biases[..., 0] - weights.abs().sum(2)


def _long(numbers: Array) -> Tensor:
    return torch.as_tensor(numbers, dtype=torch.long)


def _rows(table: Tensor, numbers: Array) -> Tensor:
    """Its gradient is several times faster than that of plain indexing."""
    return table.index_select(0, _long(numbers.ravel())).unflatten(0, numbers.shape)


class Learner:
    """The model with its optimiser."""

    def __init__(self, inventory: Inventory, settings: Settings) -> None:
        self.model = model = FDS(inventory, settings)
        groups = [
            {"params": [model.unary, model.binary, model.contexts], "share": 1},
            {"params": [model.encoder, model.offset], "share": ENCODER_RATE},
        ]
        self.optimiser = torch.optim.Adam(groups, eps=EPSILON, fused=True)

    def step(self, graphs: Graphs, random: np.random.Generator, done: float) -> None:
        """`done` is the share of the training that is over, with which the rate falls."""
        self.model.zero_grad()
        self.model.loss(graphs, random).backward()
        for group in self.optimiser.param_groups:
            group["lr"] = self.model.settings.rate * (1 - done) * group["share"]
        self.optimiser.step()

    def state(self) -> dict[str, Array]:
        return {
            f"{name}/{part}": values.detach().numpy()
            for name, own in self.model.named_parameters()
            for part, values in {"weights": own, **self.optimiser.state.get(own, {})}.items()
        }

    @torch.no_grad()
    def restore(self, state: dict[str, Array]) -> None:
        for name, own in self.model.named_parameters():
            keys = (key for key in state if key.startswith(f"{name}/"))
            parts = {key.partition("/")[2]: torch.from_numpy(state[key]) for key in keys}
            own.copy_(parts.pop("weights"))
            self.optimiser.state[own] = parts
