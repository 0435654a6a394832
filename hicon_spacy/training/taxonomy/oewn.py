"""What Open English WordNet adds to WordNet 3.0: concepts, words and links to Wikidata."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ...concepts.taxonomy import Entry, Taxonomy, fold
from ...concepts.wikidata.joining import PREFIX
from ...concepts.wordnet import Synset, read_senses
from ...concepts.wordnet_tree import LISTED_BEARER
from ...errors import import_extra
from ...storage.archives import members

ARCHIVES = ("oewn.tar", "namenet.tar")
# A new sense of a known word, whose other senses have 1 between them.
NEW_SENSE = 0.02
OFFENSIVE = {"disparagement", "ethnic slur", "obscenity", "racism"}
SLANG_SOURCE = "Colloquial WordNet"
Record = dict[str, Any]


def read_oewn(assets: Path, taxonomy: Taxonomy) -> tuple[list[Entry], dict[str, str]]:
    """Entries and links for `Taxonomy.extended`."""
    records = _read_records(assets)
    old = _old_synsets(assets, records)
    ids = {key: old[key].id if key in old else f"oewn:{key}" for key in records}
    entries, links = [], dict[str, str]()
    for key, record in records.items():
        known = {fold(word) for word in old[key].words} if key in old else set()
        words = [word for word in record["members"] if fold(word) not in known]
        usages = {records[i]["members"][0] for i in record.get("exemplifies", []) if i in records}
        is_slang = bool(usages) or record.get("source") == SLANG_SOURCE
        is_instance = "instance_hypernym" in record
        nouns, names = _weights([] if usages & OFFENSIVE else words, taxonomy, is_slang=is_slang)
        parent = (
            ids[record["instance_hypernym" if is_instance else "hypernym"][0]] if words else None
        )
        if parent:
            name = record["members"][0]
            entries.append(Entry(ids[key], name, parent, {} if is_instance else nouns, names))
    # Of two synsets with one link, WordNet's own is the likelier to be met in text.
    for key in sorted(records, key=lambda key: key not in old):
        linked = records[key].get("wikidata", [])
        for qid in [linked] if isinstance(linked, str) else linked:
            links.setdefault(PREFIX + qid, ids[key])
    return entries, links


def _read_records(assets: Path) -> dict[str, Record]:
    yaml = import_extra("yaml", "train")
    files = (data for name in ARCHIVES for _, data in members(assets / name, ".yaml"))
    # The base loader leaves words such as "no" and "null" as text, and builds no objects.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    return {key: record for data in files for key, record in yaml.load(data, loader).items()}


def _old_synsets(assets: Path, records: Mapping[str, Record]) -> dict[str, Synset]:
    """WordNet 3.0's synset for each record that has one, by the interlingual index."""
    senses = read_senses(assets / "wordnet.tar", "noun").values()
    by_offset = {f"{sense.synset.offset}-n": sense.synset for own in senses for sense in own}
    rows = map(str.split, (assets / "ili.tsv").read_text("utf8").splitlines())
    by_ili = {ili: by_offset[offset] for ili, offset in rows if offset in by_offset}
    return {key: by_ili[own["ili"]] for key, own in records.items() if own.get("ili") in by_ili}


def _weights(
    words: Iterable[str], taxonomy: Taxonomy, *, is_slang: bool
) -> tuple[dict[str, float], dict[str, float]]:
    """The words as nouns and as names."""
    nouns, names = {}, {}
    for word in words:
        key = fold(word)
        is_known = key in taxonomy or taxonomy.has_name(key)
        # A listed plural would hide the senses of its singular.
        is_plural = not is_known and key.endswith("s") and key[:-1] in taxonomy
        if is_plural or (is_known and is_slang):
            continue
        if key in taxonomy or not is_known:
            nouns[word] = NEW_SENSE if is_known else 1
        if word != word.lower():
            names[word] = NEW_SENSE if is_known else LISTED_BEARER
    return nouns, names
