"""The text that a build is given."""

import re
from collections.abc import Iterable, Iterator
from os import PathLike, fspath
from pathlib import Path

from ..corpora import STANDARD_INPUT, SUFFIXES, form_of, is_corpus_file, read_texts
from ..documents import cut, normalised
from ..errors import HiconError

Source = str | PathLike[str]
# Read as text, these would give nonsense.
OTHER_FORMS = {".doc", ".docx", ".htm", ".html", ".json", ".pdf", ".rtf", ".xml"}
# JSON can hold what text cannot.
UNWRITABLE = re.compile("[\0\ud800-\udfff]")


def corpus_files(sources: Source | Iterable[Source]) -> tuple[list[str], list[str]]:
    """The files to read, and those in folders that are passed over."""
    files, others = list[str](), list[str]()
    named = [sources] if isinstance(sources, str | PathLike) else sources
    for name in (fspath(source) for source in named):
        folder = Path(name)
        if name == STANDARD_INPUT:
            files.append(name)
        elif not name or not folder.exists():
            raise HiconError(f"{name}: No such file or directory.")
        elif folder.is_dir():
            found = [path for path in sorted(folder.rglob("*")) if path.is_file()]
            is_text = [is_corpus_file(str(path.relative_to(folder))) for path in found]
            if not any(is_text):
                raise HiconError(f"{name}: no {', '.join(sorted(SUFFIXES))} files there.")
            for path, is_read in zip(found, is_text, strict=True):
                (files if is_read else others).append(str(path))
        elif form_of(name) in OTHER_FORMS:
            raise HiconError(f"{name}: save it as plain text, JSONL or CSV first.")
        else:
            files.append(name)
    return files, others


def pieces(files: Iterable[str]) -> Iterator[str]:
    """As `hicon annotate` cuts them."""
    for name in files:
        for text in read_texts(name):
            yield from (piece for _, piece in cut(normalised(UNWRITABLE.sub(" ", text))))
