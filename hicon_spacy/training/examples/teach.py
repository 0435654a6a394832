"""Silver roles: a role labeller's reading of passages that already have a good parse."""

from functools import cache, partial
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span

from ...components.annotations import EVENTS, get_events
from ...reading.gold import NOUN, VERB, set_gold_roles
from ..docs import doc_files, read_docs, write_docs
from ..shards import digest_of, run_shards


def teach_roles(model: Path, passages: Path, output: Path, *, workers: int) -> None:
    files = doc_files(passages)
    run_shards(
        partial(_teach_shard, model),
        map(str, files),
        output,
        size=1,
        suffix=".spacy",
        key=digest_of([*files, model / EVENTS / "model"]),
        workers=workers,
    )


@cache
def _load(model: Path) -> Language:
    nlp = spacy.load(model)
    nlp.select_pipes(enable=[nlp.pipe_names[0], EVENTS])  # the first is the encoder
    return nlp


def _teach_shard(model: Path, files: list[str], path: Path) -> None:
    nlp = _load(model)
    docs = list(read_docs(nlp, files[0]))
    copies = nlp.pipe(Doc(nlp.vocab).from_dict(doc.to_dict(exclude=["user_data"])) for doc in docs)
    for doc, copy in zip(docs, copies, strict=True):
        set_gold_roles(doc, (_proposition(doc, event) for event in get_events(copy)))
    write_docs(docs, path)


def _proposition(doc: Doc, event: Any) -> list[Span]:
    word = event.predicate
    kind = VERB if word.tag_.startswith("VB") else NOUN
    args = (Span(doc, arg.span.start, arg.span.end, arg.role) for arg in event.args)
    return [Span(doc, word.i, word.i + 1, kind, kb_id=event.roleset or ""), *args]
