"""The filter between the teachers and the student, and the examples that pass it."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, zip_longest

from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ...reading.clauses.parts import Marks
from ...reading.clauses.split_marks import set_split_marks
from ...reading.gold import add_parse
from ...reading.status.reader import StatusReader
from ...reading.tree import Tree
from ..docs import bare
from .alignment import event_verbs, implied_marks, origins
from .sets import Split
from .words import WordCheck

NEW_WORD, LOST_EVENT, CHANGED_STATUS = "new_word", "lost_event", "changed_status"
# These splits do no harm, but teach nothing.
NOT_SPLIT, NO_MARKS = "not_split", "no_marks"
KEPT = "kept"
OUTCOMES = (NEW_WORD, NOT_SPLIT, LOST_EVENT, CHANGED_STATUS, NO_MARKS, KEPT)
PARSING = ["tok2vec", "tagger", "parser", "lemmatizer"]
BATCH = 32


def judged(source: Tree, split: Tree) -> tuple[str, dict[int, Marks]]:
    """What becomes of a split that has no new word, and its marks if it is kept."""
    if len(split.sents) <= len(source.sents):
        return NOT_SPLIT, {}
    origin, verbs = origins(source, split), set(event_verbs(source))
    if not verbs <= set(origin.values()):
        return LOST_EVENT, {}
    before, after = StatusReader(source), StatusReader(split)
    for verb in event_verbs(split):
        if origin.get(verb) in verbs and before.status(origin[verb]) != after.status(verb):
            return CHANGED_STATUS, {}
    marks = implied_marks(split, origin)
    return (KEPT if marks else NO_MARKS), marks


def as_example(parsed: Doc, marks: dict[int, Marks]) -> Doc:
    """The parse is only a small parser's, so it stands apart, where no tagger learns from it."""
    reference = bare(parsed, parsed.vocab)
    for token, other in zip(reference, parsed, strict=True):
        token.lemma = other.lemma
    add_parse(reference, parsed)
    set_split_marks(reference, marks)
    return reference


class SplitFilter:
    def __init__(self, nlp: Language) -> None:
        self.nlp, self.words = nlp, WordCheck(nlp)
        self.counts: dict[str, Counter[str]] = {}

    def examples(self, teachers: Mapping[str, Iterable[Split]]) -> Iterator[Doc]:
        """The teachers take turns, each in a seeded order. A split is counted as it is judged."""
        self.counts = {name: Counter() for name in teachers}
        turns = zip_longest(*(_shuffled(name, splits) for name, splits in teachers.items()))
        for batch in minibatch(filter(None, chain.from_iterable(turns)), BATCH):
            is_copy = [not self.words.foreign_words(*split) for _, split in batch]
            texts = (t for (_, split), ok in zip(batch, is_copy, strict=True) if ok for t in split)
            docs = iter(self.nlp.pipe(texts, batch_size=2 * BATCH))
            for (name, _), ok in zip(batch, is_copy, strict=True):
                if not ok:
                    self.counts[name][NEW_WORD] += 1
                    continue
                source, simple = next(docs), next(docs)
                outcome, marks = judged(Tree.from_doc(source), Tree.from_doc(simple))
                self.counts[name][outcome] += 1
                if marks:
                    yield as_example(source, marks)

    def report(self) -> dict[str, dict[str, int]]:
        return {
            name: {"read": counts.total(), **{outcome: counts[outcome] for outcome in OUTCOMES}}
            for name, counts in self.counts.items()
        }


def _shuffled(name: str, splits: Iterable[Split]) -> list[tuple[str, Split]]:
    rows = [(name, split) for split in dict.fromkeys(splits)]
    random.Random(0).shuffle(rows)
    return rows
