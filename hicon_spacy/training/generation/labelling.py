"""Each input's subgraph, with the concepts that its references want."""

from collections.abc import Sequence

from spacy.language import Language
from tqdm import tqdm

from ...generation.grounding import ground
from ...generation.knowledge import Knowledge
from ...generation.sentences import tidied
from ...generation.subgraph import expand
from ...generation.tasks import Task
from .cases import Case
from .compressor import Labelled
from .knowledge import new_concepts


def labelled(
    task: Task, cases: Sequence[Case], nlp: Language, knowledge: Knowledge
) -> list[Labelled]:
    """The subgraph is made from the input alone."""
    docs = iter(nlp.pipe(tidied(text) for case in cases for text in case.texts))
    graphs = (
        expand(ground([next(docs) for _ in case.texts], knowledge.numbers), knowledge)
        for case in tqdm(cases, task, mininterval=10)
    )
    wanted = new_concepts(cases, nlp, knowledge)
    return [Labelled(task, *pair) for pair in zip(graphs, wanted, strict=True)]
