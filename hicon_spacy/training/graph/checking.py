"""An NLI model's checks of the commonest candidates, in both directions."""

from collections.abc import Iterator, Mapping

import numpy as np

from ...building.edges import example_pairs
from ...graph.calibration import Checks, estimates
from ...graph.labels import Verdicts
from ...graph.proposal import Proposal
from ...graph.store import (
    WordForms,
)
from ...inference.wording import Wording
from ..nli import CONTRADICTION, ENTAILMENT, Pair, Teacher

# A candidate that is less likely than this is not worth the NLI model's time.
LEAST_CHECKED = 0.3


def pairs_to_check(proposal: Proposal, verdicts: Verdicts) -> Iterator[tuple[str, Pair]]:
    """Each untyped edge once, commonest first, on the fillers of its commonest node."""
    wording, seen = Wording(WordForms(**proposal.forms)), set()
    shares = estimates(proposal.frames, proposal.candidates, verdicts, {})
    for c, share in zip(proposal.candidates, shares, strict=True):
        pairs = example_pairs(proposal.frames[c.frame], c, wording)
        if share >= LEAST_CHECKED and c.untyped_key not in seen and (pair := next(pairs, None)):
            seen.add(c.untyped_key)
            yield c.untyped_key, pair


def checked(teacher: Teacher, pairs: Mapping[str, Pair]) -> Checks:
    both = teacher([own for pair in pairs.values() for own in (pair, (pair[1], pair[0]))])
    columns = both[::2, ENTAILMENT], both[::2, CONTRADICTION], both[1::2, ENTAILMENT]
    return dict(zip(pairs, np.column_stack(columns).astype(float).round(3).tolist(), strict=True))
