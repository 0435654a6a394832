"""Adding Open English WordNet and Wikidata's well-known names to the taxonomy."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import srsly
from spacy.strings import hash_string  # type: ignore[attr-defined]

from ...concepts.concept import PERSON
from ...concepts.taxonomy import NAME, Entry, Taxonomy, fold
from ...concepts.terms import ENTITY_CONCEPTS, GROUP
from ...concepts.wikidata.joining import PREFIX, join
from ...storage.tsv import read_rows
from .mentions import count_mentions
from .name_chances import Bearer, Kind, name_chances
from .occupations import Occupations
from .oewn import read_oewn
from .wikidata_files import Cuts, read_cuts

# The most famous of the new entities, as many as the package has room for.
ENTITIES = 40_000
# The first that fits. Languages, peoples and ideas are left to WordNet.
KINDS: dict[Kind, tuple[str, ...]] = {
    "person": ENTITY_CONCEPTS["PERSON"],
    "place": ENTITY_CONCEPTS["GPE"],
    "work": (
        "wn:show.n.03", "wn:literary_composition.n.01", "wn:writing.n.02", "wn:music.n.01",
        "wn:art.n.01", "wn:album.n.01", "wn:musical_organization.n.01", "wn:computer_game.n.01",
    ),
    "group": (GROUP, "wn:medium.n.01"),
    "thing": (*ENTITY_CONCEPTS["PRODUCT"], *ENTITY_CONCEPTS["EVENT"], "wn:award.n.02"),
}  # fmt: skip


class Link(NamedTuple):
    id: str
    label: str
    relation: str  # "same", or "below" for a class that keeps its own label
    concept: str  # the root, for a class that says nothing of its members


def add_names(taxonomy: Taxonomy, assets: Path, links: Path) -> Taxonomy:
    """`links` is the table that corrects and adds to Open English WordNet's links."""
    table = read_rows(links, lambda row: Link(*(row[column] for column in Link._fields)))
    taxonomy = _with_oewn(taxonomy, assets, table)
    cuts = read_cuts(assets, {link.id: link.label for link in table})
    named = [
        qid
        for qid, item in cuts.items.items()
        if item.label[:2] != item.label[:2].lower() and item.types and not item.parents
    ]
    joined = {entry.id: entry for entry in join(cuts.items, {qid: {} for qid in named}, taxonomy)}
    bearers = list(_bearers(named, cuts, taxonomy.extended(joined.values())))
    twins = _twins(bearers, taxonomy)
    bearers = [
        bearer._replace(concept=twins.get(bearer.concept, bearer.concept)) for bearer in bearers
    ]
    mentions = count_mentions(srsly.read_jsonl(assets / "corpus.jsonl"))
    chances = name_chances(bearers, mentions, taxonomy)
    names: dict[str, dict[str, float]] = defaultdict(dict)
    for key, own in chances.items():
        for concept, chance in own.items():
            names[concept][key] = chance
    new = [b for b in bearers if b.concept in names and taxonomy.number(b.concept) is None]
    new.sort(key=lambda b: (-b.fame - mentions.as_name[fold(b.item.label)], int(b.item.id[1:])))
    entries = [
        Entry(concept, "", None, names=own)
        for concept, own in names.items()
        if taxonomy.number(concept) is not None
    ]
    occupation = Occupations(cuts.items.values(), taxonomy)
    for bearer in new[:ENTITIES]:
        entry = joined[bearer.concept]._replace(names=names[bearer.concept])
        if entry.parent == PERSON:
            description = cuts.descriptions.get(bearer.item.id, "")
            entry = entry._replace(parent=occupation(description))
        entries += [entry, joined[entry.parent]] if entry.parent in joined else [entry]
    return _without_names(taxonomy, chances).extended(entries, twins)


def _with_oewn(taxonomy: Taxonomy, assets: Path, table: list[Link]) -> Taxonomy:
    entries, links = read_oewn(assets, taxonomy)
    for link in table:
        if link.relation == "below":
            entries.append(Entry(PREFIX + link.id, link.label, link.concept))
            links.pop(PREFIX + link.id, None)
        else:
            links[PREFIX + link.id] = link.concept
    return taxonomy.extended(entries, links)


def _kind(number: int, taxonomy: Taxonomy) -> Kind | None:
    above = set(map(taxonomy.id, taxonomy.path(number)))
    return next((kind for kind, classes in KINDS.items() if above.intersection(classes)), None)


def _bearers(named: list[str], cuts: Cuts, taxonomy: Taxonomy) -> Iterator[Bearer]:
    for qid in named:
        number = taxonomy.number(PREFIX + qid)
        if number is not None and (kind := _kind(number, taxonomy)):
            yield Bearer(cuts.items[qid], taxonomy.id(number), kind, cuts.fame[qid])


def _twins(bearers: list[Bearer], taxonomy: Taxonomy) -> dict[str, str]:
    """Items that WordNet has without a link: the most famous of that full name and kind."""
    taken = {bearer.concept for bearer in bearers}
    twins, seen = {}, set()
    for bearer in sorted(bearers, key=lambda bearer: -bearer.fame):
        key = fold(bearer.item.label)
        if (key, bearer.kind) not in seen and taxonomy.number(bearer.concept) is None:
            listed = sorted(taxonomy.of_name(key), key=lambda reading: -reading[1])
            alike = (taxonomy.id(n) for n, _ in listed if _kind(n, taxonomy) == bearer.kind)
            if (twin := next(alike, None)) and twin not in taken:
                twins[bearer.concept] = twin
        seen.add((key, bearer.kind))
    return twins


def _without_names(taxonomy: Taxonomy, keys: Mapping[str, object]) -> Taxonomy:
    """`extended` can only raise a chance."""
    hashes = np.array([hash_string(NAME + key) for key in keys], np.uint64)
    kept = ~np.isin(taxonomy.keys, hashes)
    return replace(
        taxonomy,
        keys=taxonomy.keys[kept],
        numbers=taxonomy.numbers[kept],
        weights=taxonomy.weights[kept],
    )
