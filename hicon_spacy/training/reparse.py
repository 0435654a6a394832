"""Adding other parsers' readings to examples, so that the heads learn to live with errors."""

from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..reading.gold import add_parse
from .docs import bare, read_docs, write_docs

BATCH = 32


def add_parses(docs: list[Doc], parser: Language) -> None:
    parsed = parser.pipe((bare(doc, parser.vocab) for doc in docs), batch_size=BATCH)
    for doc, other in zip(docs, parsed, strict=True):
        add_parse(doc, other)


def reparse(source: Path, hosts: list[str], output: Path) -> None:
    docs = list(read_docs(spacy.blank("en"), source))
    for name in hosts:
        host = spacy.load(name, enable=["tok2vec", "tagger", "parser", "attribute_ruler"])
        add_parses(docs, host)
    write_docs(docs, output)
