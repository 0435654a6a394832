"""The workflow's steps that gather examples of sentence splitting."""

from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import srsly
import typer

from ...errors import HiconError
from .arguments import Input, Output

Files = Annotated[list[Path] | None, typer.Option(exists=True)]
Pair = Annotated[tuple[Path, Path] | None, typer.Option(exists=True)]


def model_splits(
    corpus: Input, model: str, output: Output, sentences: int = 100, batch: int = 20
) -> None:
    """Have a language model split complex sentences of the corpus sample."""
    from ...training.splits.language_model import LanguageModel, complex_sentences, write_splits

    chosen = islice(complex_sentences(srsly.read_jsonl(corpus)), sentences)
    teacher = cache(partial(LanguageModel, model))  # loaded only if there is work for it
    write_splits(chosen, lambda texts: teacher()(texts), output, batch=batch)


def splits(
    output: Output,
    wikisplit: Files = None,
    desse: Pair = None,
    minwiki: Pair = None,
    language_model: Files = None,
    parser: str = "en_hicon",
    most: int = 5000,
) -> None:
    """Filter the teachers' splits into examples, and write a JSON report beside them.

    DeSSE and MinWiki each take two files: the complex sentences, then the simple ones.
    """
    import spacy

    from ...training.docs import write_docs
    from ...training.splits import sets
    from ...training.splits.filtering import PARSING, SplitFilter

    teachers = {
        "wikisplit": [row for path in wikisplit or () for row in sets.read_wikisplit(path)],
        "desse": list(sets.read_aligned(*desse)) if desse else [],
        "minwiki": list(sets.read_aligned(*minwiki)) if minwiki else [],
        "language_model": [
            row for path in language_model or () for row in sets.read_model_splits(path)
        ],
    }
    if not any(teachers.values()):
        raise HiconError("No splits: name --wikisplit, --desse, --minwiki or --language-model.")
    sieve = SplitFilter(spacy.load(parser, enable=PARSING))
    write_docs(islice(sieve.examples({k: v for k, v in teachers.items() if v}), most), output)
    srsly.write_json(output.with_suffix(".json"), sieve.report())
