"""The synthetic study: does FDS recover a hierarchy from a corpus that follows it exactly?"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from ...hypernymy.containment import containment
from ...hypernymy.graphs import Array
from ...hypernymy.settings import Settings, Universal
from ...running.workers import in_processes
from ..metrics import roc_area
from .hierarchies import Hierarchy, corpus_of, hierarchies

CORPORA = {"DIH": False, "reverse DIH": True}
OBJECTIVES = {"FDS": Universal.none, "FDS∀": Universal.every}
WITHHELD, WITHHELD_FROM = 10, "tree"


class Run(NamedTuple):
    table: str  # "hierarchy" or "generalisation"
    corpus: str
    objective: str
    column: str
    seed: int
    steps: int


def study(seeds: int, steps: int, workers: int) -> dict[str, Any]:
    """By table, row and column, the ROC area of each seed."""
    runs = [
        Run(table, corpus, objective, column, seed, steps)
        for table, columns in (("hierarchy", hierarchies(0)), ("generalisation", [WITHHELD_FROM]))
        for corpus, objective, column, seed in product(CORPORA, OBJECTIVES, columns, range(seeds))
    ]
    done = in_processes(measure, zip(runs, runs, strict=True), workers)
    results = dict(tqdm(done, total=len(runs), unit="run", disable=None))
    tables: Any = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for run in runs:
        for column, area in results[run].items():
            tables[run.table][f"{run.objective} on {run.corpus}"][column].append(round(area, 3))
    return dict(tables)


def measure(run: Run) -> dict[str, float]:
    hierarchy = hierarchies(run.seed)[run.column]
    if run.table == "generalisation":
        return _generalisation(run, hierarchy)
    scores = _scores(run, hierarchy, hierarchy.statements(is_reversed=CORPORA[run.corpus]))
    is_pair = ~np.eye(len(scores), dtype=bool)
    return {run.column: roc_area(hierarchy.is_below[is_pair], scores[is_pair])}


def _generalisation(run: Run, hierarchy: Hierarchy) -> dict[str, float]:
    """Some leaves lose their parents, and with them every sentence that a parent gives.

    Each is given the context of a sibling, from which it should get the parent back. The control
    withholds the same, and gives nothing.
    """
    chosen = _withheld(hierarchy, np.random.default_rng(run.seed))
    leaves, siblings, parents = np.transpose(list(chosen))
    is_below = hierarchy.is_below.copy()
    is_below[leaves, parents] = False
    kept = hierarchy._replace(is_below=is_below).statements(is_reversed=CORPORA[run.corpus])
    shared = np.column_stack([[*leaves, *siblings], hierarchy.contexts[[*siblings, *leaves]]])
    above = hierarchy.is_below
    # The parent's own siblings, which nothing else tells from it.
    rivals = [np.flatnonzero((above == above[parent]).all(axis=1)) for parent in parents]
    areas = {}
    for column, statements in (("like a sibling", np.vstack([kept, shared])), ("control", kept)):
        scores = _scores(run, hierarchy, statements)
        cases = zip(leaves, parents, rivals, strict=True)
        own = [roc_area(others == parent, scores[leaf, others]) for leaf, parent, others in cases]
        areas[column] = float(np.mean(own))
    return areas


def _withheld(hierarchy: Hierarchy, random: np.random.Generator) -> Iterator[tuple[int, int, int]]:
    """A leaf, a sibling and their parent, each from another family."""
    depths = hierarchy.is_below.sum(axis=1)
    for parent in random.choice(np.flatnonzero(depths == depths.max() - 1), WITHHELD, False):
        leaf, sibling = random.choice(np.flatnonzero(hierarchy.is_below[:, parent]), 2, False)
        yield leaf, sibling, parent


def _scores(run: Run, hierarchy: Hierarchy, statements: Array) -> Array:
    """Of every noun below every other. Biases start at 0, so that frequency gives nothing away."""
    from ...hypernymy.fds import Learner

    settings = Settings(
        OBJECTIVES[run.objective],
        run.seed,
        width=2 if run.column == "chains" else 10,
        negatives=1,
        universal_negatives=1,
        smoothing=0,
        universal_smoothing=0,
        mean_cost=0.5,
        rate=0.2,
        spread=0.5,
        has_warm_biases=False,
    )
    inventory, graphs = corpus_of(statements, len(hierarchy.contexts))
    learner, random = Learner(inventory, settings), np.random.default_rng(run.seed)
    for step in range(run.steps):
        learner.step(graphs, random, step / run.steps)
    functions = learner.model.noun_functions()
    return containment(functions[:, None], functions[None])
