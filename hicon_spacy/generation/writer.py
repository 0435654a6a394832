"""BART with its tokenizer: from texts and knowledge to three sentences."""

from collections.abc import Sequence
from math import isclose
from pathlib import Path
from typing import Any, NamedTuple, Self

from huggingface_hub import try_to_load_from_cache
from safetensors import SafetensorError
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer
from transformers.utils import logging

from ..errors import HiconError
from ..words import one_line
from .bart import Bart
from .beams import search
from .choosing import OUTPUTS, Candidate, chosen, likeliest
from .frozen import has_fast_int8
from .sentences import tidied
from .tasks import BASE
from .weights import Weights

BEAM_WIDTH, WIDE_BEAM = 3, 8


class Base(NamedTuple):
    name: str
    tokenizer: Any
    model: Any

    @property
    def fingerprint(self) -> float:
        """Tells models of one shape apart."""
        return float(self.model.model.decoder.layers[-1].fc2.weight.detach().double().abs().sum())


class Prompt(NamedTuple):
    texts: Sequence[str]
    knowledge: str = ""


def is_at_hand(name: str) -> bool:
    """Whether it is a path, or a hub model that has been downloaded whole."""
    if Path(name).is_dir() or Path(name).is_absolute() or name.startswith("."):
        return True
    needed = "config.json", "tokenizer.json", "model.safetensors"
    return all(isinstance(try_to_load_from_cache(name, file), str) for file in needed)


def load_base(name: str) -> Base:
    """A hub model is downloaded once, and after that the hub is not asked again."""
    logging.disable_progress_bar()
    try:
        is_here = is_at_hand(name)
        tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=is_here)
        model = AutoModelForSeq2SeqLM.from_pretrained(name, local_files_only=is_here)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise HiconError(
            f"Could not load the base model {name!r}. Check the connection, or name a folder that "
            f"holds {BASE}. ({one_line(str(error))[:200]})"
        ) from error
    if model.config.model_type != "bart" or len(tokenizer) < model.config.vocab_size:
        raise HiconError(f"{name!r} does not hold a BART model with its tokenizer, as {BASE} does.")
    return Base(name, tokenizer, model.float().eval())


class Writer:
    def __init__(self, base: Base, rank: int, device: str = "cpu") -> None:
        self.base, self.tokenizer, self.rank = base, base.tokenizer, rank
        int8 = device == "cpu" and has_fast_int8()
        self.bart = Bart(base.model, rank, OUTPUTS, int8).to(device)

    @classmethod
    def trained(cls, base: Base, weights: Weights) -> Self:
        if not isclose(base.fingerprint, weights.settings["fingerprint"], rel_tol=1e-4):
            raise HiconError(
                f"The adapters were trained on {weights.settings['base']}, and {base.name!r} "
                "holds another model."
            )
        writer = cls(base, weights.settings["rank"])
        weights.fill(writer.bart)
        return writer

    def weights(self) -> Weights:
        name, fingerprint = Path(self.base.name).name, self.base.fingerprint
        return Weights.of(self.bart, {"base": name, "fingerprint": fingerprint, "rank": self.rank})

    def ids(self, *texts: str) -> list[int]:
        """An opening token, and each text with a closing one. A text cannot hold such tokens."""
        pieces = self.tokenizer(list(texts), add_special_tokens=False, split_special_tokens=True)
        end = self.bart.config.eos_token_id
        return [
            self.bart.config.bos_token_id,
            *(n for own in pieces.input_ids for n in (*own, end)),
        ]

    def source(self, prompt: Prompt) -> list[int]:
        """Only a whole subgraph's names can pass BART's limit, and are cut there."""
        parts = [*map(tidied, prompt.texts), *filter(None, [prompt.knowledge])]
        return self.ids(*parts)[: self.bart.config.max_position_embeddings]

    def candidates(self, prompts: Sequence[Prompt], width: int) -> list[list[Candidate]]:
        return [
            [
                Candidate(tidied(self.tokenizer.decode(ids)), expert, log_chance, len(ids) + 1)
                for expert, drafts in enumerate(own)
                for ids, log_chance in drafts
            ]
            for own in search(self.bart, [*map(self.source, prompts)], width)
        ]

    def write(self, prompts: Sequence[Prompt]) -> list[list[str]]:
        return [
            chosen(own, prompt.texts) or self._write_widely(prompt)
            for prompt, own in zip(prompts, self.candidates(prompts, BEAM_WIDTH), strict=True)
        ]

    def _write_widely(self, prompt: Prompt) -> list[str]:
        (candidates,) = self.candidates([prompt], WIDE_BEAM)
        return chosen(candidates, prompt.texts) or likeliest(candidates)
