"""WordNet 3.0's database files, and the taxonomy made from its nouns."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from ..archives import members
from ..errors import HiconError
from .taxonomy import Taxonomy

HYPERNYM, INSTANCE_OF, ENTAILS, CAUSES, ANTONYM = "@", "@i", "*", ">", "!"
PARTS = {"noun": "1", "verb": "2"}
# Twins are classes at least this large that share their name and a near ancestor.
TWIN_SIZE = 200


@dataclass(eq=False)
class Synset:
    lexical_file: int
    words: list[str]
    name: str = ""
    links: dict[str, list["Synset"]] = field(default_factory=dict, repr=False)
    frames: dict[str, set[int]] = field(default_factory=dict)  # sentence frames, by word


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
    wanted = (f"data.{part}", "index.sense")
    files = {Path(name).name: data.decode() for name, data in members(path, wanted)}
    if len(files) < len(wanted):
        raise HiconError(f"{path}: not a WordNet database; it needs {' and '.join(wanted)}.")
    synsets = _read_synsets(files[wanted[0]], part[0])
    senses = defaultdict(list)
    for key, offset, rank, count in map(str.split, files["index.sense"].splitlines()):
        word, details = key.split("%")
        if details[0] == PARTS[part]:
            synset = synsets[offset]
            senses[word].append(Sense(synset, key.rstrip(":"), int(rank), int(count)))
            if synset.words[0].lower() == word:
                synset.name = f"{word}.{part[0]}.{int(rank):02}"
    return {word: sorted(own, key=lambda sense: sense.rank) for word, own in senses.items()}


def _read_synsets(text: str, part: str) -> dict[str, Synset]:
    synsets = {}
    pointers: list[tuple[Synset, list[str]]] = []
    for line in text.splitlines():
        if not line[:1].isdigit():
            continue
        offset, lexical_file, _, size, *cells = line.split("|")[0].split()
        words = cells[: 2 * int(size, 16) : 2]
        synset = synsets[offset] = Synset(int(lexical_file), words)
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


def build_taxonomy(path: Path) -> Taxonomy:
    senses = read_senses(path, "noun")
    synsets = sorted({s.synset for own in senses.values() for s in own}, key=lambda s: s.name)
    parents = {synset: _parent(synset) for synset in synsets}
    twins = _twins(parents)
    synsets = [synset for synset in synsets if synset not in twins]
    numbers = {synset: number for number, synset in enumerate(synsets)}
    numbers |= {twin: numbers[kept] for twin, kept in twins.items()}
    readings: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for word, own in senses.items():
        for sense in own:
            # Names are filed in upper case, so that "china" is never a country.
            term = word if word in sense.synset.words else word.upper()
            readings[term][numbers[sense.synset]] += sense.weight
    return Taxonomy.build(
        ids=[f"wn:{synset.name}" for synset in synsets],
        names=[_everyday_name(synset, senses) for synset in synsets],
        parents=[numbers[parent] if (parent := parents[synset]) else -1 for synset in synsets],
        readings=readings,
    )


def _everyday_name(synset: Synset, senses: dict[str, list[Sense]]) -> str:
    """The word that is used most for this concept and least for others."""

    def usage(word: str) -> float:
        own = senses.get(word.lower(), [])
        count = sum(sense.count for sense in own if sense.synset is synset)
        # WordNet's own first word wins unless another is clearly better.
        return count**2 / (sum(sense.count for sense in own) + 1) + 2 * (word == synset.words[0])

    return max(synset.words, key=usage).replace("_", " ")


def _parent(synset: Synset) -> Synset | None:
    """Of several, the one in the same field: alcohol is a beverage before it is a drug."""
    above = synset.links.get(HYPERNYM, []) + synset.links.get(INSTANCE_OF, [])
    return min(above, key=lambda parent: parent.lexical_file != synset.lexical_file, default=None)


def _twins(parents: dict[Synset, Synset | None]) -> dict[Synset, Synset]:
    """Each everyday concept that WordNet files twice, with the sense that absorbs it."""
    lineages, sizes = {}, Counter[Synset]()
    for synset in parents:
        lineage = lineages[synset] = [synset]
        while parent := parents[lineage[-1]]:
            lineage.append(parent)
        sizes.update(lineage)
    first: dict[str, Synset] = {}
    twins = {}
    for synset in parents:
        if sizes[synset] >= TWIN_SIZE:
            kept = first.setdefault(synset.words[0], synset)
            if kept is not synset and set(lineages[kept][1:3]) & set(lineages[synset][1:3]):
                twins[synset] = kept
    return twins
