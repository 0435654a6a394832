"""The articles of NLTK's Reuters corpus as a reader would see them, and their sentences."""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from spacy.language import Language

from ...documents import annotate
from ...errors import HiconError
from ...inputs import Document
from ...storage.archives import members
from ...words import one_line

PARAGRAPH, TICKER = re.compile(r"\n {4,}"), re.compile(r" ?<[A-Z0-9.]+>")


class Sentence(NamedTuple):
    key: str  # the article's id and the sentence's offset in it: "test/14826:51"
    text: str


def read_articles(corpus: Path, part: str) -> list[Document]:
    """`part` is "training" or "test"."""
    files = ((PurePosixPath(name), data) for name, data in members(corpus, ""))
    found = {f"{part}/{path.name}": data for path, data in files if path.parent.name == part}
    if not found:
        raise HiconError(f"{corpus} has no folder '{part}'. Name NLTK's Reuters corpus.")
    return [Document(name, unwrapped(found[name].decode("latin1"))) for name in sorted(found)]


def unwrapped(article: str) -> str:
    """The headline and each paragraph on a line of its own, without the wire's markup."""
    headline, _, body = TICKER.sub("", html.unescape(article)).partition("\n")
    parts = (one_line(re.sub("[<>]", "", own)) for own in (headline, *PARAGRAPH.split(body)))
    return "\n\n".join(filter(None, parts))


def sentences_in(nlp: Language, articles: Iterable[Document]) -> Iterator[Sentence]:
    """Cut as the index cuts them, so that every system ranks the same units."""
    with nlp.select_pipes(enable=nlp.pipe_names[: nlp.pipe_names.index("parser") + 1]):
        for article, pieces in annotate(nlp, articles):
            for doc, offset in pieces:
                for own in doc.sents:
                    if text := own.text.lstrip():
                        start = offset + own.end_char - len(text)
                        yield Sentence(f"{article.id}:{start}", one_line(text))
