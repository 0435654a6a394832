"""A language model as a teacher of splitting."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

import spacy
from spacy.util import minibatch

from ...errors import HiconError, import_extra
from ...words import one_line

Teacher = Callable[[list[str]], list[str]]

INSTRUCTION = (
    "Split the sentence into short sentences, one fact each. Use only its own words. "
    "Repeat names instead of using pronouns. Leave nothing out."
)
DEMONSTRATIONS = (
    (
        "The baker, who lives upstairs, opened the shop and lit the oven.",
        "The baker lives upstairs. The baker opened the shop. The baker lit the oven.",
    ),
    (
        "Lena, a pilot, did not sleep, but she landed the plane.",
        "Lena is a pilot. Lena did not sleep. She landed the plane.",
    ),
)
JOINT = re.compile(r", (who|which|and|but|an?|\w+ing) | (who|because|although|while) | and \w+ed ")
PLAIN_SENTENCE = re.compile(r"[A-Z][\w ,'’-]+\.")
LEAST_WORDS, MOST_WORDS = 10, 28
MOST_NEW_TOKENS = 64


def complex_sentences(passages: Iterable[str]) -> Iterator[str]:
    """Those that seem to join clauses: at most one of a passage, for variety."""
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    for passage in passages:
        texts = (span.text for doc in nlp.pipe(passage.splitlines()) for span in doc.sents)
        yield from islice(filter(_is_complex, texts), 1)


def _is_complex(text: str) -> bool:
    fits = LEAST_WORDS <= len(text.split()) <= MOST_WORDS
    return fits and bool(PLAIN_SENTENCE.fullmatch(text) and JOINT.search(text))


def write_splits(sentences: Iterable[str], teacher: Teacher, output: Path, *, batch: int) -> None:
    """Append a JSON line for each sentence that `output` lacks, so that a stopped run resumes."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with output.open("a+b") as file:
        file.seek(0)
        lines = [line for line in file if line.endswith(b"\n")]
        try:
            done = {json.loads(line)["complex"] for line in lines}
        except (ValueError, KeyError, TypeError) as error:
            raise HiconError(f"{output} holds something other than splits.") from error
        file.truncate(sum(map(len, lines)))  # a line that was cut short
        waiting = [text for text in dict.fromkeys(sentences) if text not in done]
        for texts in minibatch(sorted(waiting, key=len), batch):
            for text, answer in zip(texts, teacher(texts), strict=True):
                row = {"complex": text, "split": one_line(answer)}
                file.write(f"{json.dumps(row)}\n".encode())
            file.flush()


def conversation(sentence: str) -> list[dict[str, str]]:
    turns = [("system", INSTRUCTION)]
    for question, answer in DEMONSTRATIONS:
        turns += [("user", question), ("assistant", answer)]
    return [{"role": role, "content": text} for role, text in [*turns, ("user", sentence)]]


def plain_prompt(sentence: str) -> str:
    """For a model that has no chat template."""
    shown = (f"Sentence: {text}\nSplit: {answer}" for text, answer in DEMONSTRATIONS)
    return "\n\n".join([INSTRUCTION, *shown, f"Sentence: {sentence}\nSplit:"])


class LanguageModel:
    """A causal or a sequence-to-sequence model, from the hub or a folder. Decoding is greedy."""

    def __init__(self, name: str) -> None:
        torch, library = import_extra("torch", "train"), import_extra("transformers", "train")
        try:
            self.is_causal = not library.AutoConfig.from_pretrained(name).is_encoder_decoder
            kind = library.AutoModelForCausalLM if self.is_causal else library.AutoModelForSeq2SeqLM
            self.model = kind.from_pretrained(name, dtype=torch.float32)
            side = "left" if self.is_causal else "right"
            self.tokenizer = library.AutoTokenizer.from_pretrained(name, padding_side=side)
        except (OSError, ValueError) as error:
            raise HiconError(f"Cannot load the language model '{name}': {error}") from error
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token

    def __call__(self, sentences: list[str]) -> list[str]:
        tokenizer, chats = self.tokenizer, bool(self.tokenizer.chat_template)
        if chats:
            prompts = tokenizer.apply_chat_template(
                list(map(conversation, sentences)), tokenize=False, add_generation_prompt=True
            )
        else:
            prompts = list(map(plain_prompt, sentences))
        inputs = tokenizer(prompts, return_tensors="pt", padding=True, add_special_tokens=not chats)
        outputs = self.model.generate(
            **inputs,
            do_sample=False,
            max_new_tokens=MOST_NEW_TOKENS,
            pad_token_id=tokenizer.pad_token_id,
        )
        start = inputs["input_ids"].shape[1] if self.is_causal else 0
        answers = tokenizer.batch_decode(outputs[:, start:], skip_special_tokens=True)
        # A model that only continues text goes on to make up the next example.
        return [answer.partition("\nSentence:")[0] for answer in answers]
