"""Silver tags, lemmas, parses and entities from a teacher pipeline."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..corpus import first_words
from ..docs import write_docs
from ..shards import run_shards
from .rare import rare_sentences

Item = TypeVar("Item")

# Short enough to fit one window of the teacher's transformer.
PASSAGE_WORDS = 70
LONGEST_SENTENCE = 120
TEACHER_BATCH = 8
SHARD_PASSAGES = 400
RARE_SENTENCES = 300


@cache
def load_teacher(name: str) -> Language:
    teacher = spacy.load(name)
    if "transformer" in teacher.pipe_names:
        # Overlapping windows would encode the end of most passages twice.
        for layer in teacher.get_pipe("transformer").model.walk():  # type: ignore[attr-defined]
            if "stride" in layer.attrs:
                layer.attrs["stride"] = layer.attrs["window"]
    return teacher


def grouped(sentences: Iterable[Item], text_of: Callable[[Item], str]) -> Iterator[list[Item]]:
    """Runs of whole sentences, of about `PASSAGE_WORDS` words."""
    passage: list[Item] = []
    words = 0
    for sentence in sentences:
        size = len(text_of(sentence).split())
        if passage and words + size > PASSAGE_WORDS:
            yield passage
            passage, words = [], 0
        passage.append(sentence)
        words += size
    if passage:
        yield passage


def passages(blocks: Iterable[str], *, seed: int = 0) -> Iterator[str]:
    """Cut blocks into passages, with blanks, line breaks or empty lines between paragraphs."""
    splitter = spacy.blank("en")
    splitter.add_pipe("sentencizer")
    rng = random.Random(seed)
    for doc in splitter.pipe(blocks):
        sentences = [span.text_with_ws for span in doc.sents if len(span) <= LONGEST_SENTENCE]
        for passage in grouped(sentences, str):
            yield "".join(passage).strip().replace("\n", rng.choice([" ", " ", "\n", "\n\n"]))


def label(teacher: Language, docs: Iterable[Doc]) -> list[Doc]:
    # Passages of like length waste little on padding.
    ordered = sorted((doc for doc in docs if len(doc)), key=len)
    return list(teacher.pipe(ordered, batch_size=TEACHER_BATCH))


def label_shard(teacher_name: str, texts: list[str], path: Path) -> None:
    teacher = load_teacher(teacher_name)
    write_docs(label(teacher, map(teacher.make_doc, texts)), path, user_data=False)


def label_corpus(
    blocks: list[str], words: int, output: Path, *, teacher: str, workers: int
) -> None:
    """The first `words` words, and rare constructions from all the blocks."""
    job = partial(label_shard, teacher)
    run_shards(
        job,
        chain(passages(first_words(blocks, words)), rare_sentences(blocks, RARE_SENTENCES)),
        output,
        size=SHARD_PASSAGES,
        suffix=".spacy",
        key=teacher,
        workers=workers,
    )
