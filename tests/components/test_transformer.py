"""configs/transformer.cfg, on a tiny transformer with random weights."""

import pytest
import spacy
from spacy.cli.train import train
from spacy.tokens import Span

from hicon_spacy.reading.gold import set_gold_roles
from hicon_spacy.training.docs import write_docs

transformers = pytest.importorskip("transformers")
pytest.importorskip("spacy_transformers")

PARSE = "Ann/NNP/nsubj/1 ate/VBD/ROOT/1/eat soup/NN/dobj/1 ././punct/1"
WIDTH = 16


def test_the_transformer_configuration_learns_roles_and_reloads(parsed, root, tmp_path):
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "ann", "ate", "soup", "."]
    tokenizer = transformers.BertTokenizer({piece: n for n, piece in enumerate(pieces)})
    shape = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_attention_heads": 2}
    config = transformers.BertConfig(vocab_size=len(pieces), num_hidden_layers=4, **shape)
    for part in (tokenizer, transformers.BertModel(config)):
        part.save_pretrained(tmp_path / "encoder")
    doc = parsed(PARSE)
    doc.ents = [Span(doc, 0, 1, "PERSON")]
    verb = Span(doc, 1, 2, "V", kb_id="eat.01")
    set_gold_roles(doc, [[verb, Span(doc, 0, 1, "ARG0"), Span(doc, 2, 3, "ARG1")]])
    write_docs([doc] * 40, tmp_path / "gold.spacy")
    overrides = {
        "paths.train": str(tmp_path / "gold.spacy"),
        "paths.dev": str(tmp_path / "gold.spacy"),
        "paths.encoder": str(tmp_path / "encoder"),
        "paths.warm_start": None,
        "components.ner.model.tok2vec.inputs": WIDTH,
        "training.batcher.size": 8,
        "training.max_steps": 120,
    }
    train(root / "configs" / "transformer.cfg", tmp_path / "out", overrides=overrides)
    (event,) = spacy.load(tmp_path / "out" / "model-last")(doc.text)._.events
    assert event.roleset == "eat.01"
    assert [(arg.role, arg.span.text) for arg in event.args] == [("ARG0", "Ann"), ("ARG1", "soup")]
