"""The workflow's steps that gather examples of sentence splitting."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import srsly
import typer

Output = Annotated[Path, typer.Option("--output", "-o")]
Input = Annotated[Path, typer.Argument(exists=True)]


def model_splits(
    corpus: Input, model: str, output: Output, sentences: int = 100, batch: int = 20
) -> None:
    """Have a language model split complex sentences of the corpus sample."""
    from ..training.split_model import LanguageModel, complex_sentences, write_splits

    chosen = islice(complex_sentences(srsly.read_jsonl(corpus)), sentences)
    write_splits(chosen, LanguageModel(model), output, batch=batch)
