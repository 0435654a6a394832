"""WordNet 3.0's database files."""

from bisect import insort
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..errors import HiconError
from ..storage.archives import members

HYPERNYM, INSTANCE_OF, ENTAILS, CAUSES, ANTONYM = "@", "@i", "*", ">", "!"
DERIVED, PERTAINS_TO, SIMILAR_TO = "+", "\\", "&"
# The parts of speech as the files name them, by their letter and by their digit in a sense key.
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv", "s": "adj"}
KEY_DIGITS = dict(zip("12345", PARTS, strict=True))
ADJECTIVES = ("3", "5")


class WordLink(NamedTuple):
    """A pointer from one word of a synset to one word of another, both in lower case."""

    symbol: str
    word: str
    target: "Synset"
    target_word: str


@dataclass(eq=False)
class Synset:
    lexical_file: int
    words: list[str]
    gloss: str
    offset: str
    letter: str  # a key of `PARTS`
    name: str = ""
    links: dict[str, list["Synset"]] = field(default_factory=dict, repr=False)
    frames: dict[str, set[int]] = field(default_factory=dict)  # sentence frames, by word
    word_links: list[WordLink] = field(default_factory=list, repr=False)

    @property
    def part(self) -> str:
        return PARTS[self.letter]

    @property
    def id(self) -> str:
        return f"wn:{self.name}"

    @property
    def parents(self) -> list["Synset"]:
        return self.links.get(HYPERNYM, []) + self.links.get(INSTANCE_OF, [])


@dataclass
class Sense:
    synset: Synset
    key: str
    rank: int
    count: int

    @property
    def weight(self) -> float:
        """SemCor's count, smoothed towards WordNet's order of senses."""
        return self.count + 2 / float(self.rank**1.5)


def read_senses(path: Path, part: str) -> dict[str, list[Sense]]:
    """Each lower-case word of one part of speech with its senses, commonest first."""
    return read_parts(path, part)[part]


def read_parts(path: Path, *parts: str) -> dict[str, dict[str, list[Sense]]]:
    """The senses by part and word. `word_links` joins the parts that are read together."""
    synsets = _read_synsets(_read(path, f"data.{part}") for part in parts)
    senses: dict[str, dict[str, list[Sense]]] = {part: {} for part in parts}
    for key, offset, rank, count in map(str.split, _read(path, "index.sense").splitlines()):
        word, details = key.split("%")
        if (part := PARTS[KEY_DIGITS[details[0]]]) in senses:
            synset = synsets[part, offset]
            sense = Sense(synset, key.rstrip(":"), int(rank), int(count))
            insort(senses[part].setdefault(word, []), sense, key=lambda sense: sense.rank)
            if synset.words[0].lower() == word:
                synset.name = f"{word}.{synset.letter}.{int(rank):02}"
    return senses


def read_adjectives(path: Path) -> set[str]:
    keys = (line.partition("%") for line in _read(path, "index.sense").splitlines())
    return {word for word, _, details in keys if details.startswith(ADJECTIVES)}


def read_irregular_plurals(path: Path) -> dict[str, str]:
    """Each with its singular."""
    return dict(line.split()[:2] for line in _read(path, "noun.exc").splitlines())


def _read(path: Path, name: str) -> str:
    for _, data in members(path, name):
        return data.decode()
    raise HiconError(f"{path}: not a WordNet database; it has no {name}.")


def _read_synsets(texts: Iterable[str]) -> dict[tuple[str, str], Synset]:
    synsets = {}
    pointers: list[tuple[Synset, list[str]]] = []
    for line in (line for text in texts for line in text.splitlines() if line[:1].isdigit()):
        data, _, gloss = line.partition("|")
        offset, lexical_file, letter, size, *cells = data.split()
        # An adjective may carry its position: "galore(ip)".
        words = [word.partition("(")[0] for word in cells[: 2 * int(size, 16) : 2]]
        synset = Synset(int(lexical_file), words, gloss.strip(), offset, letter)
        synsets[synset.part, offset] = synset
        cells = cells[2 * len(words) :]
        end = 1 + 4 * int(cells[0])
        pointers += [(synset, cells[i : i + 4]) for i in range(1, end, 4)]
        for frame, word in zip(cells[end + 2 :: 3], cells[end + 3 :: 3], strict=True):
            for own in [words[int(word, 16) - 1]] if int(word, 16) else words:
                synset.frames.setdefault(own.lower(), set()).add(int(frame))
    for synset, (symbol, offset, letter, ends) in pointers:
        if target := synsets.get((PARTS[letter], offset)):
            _link(synset, symbol, target, *bytes.fromhex(ends))
    return synsets


def _link(synset: Synset, symbol: str, target: Synset, word: int, target_word: int) -> None:
    """Words count from 1; 0 stands for the whole synset."""
    if target.part == synset.part:
        synset.links.setdefault(symbol, []).append(target)
    if word:
        ends = synset.words[word - 1].lower(), target, target.words[target_word - 1].lower()
        synset.word_links.append(WordLink(symbol, *ends))
