"""Beam search, with a beam for each expert and all the beams of a source in one row."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from .bart import Bart, Rows

LEAST_TOKENS, MOST_TOKENS = 3, 32
NO_REPEATS = 3  # so many tokens in a row never occur twice in a sentence
# What a token loses in rank where an earlier expert has just taken it (Vijayakumar et al., 2018).
TAKEN_COST = 1.5
NEVER = float("-inf")


class Draft(NamedTuple):
    ids: tuple[int, ...]
    log_chance: float


class _Beam(NamedTuple):
    draft: Draft
    parent: int  # the place in its row of the beam that it continues


@torch.inference_mode()
def search(bart: Bart, sources: Sequence[Sequence[int]], width: int) -> list[list[list[Draft]]]:
    """For each source and expert, at least `width` finished sentences."""
    config, device = bart.config, bart.device
    count, experts = len(sources), len(bart.experts)
    source, places = bart.encode(sources), experts * width
    shape = config.decoder_layers, count, 1 + (MOST_TOKENS + 1) * places, 2 * config.d_model
    cache = torch.empty(shape, device=device)
    visible = torch.ones(count, 1, 1, dtype=torch.bool, device=device)
    zeros = torch.zeros(count, dtype=torch.long, device=device)
    start = zeros + config.decoder_start_token_id
    bart.decode(start, zeros, zeros, Rows(visible[:, 0]), visible, source, cache)

    finished: list[list[Draft]] = [[] for _ in range(count * experts)]
    beams = [[_Beam(Draft((), 0.0), 0)] for _ in finished]
    itself = torch.eye(places, dtype=torch.bool, device=device).expand(count, -1, -1)
    for length in range(MOST_TOKENS + 1):
        slots = [own[n] if n < len(own) else None for own in beams for n in range(width)]
        live = [beam.draft for beam in slots if beam]
        if not live:
            break
        rows = Rows(torch.tensor([bool(beam) for beam in slots], device=device).view(count, -1))
        parents = torch.tensor([beam.parent if beam else 0 for beam in slots], device=device)
        inherited = visible.take_along_dim(parents.view(count, -1, 1), 1)
        visible = torch.cat([inherited, itself], -1)
        last = [draft.ids[-1] if draft.ids else config.bos_token_id for draft in live]
        ids = torch.tensor(last, device=device)
        positions, expert = torch.full_like(ids, length + 1), rows.places % places // width
        vectors = bart.decode(ids, positions, expert, rows, visible, source, cache)
        following = iter(_continued(live, bart.logits(vectors).log_softmax(1), bart, 2 * width))
        for group, own in enumerate(beams):
            first = group % experts * width
            options = [_Beam(new, first + n) for n in range(len(own)) for new in next(following)]
            taken = {
                b.draft.ids[-1] for n in range(group - group % experts, group) for b in beams[n]
            }
            options.sort(key=lambda b: TAKEN_COST * (b.draft.ids[-1] in taken) - b.draft.log_chance)
            beams[group] = _best(options, width, config.eos_token_id, finished[group])
    return [finished[row * experts : (row + 1) * experts] for row in range(count)]


def _continued(drafts: list[Draft], chances: Tensor, bart: Bart, most: int) -> list[list[Draft]]:
    """The likeliest continuations of each draft."""
    config, length = bart.config, len(drafts[0].ids)
    chances[:, [config.bos_token_id, config.pad_token_id]] = NEVER
    if length < LEAST_TOKENS:
        chances[:, config.eos_token_id] = NEVER
    if length == MOST_TOKENS:
        ends = chances[:, config.eos_token_id].tolist()
        return [
            [Draft((*ids, config.eos_token_id), so_far + end)]
            for (ids, so_far), end in zip(drafts, ends, strict=True)
        ]
    for row, (ids, _) in enumerate(drafts):
        for end in range(NO_REPEATS - 1, length):
            if ids[end - NO_REPEATS + 1 : end] == ids[1 - NO_REPEATS :]:
                chances[row, ids[end]] = NEVER
    values, tokens = (part.tolist() for part in chances.topk(most))
    return [
        [Draft((*ids, token), so_far + value) for token, value in zip(*best, strict=True)]
        for (ids, so_far), *best in zip(drafts, tokens, values, strict=True)
    ]


def _best(ranked: list[_Beam], width: int, end: int, finished: list[Draft]) -> list[_Beam]:
    """The beams that go on. Those that end here join `finished`."""
    kept: list[_Beam] = []
    for beam in ranked:
        if len(kept) == width:
            break
        if beam.draft.ids[-1] == end:
            finished.append(Draft(beam.draft.ids[:-1], beam.draft.log_chance))
        else:
            kept.append(beam)
    return kept if len(finished) < width else []
