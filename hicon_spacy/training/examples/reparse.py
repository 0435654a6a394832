"""Adding other parsers' readings to examples, so that the heads learn to live with errors."""

from functools import cache, partial
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ...reading.gold import add_parse
from ..docs import bare, doc_files, read_docs, write_docs
from ..shards import digest_of, run_shards

BATCH = 32
PARSING = ("tok2vec", "tagger", "parser")


def add_parses(docs: list[Doc], parser: Language) -> None:
    parsed = parser.pipe((bare(doc, parser.vocab) for doc in docs), batch_size=BATCH)
    for doc, other in zip(docs, parsed, strict=True):
        add_parse(doc, other)


def reparse(source: Path, hosts: list[str], output: Path, *, workers: int) -> None:
    """From a file of examples, or a folder of them, to a folder."""
    files = doc_files(source)
    job, key = partial(_reparse_shard, hosts), digest_of(files) + ",".join(hosts)
    run_shards(job, map(str, files), output, size=1, suffix=".spacy", key=key, workers=workers)


@cache
def _load(host: str) -> Language:
    nlp = spacy.load(host)
    nlp.select_pipes(enable=[name for name in nlp.pipe_names if name in PARSING])
    return nlp


def _reparse_shard(hosts: list[str], files: list[str], path: Path) -> None:
    docs = list(read_docs(_load(hosts[0]), files[0]))
    for host in hosts:
        add_parses(docs, _load(host))
    write_docs(docs, path)
