"""`hicon workflow transfer`, on a tiny transformer with random weights."""

import pytest
import srsly
from typer.testing import CliRunner

from hicon_spacy.cli import app
from hicon_spacy.training.transfer.encoder import Encoder
from hicon_spacy.training.transfer.examples import Example, Task
from hicon_spacy.training.transfer.experiment import Experiment

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "tea", "rum", "drink", "tool"]


@pytest.fixture
def tiny(tmp_path):
    torch.manual_seed(0)
    config = transformers.BertConfig(
        vocab_size=len(PIECES),
        hidden_size=16,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=16,
        initializer_range=0.3,
    )
    transformers.BertModel(config).save_pretrained(tmp_path / "tiny")
    tokenizer = transformers.BertTokenizer({piece: n for n, piece in enumerate(PIECES)})
    tokenizer.save_pretrained(tmp_path / "tiny")
    return str(tmp_path / "tiny")


def pairs(word, true, false):
    return [Example(word, true, True), Example(word, false, False)]


def test_the_graph_stage_teaches_and_only_its_runs_are_redone(tiny, tmp_path):
    # The task's own pairs say nothing of the test's concepts.
    task = Task("toy", pairs("rum", "rum", "rum"), pairs("tea", "drink", "tool"))
    runs = tmp_path / "runs"
    experiment = Experiment(Encoder(tiny, 1), runs, seeds=2, epochs=1, rate=0.003, log=print)

    def saved():
        return {path.name: path.stat().st_mtime_ns for path in runs.glob("*.json")}

    taught = experiment.compare(task, pairs("tea", "drink", "tool") * 4000)
    assert taught["with"]["accuracy"] == {"mean": 1, "spread": 0, "seeds": [1, 1]}
    before = saved()
    assert experiment.compare(task, pairs("tea", "drink", "tool") * 4000) == taught
    misled = experiment.compare(task, pairs("tea", "tool", "drink") * 4000)
    assert misled["with"]["roc_area"]["mean"] == 0 and misled["without"] == taught["without"]
    assert before.items() < saved().items() and (len(before), len(saved())) == (4, 6)


def test_the_command_reports_a_task(tiny, assets, tmp_path):
    arguments = ["workflow", "transfer", str(assets), tiny, "-o", str(tmp_path), "--seeds", "1"]
    result = CliRunner().invoke(app, [*arguments, "--task", "abstraction"], catch_exceptions=False)
    assert "abstraction_stand_in" in result.stdout and "roc_area" in result.stdout
    figures = srsly.read_json(tmp_path / "report.json")["tasks"]["abstraction_stand_in"]
    assert figures["pairs"]["train"] + figures["pairs"]["test"] == 14 and figures["pairs"]["graph"]
