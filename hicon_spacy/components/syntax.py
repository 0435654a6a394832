"""spaCy's tagger and parser, on NumPy's matrix product and in batches of a fixed size in tokens."""

from spacy.language import Language
from spacy.pipeline import DependencyParser, Tagger
from spacy.pipeline.dep_parser import DEFAULT_PARSER_MODEL
from spacy.pipeline.tagger import DEFAULT_TAGGER_MODEL
from thinc.api import Model, NumpyOps

from .base import BatchedByTokens


class BatchedTagger(BatchedByTokens, Tagger):
    pass


class BatchedParser(BatchedByTokens, DependencyParser):
    pass


def _on_numpy(model: Model) -> Model:
    for layer in model.walk():
        layer.ops = NumpyOps(use_blis=False)
    return model


@Language.factory(
    "hicon_tagger",
    assigns=["token.tag"],
    default_config={"model": DEFAULT_TAGGER_MODEL},
    default_score_weights={"tag_acc": 1.0},
)
def make_tagger(nlp: Language, name: str, model: Model) -> BatchedTagger:
    return BatchedTagger(nlp.vocab, _on_numpy(model), name)


@Language.factory(
    "hicon_parser",
    assigns=["token.dep", "token.head", "token.is_sent_start", "doc.sents"],
    default_config={"model": DEFAULT_PARSER_MODEL},
    default_score_weights={"dep_uas": 0.5, "dep_las": 0.5, "dep_las_per_type": None},
)
def make_parser(nlp: Language, name: str, model: Model) -> BatchedParser:
    return BatchedParser(nlp.vocab, _on_numpy(model), name)
