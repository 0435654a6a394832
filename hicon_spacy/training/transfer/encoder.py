"""Fine-tuning a hub encoder to say whether a pair holds, cheaply enough for a CPU."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import HiconError, import_extra
from ...storage.files import replaced_whole
from ..fine_tuning import JITTER
from .examples import Example

BATCH, SCORING_BATCH, LONGEST_PAIR = 32, 128, 64
WARM_UP = 0.1  # of the steps

Network = Any  # a transformers model with two labels
Pieces = dict[str, list[list[int]]]


@dataclass
class Encoder:
    model: str  # a hub model or a folder
    layers: int | None = None  # how many of its first layers to keep

    def load(self, seed: int, folder: Path | None = None) -> Network:
        """With a new head, or as it was saved in `folder`."""
        torch, transformers = import_extra("torch", "train"), import_extra("transformers", "train")
        transformers.logging.set_verbosity_error()  # that the head is new is no news
        transformers.logging.disable_progress_bar()
        source = str(folder or self.model)
        config = self._read(transformers.AutoConfig, source, num_labels=2)
        if self.layers and self.layers > config.num_hidden_layers:
            raise HiconError(f"{source} has {config.num_hidden_layers} layers, not {self.layers}.")
        config.num_hidden_layers = self.layers or config.num_hidden_layers
        torch.manual_seed(seed)
        classifier = transformers.AutoModelForSequenceClassification
        network = self._read(
            classifier, source, config=config, dtype=torch.float32, ignore_mismatched_sizes=True
        )
        # Updating the word pieces, or drawing dropout's masks, would take much of each step.
        network.get_input_embeddings().requires_grad_(False)
        return network.eval()

    def save(self, network: Network, folder: Path) -> None:
        with replaced_whole(folder) as scratch:
            network.save_pretrained(scratch)
            self._tokenizer.save_pretrained(scratch)

    @cached_property
    def checksum(self) -> str:
        """Of the weights, since a name or a folder may come to hold others."""
        digest = hashlib.sha256()
        for weights in self.load(0).parameters():
            digest.update(weights.detach().numpy().tobytes())
        return digest.hexdigest()

    def train(
        self, network: Network, examples: Sequence[Example], *, epochs: int, rate: float, seed: int
    ) -> None:
        torch, transformers = import_extra("torch", "train"), import_extra("transformers", "train")
        pieces, rng = self._pieces(examples), np.random.default_rng(seed)
        labels = torch.tensor([int(example.holds) for example in examples])
        weights = [own for own in network.parameters() if own.requires_grad]
        optimizer = torch.optim.AdamW(weights, lr=rate, fused=True)
        batches = [rows for _ in range(epochs) for rows in _batches(pieces, BATCH, rng)]
        schedule = transformers.get_linear_schedule_with_warmup(
            optimizer, int(WARM_UP * len(batches)), len(batches)
        )
        for rows in batches:
            logits = network(**self._padded(pieces, rows)).logits
            torch.nn.functional.cross_entropy(logits, labels[rows]).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0, foreach=True)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()

    def chances(self, network: Network, examples: Sequence[Example]) -> NDArray[np.float32]:
        """That each pair holds."""
        pieces, chances = self._pieces(examples), np.zeros(len(examples), np.float32)
        with import_extra("torch", "train").inference_mode():
            for rows in _batches(pieces, SCORING_BATCH, np.random.default_rng(0)):
                chances[rows] = (
                    network(**self._padded(pieces, rows)).logits.softmax(-1)[:, 1].numpy()
                )
        return chances

    @cached_property
    def _tokenizer(self) -> Any:
        tokenizer = self._read(import_extra("transformers", "train").AutoTokenizer, self.model)
        if tokenizer.pad_token_id is None:
            raise HiconError(f"{self.model} has no padding token. Name an encoder, such as BERT.")
        return tokenizer

    def _read(self, reader: Any, source: str, **options: Any) -> Any:
        try:
            return reader.from_pretrained(source, **options)
        except (OSError, ValueError) as error:
            cause = str(error).partition("\n")[0]
            raise HiconError(f"Cannot load the encoder {source}: {cause}") from error

    def _pieces(self, examples: Sequence[Example]) -> Pieces:
        first, second = [own.first for own in examples], [own.second for own in examples]
        return dict(self._tokenizer(first, second, truncation=True, max_length=LONGEST_PAIR))

    def _padded(self, pieces: Pieces, rows: list[int]) -> Any:
        batch = {name: [values[row] for row in rows] for name, values in pieces.items()}
        return self._tokenizer.pad(batch, return_tensors="pt")


def _batches(pieces: Pieces, size: int, rng: np.random.Generator) -> Iterator[list[int]]:
    """Rows of like length, which waste little on padding, in random order."""
    lengths = np.array(list(map(len, pieces["input_ids"])))
    order = np.argsort(lengths + rng.uniform(0, JITTER, len(lengths))).tolist()
    return (order[start : start + size] for start in rng.permutation(range(0, len(order), size)))
