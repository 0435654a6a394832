import pytest
import torch

from hicon_spacy.generation.bart import Bart
from hicon_spacy.generation.beams import search
from hicon_spacy.generation.frozen import Frozen, FrozenInt8
from hicon_spacy.training.generation.adapters import Lesson, Target, loss_of, train_adapters

transformers = pytest.importorskip("transformers")
WORDS, OPEN, END = 30, 0, 2
SOURCES = [[OPEN, 5, 6, 7, END], [OPEN, 8, END]]


@pytest.fixture
def base():
    torch.manual_seed(0)
    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 32}
    both = {f"{side}_{name}": n for side in ("encoder", "decoder") for name, n in sizes.items()}
    config = transformers.BartConfig(vocab_size=WORDS, d_model=32, init_std=0.2, **both)
    return transformers.BartForConditionalGeneration(config).eval()


@pytest.fixture
def plain(base):
    bart = Bart(base, 4, 3)
    bart.experts.data.zero_()
    return bart


def log_chance(base, source, target):
    ids = torch.tensor([[END, *target[:-1]]])
    chances = base(torch.tensor([source]), decoder_input_ids=ids).logits[0].log_softmax(1)
    return chances[range(1, len(target)), target[1:]].sum().item()


def test_sentences_that_share_a_row_get_the_librarys_loss(base, plain):
    targets = [Target(0, [OPEN, 9, 10, END]), Target(2, [OPEN, 11, END])]
    lessons = [Lesson(SOURCES[0], targets), Lesson(SOURCES[1], targets[:1])]
    total = sum(log_chance(base, own.source, ids) for own in lessons for _, ids in own.targets)
    assert loss_of(plain, lessons, torch.arange(WORDS)).item() == pytest.approx(-total / 8, 1e-4)


def test_beams_get_the_librarys_chances(base, plain):
    for source, experts in zip(SOURCES, search(plain, SOURCES, 2), strict=True):
        assert all(len(drafts) >= 2 for drafts in experts)
        for ids, chance in (draft for drafts in experts for draft in drafts):
            assert chance == pytest.approx(log_chance(base, source, [OPEN, *ids, END]), 1e-3)


def test_each_expert_learns_its_sentence_and_training_resumes(base, tmp_path):
    wanted = [(9, 10, 11), (12, 13, 14), (15, 16, 17)]
    lessons = [Lesson(SOURCES[0], [Target(n, [OPEN, *ids, END]) for n, ids in enumerate(wanted)])]
    for bart in (Bart(base, 4, 3), Bart(base, 4, 3)):  # the second only reads the checkpoint
        effort = train_adapters(
            bart, lessons * 2, tmp_path / "a", steps=60, batch_size=3, rate=0.02
        )
        best = [max(own, key=lambda d: d.log_chance).ids for own in search(bart, SOURCES[:1], 2)[0]]
        assert (best, effort.steps, effort.examples) == (wanted, 60, 180)


def test_int8_is_close_to_float32_in_both_passes():
    torch.manual_seed(0)
    weight, bias, inputs = torch.randn(24, 64), torch.randn(24), torch.randn(20, 64)
    results = []
    for kind in (Frozen, FrozenInt8):
        outputs = kind(weight, bias)(inputs.requires_grad_())
        results.append([outputs, *torch.autograd.grad(outputs.square().sum(), inputs)])
    assert all((a - b).norm() < 0.03 * a.norm() for a, b in zip(*results, strict=True))
