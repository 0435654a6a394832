"""One batch as the clause head sees it: what it has to decide, and the teachers' answers."""

from collections.abc import Sequence

import numpy as np
from spacy.tokens import Doc

from ..network.block import Array
from ..network.candidates import VERB_TAGS, find_candidates
from ..network.forest import SUBJECTS, Forest
from ..network.output import UNKNOWN
from ..network.pairs import Pairs, paired
from ..reading.clauses.coordination import ARGUMENT_DEPS
from ..reading.clauses.parts import HEAD, Marks
from ..reading.clauses.pieces import extent
from ..reading.clauses.split_marks import split_marks
from ..reading.clauses.teacher import CLAUSE_DEPS, clause_marks, taught_marks
from ..reading.tree import Tree, Word
from .batch import Batch


def open_pairs(forest: Forest) -> Pairs | None:
    """Only those that need a decision: a root heads a clause, and a child goes with its parent."""
    is_verb = forest.has_tag(*VERB_TAGS)
    is_list = forest.has_dep(*ARGUMENT_DEPS) & (forest.child("conj") != forest.index)
    is_list &= is_verb[np.where(forest.has_dep("pobj"), forest.head[forest.head], forest.head)]
    heads_clause = (is_verb & forest.has_dep(*CLAUSE_DEPS)) | forest.has_dep("appos")
    if not len(predicates := np.flatnonzero(heads_clause | is_list)):
        return None
    found = find_candidates(forest, predicates, wide=False)
    predicate, word = found.predicate, found.word
    is_child, above = forest.head[word] == predicate, forest.head[predicate]
    can_be_lent = forest.has_dep("dobj", "aux", "auxpass", "neg")[word] & ~is_child
    is_ancestor = (forest.left[word] <= predicate) & (predicate <= forest.right[word])
    in_clause = can_be_lent | forest.has_dep(*SUBJECTS)[word] | is_ancestor | (word == above)
    wanted = np.where(is_list[predicate], is_child & forest.has_dep("conj")[word], in_clause)
    return paired(forest, found.only(wanted)) if wanted.any() else None


def read_marks(pairs: Pairs, best: Array, labels: Sequence[str]) -> list[dict[int, Marks]]:
    """Those of each Doc, given each pair's label number."""
    offsets, rows = pairs.forest.offsets, np.flatnonzero(best)
    marks: list[dict[int, Marks]] = [{} for _ in offsets[1:]]
    doc = np.searchsorted(offsets, pairs.predicate[rows], "right") - 1
    columns = (doc, pairs.predicate[rows] - offsets[doc], pairs.word[rows] - offsets[doc])
    for number, i, j, label in np.array([*columns, best[rows]]).T.tolist():
        marks[number].setdefault(i, {})[j] = labels[label - 1]
    return marks


def truths(pairs: Pairs, batch: Batch, references: Sequence[Doc], labels: Sequence[str]) -> Array:
    """Each pair's label number. The batch may hold noisier parses than the references do."""
    numbers = {label: number for number, label in enumerate(labels, start=1)}
    found = np.full(len(pairs.word), UNKNOWN)
    bounds = np.searchsorted(pairs.predicate, batch.offsets).tolist()
    for n, (reference, start) in enumerate(zip(references, batch.offsets, strict=False)):
        if not (rows := range(bounds[n], bounds[n + 1])):
            continue
        is_parsed = reference.has_annotation("DEP")
        marks = split_marks(reference)
        if is_complete := is_parsed and not marks:
            marks = _projected(Tree.from_doc(reference), batch.trees[n])
        for row in rows:
            predicate = batch.trees[n][int(pairs.predicate[row]) - start]
            own = marks.get(predicate.i)
            if own is not None or (is_complete and not _is_refused(predicate)):
                found[row] = numbers.get((own or {}).get(int(pairs.word[row]) - start, ""), 0)
    return found


def _is_refused(predicate: Word) -> bool:
    """The splitter's guards leave most lists and appositions whole: no need to learn those."""
    return predicate.dep_ not in CLAUSE_DEPS and not clause_marks(predicate)


def _projected(reference: Tree, drawn: Tree) -> dict[int, Marks]:
    """Where the drawn parse would give a clause the wrong words, the student is to hold back."""
    marks = taught_marks(reference)
    for i, own in marks.items():
        if own.get(i) == HEAD and not _is_same_phrase(reference[i], drawn[i]):
            del own[i]
    return marks


def _is_same_phrase(one: Word, other: Word) -> bool:
    return one.dep_ == other.dep_ and extent(one) == extent(other)
