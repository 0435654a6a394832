"""The files of examples that pass between the workflow's steps."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from ..errors import HiconError
from ..storage.files import written_whole


def doc_files(path: str | Path) -> list[Path]:
    """A DocBin, or those in a folder."""
    files = sorted(Path(path).glob("*.spacy")) if Path(path).is_dir() else [Path(path)]
    if not files:
        raise HiconError(f"{path}: no .spacy files there.")
    return files


def read_docs(nlp: Language, path: str | Path) -> Iterator[Doc]:
    for file in doc_files(path):
        yield from DocBin(store_user_data=True).from_disk(file).get_docs(nlp.vocab)


def write_docs(docs: Iterable[Doc], path: Path, *, user_data: bool = True) -> None:
    with written_whole(path) as scratch:
        DocBin(docs=docs, store_user_data=user_data).to_disk(scratch)


def bare(doc: Doc, vocab: Vocab, words: list[str] | None = None) -> Doc:
    """The Doc as the tokenizer left it, perhaps with its words spelled otherwise."""
    copy = Doc(vocab, words or [t.text for t in doc], [bool(t.whitespace_) for t in doc])
    for token, original in zip(copy, doc, strict=True):
        if original.norm != original.lex.norm:  # the tokenizer's own, as "not" for "n't"
            token.norm_ = original.norm_
    return copy
