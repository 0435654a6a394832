"""The inventory of rolesets, from PropBank's frame files."""

import re
from collections import defaultdict
from pathlib import Path

from ...network.rolesets import NOUN_MARK
from ...storage.archives import members

# WordNet's files of acts, communications, events and processes.
EVENT_FILES = ("04", "10", "11", "22")
COMMON_SENSES = 2
# Not every frame file is well-formed XML.
ROLESET = re.compile(r'<roleset id="([^"]+)".*?</roleset>', re.DOTALL)
ALIAS = re.compile(r'<alias pos="(\w)">\s*([^<\s]+)\s*</alias>')


def build_inventory(frames: Path, wordnet: Path) -> dict[str, list[str]]:
    """A noun is listed if it shares a verb's roleset and commonly names an event."""
    event_nouns, inventory = _event_nouns(wordnet), defaultdict(set)
    for _, data in members(frames, ".xml"):
        for roleset in ROLESET.finditer(data.decode()):
            name, aliases = roleset[1], ALIAS.findall(roleset[0])
            verbs = {word.split("_")[0] for pos, word in aliases if pos == "v"}
            for verb in verbs:
                inventory[verb].add(name)
            for pos, word in aliases:
                if pos == "n" and word in event_nouns and name.split(".")[0].split("_")[0] in verbs:
                    inventory[word + NOUN_MARK].add(name)
    return {
        word: sorted(names, key=lambda n: n.split(".")[::-1]) for word, names in inventory.items()
    }


def _event_nouns(wordnet: Path) -> set[str]:
    nouns = set()
    for _, data in members(wordnet, "index.sense"):
        for key, _, rank, _ in map(str.split, data.decode().splitlines()):
            word, _, sense = key.partition("%")
            if sense[:2] == "1:" and sense[2:4] in EVENT_FILES and int(rank) <= COMMON_SENSES:
                nouns.add(word)
    return nouns
