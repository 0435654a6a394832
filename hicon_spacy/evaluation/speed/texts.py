"""What is timed. Only the corpus has been trained on, and it is used only to compare us with us."""

import random
import re
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

import srsly

from ...storage.archives import members
from ...storage.files import decode
from ...storage.tsv import read_rows
from ...training.assets import nltk_corpus
from ...training.corpus import first_words
from ...training.nli import Pair
from ..news import read_articles

TOKENS_A_WORD, TOKENS_A_SENTENCE = 1.18, 26
LONG_WORD = re.compile(r"[A-Za-z]{4,}")
SYLLABLES = ["".join(letters) for letters in product("bdfgklmnprstvz", "aeiou")]
NUMBER_SHARE = 0.2


def first_tokens(texts: Iterable[str], tokens: int) -> list[str]:
    """Whole texts, with about so many tokens in all."""
    return first_words(texts, round(tokens / TOKENS_A_WORD))


def posts(assets: Path, tokens: int) -> list[str]:
    """The reviews, answers, mails and blog posts of the treebank's test split."""
    documents = (assets / "test.conllu").read_text("utf8").split("# newdoc id = ")[1:]
    sentences = (re.findall(r"^# text = (.*)", own, re.MULTILINE) for own in documents)
    return first_tokens(map(" ".join, sentences), tokens)


def news(assets: Path, tokens: int) -> list[str]:
    articles = read_articles(assets / "news.tar", -(-tokens // TOKENS_A_SENTENCE))
    return list(dict.fromkeys(articles))  # `index` and `graph build` would pass over a repeat


def news_sentences(assets: Path, count: int) -> list[str]:
    lines = "\n".join(read_articles(assets / "news.tar", 2 * count)).splitlines()
    sentences = list(dict.fromkeys(line for line in lines if line.endswith(".")))
    return random.Random(0).sample(sentences, min(count, len(sentences)))


def speeches(corpus: str, tokens: int) -> list[str]:
    files = reversed(list(members(nltk_corpus(corpus), ".txt")))
    return first_tokens((decode(data, name) for name, data in files), tokens)


def corpus(assets: Path, tokens: int) -> list[str]:
    return first_tokens(srsly.read_jsonl(assets / "corpus.jsonl"), tokens)


def new_pairs(assets: Path) -> list[Pair]:
    """Those of SICK's pairs whose sentences are both in no earlier one of them."""
    seen, chosen = set[str](), []
    for pair in read_rows(assets / "sick.tsv", lambda row: (row["sentence_A"], row["sentence_B"])):
        if seen.isdisjoint(pair):
            seen.update(pair)
            chosen.append(pair)
    return chosen


def with_new_words(texts: Iterable[str], share: float) -> Iterator[str]:
    """That share of the longer words becomes numbers, or invented words with the same ends."""
    chance = random.Random(0)

    def replaced(word: re.Match[str]) -> str:
        if chance.random() >= share:
            return word[0]
        if chance.random() < NUMBER_SHARE:
            return str(chance.randrange(10**8))
        return word[0][0] + "".join(chance.choices(SYLLABLES, k=4)) + word[0][-2:]

    return (LONG_WORD.sub(replaced, text) for text in texts)
