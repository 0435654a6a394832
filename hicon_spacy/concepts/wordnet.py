"""WordNet 3.0's database files."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from ..archives import members
from ..errors import HiconError

HYPERNYM, INSTANCE_OF, ENTAILS, CAUSES, ANTONYM = "@", "@i", "*", ">", "!"
PARTS = {"noun": "1", "verb": "2"}
ADJECTIVES = ("3", "5")


@dataclass(eq=False)
class Synset:
    lexical_file: int
    words: list[str]
    gloss: str
    offset: str
    name: str = ""
    links: dict[str, list["Synset"]] = field(default_factory=dict, repr=False)
    frames: dict[str, set[int]] = field(default_factory=dict)  # sentence frames, by word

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
    """Each lower-case noun or verb with its senses, commonest first."""
    synsets = _read_synsets(_read(path, f"data.{part}"), part[0])
    senses = defaultdict(list)
    for key, offset, rank, count in map(str.split, _read(path, "index.sense").splitlines()):
        word, details = key.split("%")
        if details[0] == PARTS[part]:
            synset = synsets[offset]
            senses[word].append(Sense(synset, key.rstrip(":"), int(rank), int(count)))
            if synset.words[0].lower() == word:
                synset.name = f"{word}.{part[0]}.{int(rank):02}"
    return {word: sorted(own, key=lambda sense: sense.rank) for word, own in senses.items()}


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


def _read_synsets(text: str, part: str) -> dict[str, Synset]:
    synsets = {}
    pointers: list[tuple[Synset, list[str]]] = []
    for line in text.splitlines():
        if not line[:1].isdigit():
            continue
        data, _, gloss = line.partition("|")
        offset, lexical_file, _, size, *cells = data.split()
        words = cells[: 2 * int(size, 16) : 2]
        synset = synsets[offset] = Synset(int(lexical_file), words, gloss.strip(), offset)
        cells = cells[2 * len(words) :]
        end = 1 + 4 * int(cells[0])
        pointers += [(synset, cells[i : i + 3]) for i in range(1, end, 4)]
        for frame, word in zip(cells[end + 2 :: 3], cells[end + 3 :: 3], strict=True):
            for own in [words[int(word, 16) - 1]] if int(word, 16) else words:
                synset.frames.setdefault(own.lower(), set()).add(int(frame))
    for synset, (symbol, target, target_part) in pointers:
        if target_part == part:
            synset.links.setdefault(symbol, []).append(synsets[target])
    return synsets
