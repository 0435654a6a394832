from pathlib import Path

import pytest
import spacy
from hypothesis import settings
from spacy.tokens import Doc

from hicon_spacy.generation.tasks import BASE

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def nlp():
    return spacy.load("en_hicon")


@pytest.fixture(scope="session")
def base_model():
    """Skips a test unless BART is here already, since tests download nothing."""
    pytest.importorskip("torch")
    pytest.importorskip("transformers")
    from hicon_spacy.generation.writer import is_at_hand

    if not is_at_hand(BASE):
        pytest.skip(f"{BASE} has not been downloaded")


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def samples(root):
    return root / "assets" / "smoke"


@pytest.fixture(scope="session")
def parsed():
    """A Doc from "word/TAG/dep/head[/lemma]" items, so that no retraining can break a test."""
    vocab = spacy.blank("en").vocab
    coarse = {"NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "PRP": "PRON", "IN": "ADP", "DT": "DET"}

    def make(text):
        items = [item.split("/") for item in text.split()]
        tags = [item[1] for item in items]
        return Doc(
            vocab,
            words=[item[0] for item in items],
            spaces=[tag not in (",", ".") for tag in [*tags[1:], "."]],
            tags=tags,
            pos=[next((v for k, v in coarse.items() if tag.startswith(k)), "X") for tag in tags],
            deps=[item[2] for item in items],
            heads=[int(item[3]) for item in items],
            lemmas=[item[4] if len(item) > 4 else item[0].lower() for item in items],
        )

    return make


@pytest.fixture(scope="session")
def annotations():
    """Everything that the five components say of a Doc or Span, free of offsets."""

    def read(source):
        events = [
            (e.lemma, e.status, [(a.role, a.span.text, a.head.text) for a in e.args])
            for e in source._.events
        ]
        entailments = [
            (
                e.premise.predicate.text,
                str(e.hypothesis),
                e.text,
                e.kind,
                e.score,
                e.source,
                e.steps,
            )
            for e in source._.entailments
        ]
        return {
            "clauses": [(c.text, [t.text for t in c.tokens]) for c in source._.clauses],
            "events": events,
            "concepts": [(t._.concepts, t._.concept) for t in source],
            "entailments": entailments,
        }

    return read
