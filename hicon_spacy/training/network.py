"""What `spacy train` needs beyond the components: the examples, and a warm start."""

from collections.abc import Callable
from functools import cache, partial

from spacy.language import Language
from spacy.training import Example
from spacy.util import registry

from ..errors import HiconError
from .docs import bare, read_docs
from .warm_start import warm_start


@registry.readers("hicon.Corpus.v1")
def make_corpus(
    gold: str | None, silver: str | None = None, splits: str | None = None, gold_copies: int = 1
) -> Callable[[Language], list[Example]]:
    # Every component reads the corpus, some of them twice.
    @cache
    def corpus(nlp: Language) -> list[Example]:
        if gold is None:
            raise HiconError("Name the corpus with --paths.train and --paths.dev.")
        paths = filter(None, (silver, splits))
        return examples(nlp, gold) * gold_copies + [
            eg for path in paths for eg in examples(nlp, path)
        ]

    return corpus


def examples(nlp: Language, path: str) -> list[Example]:
    return [Example(bare(doc, nlp.vocab), doc) for doc in read_docs(nlp, path)]


@registry.callbacks("hicon.warm_start.v1")
def make_warm_start(source: str | None) -> Callable[[Language], None]:
    return partial(warm_start, source=source)
