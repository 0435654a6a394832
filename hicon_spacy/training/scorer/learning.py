"""From the labelled pairs to the stored scorer."""

from collections.abc import Sequence

import numpy as np

from ...graph.scoring.model import EDGES, SENTENCES, Lexis, ScorerModel
from ...graph.store import Graph
from ...graph.word_relations import WordRelations
from .examples import TABLE, Example
from .network import encode, fit

# Sentences are judged as strictly as the table is, and may be misread besides.
SENTENCE_SHIFT = -0.3


def learn_scorer(
    lexis: Lexis, examples: Sequence[Example], graph: Graph, relations: WordRelations
) -> ScorerModel:
    data = encode(examples, lexis.evidence(graph, relations))
    weights = fit(data, np.arange(len(examples)))
    shifts = dict(zip(data.source_names, weights.shifts.tolist(), strict=True))
    return ScorerModel(
        **vars(lexis),
        cues="\n".join(data.cue_names),
        cue_vectors=weights.cues.astype(np.float16),
        first_layer=weights.first,
        second_layer=weights.second,
        output=weights.output,
        shifts={SENTENCES: shifts[TABLE] + SENTENCE_SHIFT, EDGES: shifts.get(EDGES, 0.0)},
    )
