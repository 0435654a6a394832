"""Public cuts of Wikidata, read as one set of items."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import srsly

from ...concepts.wikidata.item import Item

# Fame is counted roughly in mentions in the corpus. One is worth so many views or statements.
VIEWS, STATEMENTS = 5000, 2
QUALIFIER, ESCAPE = re.compile(r"\s*\(.*\)$"), re.compile(r"\\(.)")

# Where the cuts lack its parents, a "county of Texas" is a county.
PLACE = re.compile(r" (of|in) (the )?[A-Z].*")


class Cuts(NamedTuple):
    items: dict[str, Item]
    descriptions: dict[str, str]
    fame: dict[str, float]


def read_cuts(assets: Path, class_labels: Mapping[str, str]) -> Cuts:
    """One cut names its types only by label. `class_labels`, by Q-id, settles what these mean."""
    popular = {row["id"]: row for row in srsly.read_jsonl(assets / "popular.jsonl")}
    codex = srsly.read_json(assets / "codex-types.json")
    labels = {qid: row["label"] for qid, row in (codex | popular).items()}
    descriptions = dict[str, str]()
    for found, name in ((labels, "labels"), (descriptions, "descriptions")):
        found.update(_litwd(assets, name))
        found.update(_kgtk(assets, name))
    labels |= class_labels
    descriptions |= {qid: row["description"] for qid, row in popular.items()}
    aliases, parents = _grouped(_kgtk(assets, "aliases")), _grouped(_kgtk(assets, "parents"))
    types = _grouped(_litwd(assets, "types"), _kgtk(assets, "types"))
    uses = Counter(qid for own in (*types.values(), *parents.values()) for qid in own)
    classes = sorted({*uses, *codex, *class_labels}, key=lambda q: (q in class_labels, uses[q], q))
    by_label = {labels[qid]: qid for qid in classes if qid in labels}
    for qid in classes:
        head = by_label.get(PLACE.sub("", labels.get(qid, "")), qid)
        if head != qid:
            parents.setdefault(qid, (head,))
    fame = dict.fromkeys(labels, 1.0)
    for qid, row in popular.items():
        stated = [by_label[label] for label in row["instance_of"] if label in by_label]
        types[qid] = tuple(dict.fromkeys((*stated, *types.get(qid, ()))))
        aliases[qid] = (*aliases.get(qid, ()), QUALIFIER.sub("", row["wikipedia_title"]))
        fame[qid] += row["page_views"] / VIEWS
    for qid, degree in _kgtk(assets, "degrees"):
        fame[qid] = fame.get(qid, 0) + int(degree) / STATEMENTS
    items = {
        qid: Item(
            qid,
            QUALIFIER.sub("", labels.get(qid, "")),
            aliases.get(qid, ()),
            _described_first(types.get(qid, ()), descriptions.get(qid, ""), labels),
            parents.get(qid, ()),
        )
        for qid in labels | parents
    }
    return Cuts(items, descriptions, fame)


def _described_first(
    types: tuple[str, ...], description: str, labels: Mapping[str, str]
) -> tuple[str, ...]:
    """A football club is a business too, but its description says what it is above all."""
    words = description.lower().replace(",", "").split()
    return tuple(sorted(types, key=lambda qid: labels.get(qid, "").split(" ")[-1] not in words))


def _grouped(*sources: Iterator[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    groups: dict[str, dict[str, None]] = defaultdict(dict)
    for source in sources:
        for qid, value in source:
            groups[qid][value] = None
    return {qid: tuple(values) for qid, values in groups.items()}


def _cells(path: Path) -> Iterator[list[str]]:
    return (line.split("\t") for line in path.read_text("utf8").split("\n") if "\t" in line)


def _litwd(assets: Path, name: str) -> Iterator[tuple[str, str]]:
    return ((qid, value) for qid, value, *_ in _cells(assets / f"litwd-{name}.tsv"))


def _kgtk(assets: Path, name: str) -> Iterator[tuple[str, str]]:
    """Text is written 'Paris'@en there."""
    header, *rows = _cells(assets / f"kgtk-{name}.tsv")
    first, second = header.index("node1"), header.index("node2")
    for row in rows:
        qid, value = row[first], row[second]
        if value.startswith("'"):
            value = ESCAPE.sub(r"\1", value[1 : value.rindex("'")])
        if qid.startswith("Q"):
            yield qid, value
