"""Role examples on the parses of other pipelines, so that `srl_args` works inside them too."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import minibatch

from ..reading.events import arguments
from ..reading.gold import PREDICATE, gold_roles, set_gold_roles
from .network import read_docs
from .silver import write_docs

BATCH = 256


def reparse(network: Path, gold: Path, silver: Path, hosts: list[str], output: Path) -> None:
    """Gold roles on every parse; and on one host's, those read off the teacher's better parse."""
    nlp = spacy.load(network)
    golden, taught = list(read_docs(nlp, gold)), list(_with_roles(nlp, read_docs(nlp, silver)))
    docs = list(golden)
    for number, name in enumerate(hosts):
        host, own = spacy.load(name, exclude=["ner"]), golden + taught[number :: len(hosts)]
        words = (
            Doc(host.vocab, [t.text for t in doc], [bool(t.whitespace_) for t in doc])
            for doc in own
        )
        docs += map(_copy_roles, own, host.pipe(words))
    write_docs(docs, output)


def _with_roles(nlp: Language, docs: Iterable[Doc]) -> Iterator[Doc]:
    labeller: Any = nlp.get_pipe("srl_args")
    for batch in minibatch(docs, BATCH):
        for doc, verbs in zip(batch, labeller.predict(batch), strict=True):
            propositions = (
                [Span(doc, i, i + 1, PREDICATE)]
                + [Span(doc, a.span.start, a.span.end, a.role) for a in arguments(doc[i], labels)]
                for i, labels in verbs.items()
            )
            set_gold_roles(doc, propositions)
            yield doc


def _copy_roles(source: Doc, target: Doc) -> Doc:
    propositions = (
        [
            Span(target, i, i + 1, PREDICATE),
            *(Span(target, s.start, s.end, s.label_) for s in spans),
        ]
        for i, spans in gold_roles(source).items()
    )
    set_gold_roles(target, propositions)
    return target
