"""`c2s_simplifier`: complex sentences to simple ones."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model

from ..reading.clause_teacher import MARKS, clause_marks
from ..reading.clauses import Splitter, best_marks
from ..reading.status import StatusReader
from ..reading.tree import Tree
from ..records import store_sentences
from .annotations import CLAUSES
from .encoder import ENCODER
from .labeller import NO_LABEL, REQUIRES, Labelled, PairLabeller


class Simplifier(PairLabeller):
    def labels_in(self, examples: Iterable[Example]) -> Iterable[str]:
        return MARKS

    def gold_labels(self, reference: Doc, candidates: dict[int, list[int]]) -> Iterator[str]:
        tree = Tree.from_doc(reference)
        for verb, words in candidates.items():
            marks = clause_marks(tree[verb])
            yield from (marks.get(word, NO_LABEL) for word in words)

    def set_annotations(self, docs: Iterable[Doc], scores: list[Labelled]) -> None:
        for doc, labelled in zip(docs, scores, strict=True):
            tree = Tree.from_doc(doc)
            statuses, records = StatusReader(tree), []
            for sentence in tree.sents:
                marks = {w.i: best_marks(labelled[w.i]) for w in sentence.words if w.i in labelled}
                origin, drafts = (
                    sentence.words[0].idx,
                    Splitter(sentence, marks, statuses).clauses(),
                )
                records.append((origin, sentence.text, [draft.to_item(origin) for draft in drafts]))
            store_sentences(doc, CLAUSES, records)


@Language.factory(
    CLAUSES,
    requires=REQUIRES,
    assigns=["doc._.clauses", "span._.clauses"],
    default_config={
        "model": {"@architectures": "hicon.PairHead.v1", "width": 128, "hidden": 48, "rows": 4096},
        "encoder": ENCODER,
        "scorer": {"@scorers": "hicon.clause_scorer.v1"},
    },
    default_score_weights={"clause_f": 1.0, "clause_p": None, "clause_r": None},
)
def make_simplifier(
    nlp: Language, name: str, model: Model, encoder: Model, scorer: Callable[..., Any] | None
) -> Simplifier:
    return Simplifier(nlp, name, model, encoder, scorer)
