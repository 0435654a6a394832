"""The graph's nodes: the frames of a corpus, typed by the concepts that fill them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from ..concepts.concept import ROOT, read_path
from ..concepts.fits import slot_name
from ..reading.fillers import Phrase
from ..reading.frames import CLAUSE_MARKERS, OBJECT, OTHER, RECIPIENT, SUBJECT
from .counts import TermSelector
from .store import Template

# A role has a function if it has it this often; else the frame mixes two constructions.
CLEAR_SHARE = 0.75
# Parsers call many a recipient an object, but seldom the reverse.
RECIPIENT_SHARE = 0.25
TYPES_A_FRAME = 12
EXAMPLES_A_NODE = 6
# Short examples are judged sooner and more surely.
SHORT_EXAMPLE = 150
ORDER = {SUBJECT: 0, RECIPIENT: 1, OBJECT: 2} | dict.fromkeys(CLAUSE_MARKERS, 4)


class Example(NamedTuple):
    phrases: dict[str, Phrase]
    past: bool
    sentence: str


@dataclass
class Node:
    concept: str
    count: int = 0
    examples: list[Example] = field(default_factory=list)


@dataclass
class Frame:
    name: str
    count: int
    template: Template
    fillers: dict[str, Counter[str]] = field(default_factory=dict)  # terms, by role
    nodes: dict[str, Node] = field(default_factory=dict)

    @property
    def typed_role(self) -> str:
        """The object, else the first prepositional object, else the subject."""
        roles = dict(self.template.slots)
        obliques = (role for function, role in roles.items() if function not in ORDER)
        return roles.get(OBJECT) or next(obliques, roles[SUBJECT])


def make_template(lemma: str, roles: dict[str, str]) -> Template:
    """From the premise's role for each function."""
    return Template(
        lemma, tuple(sorted(roles.items(), key=lambda slot: (ORDER.get(slot[0], 3), slot[1])))
    )


def read_frames(
    database: DuckDBPyConnection, selector: TermSelector, least_count: int
) -> dict[str, Frame]:
    """The frames that occur often enough, with a node for each concept that does too."""
    frames = _clear_frames(database, least_count)
    query = """SELECT frame, role, coalesce(term, ''), count(*) FROM arguments
               WHERE function NOT NULL GROUP BY ALL ORDER BY ALL"""
    for name, role, term, count in database.sql(query).fetchall():
        if name in frames:
            frames[name].fillers.setdefault(role, Counter())[term] = count
    node_of = {name: _add_nodes(frame, selector, least_count) for name, frame in frames.items()}
    _add_examples(database, frames, node_of)
    return frames


def _clear_frames(database: DuckDBPyConnection, least_count: int) -> dict[str, Frame]:
    sizes = f"""SELECT frame, count(DISTINCT id) AS n FROM arguments
                WHERE NOT contains(frame, '{OTHER}')
                GROUP BY frame HAVING n >= {least_count} ORDER BY n DESC, frame"""
    uses = "SELECT frame, role, function, count(*) FROM arguments WHERE function != '' GROUP BY ALL"
    functions: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for name, role, function, count in database.sql(uses).fetchall():
        functions[name, role][function] = count
    frames = {}
    for name, count in database.sql(sizes).fetchall():
        lemma, *slots = name.split("/")
        roles = {}
        for role in (slot.partition(":")[0] for slot in slots):
            seen = functions[name, role] or Counter({SUBJECT: role == "ARG0"})
            if len(slots) > 2 and seen[RECIPIENT] > RECIPIENT_SHARE * seen[OBJECT]:
                seen[RECIPIENT] += seen.pop(OBJECT, 0)
            function, times = seen.most_common(1)[0]
            if times and times >= CLEAR_SHARE * seen.total():
                roles[function] = role
        if SUBJECT in roles and len(roles) == len(slots):
            frames[name] = Frame(name, count, make_template(lemma, roles))
    return frames


def _add_nodes(frame: Frame, selector: TermSelector, least_count: int) -> dict[str, Node]:
    """Gives the node of each filler: the most specific on its path, as the linker finds it."""
    slot = slot_name(frame.template.lemma, frame.typed_role)
    fillers = frame.fillers.get(frame.typed_role, Counter())
    paths: dict[str, list[str]] = {"": []}
    chosen: Counter[str] = Counter()
    counts = [(slot, term, count) for term, count in fillers.items() if term]
    for (_, term, count), choice in zip(counts, selector.choose(counts), strict=True):
        paths[term] = [concept.id for concept in read_path(choice.paths[0])]
        chosen[paths[term][choice.level]] += count
    types = [concept for concept, n in chosen.most_common(TYPES_A_FRAME) if n >= least_count]
    frame.nodes = {concept: Node(concept) for concept in [*types, ROOT]}
    node_of = {}
    for term, count in fillers.items():
        node = node_of[term] = frame.nodes[next((c for c in paths[term] if c in frame.nodes), ROOT)]
        node.count += count
    return node_of


def _add_examples(
    database: DuckDBPyConnection, frames: dict[str, Frame], node_of: dict[str, dict[str, Node]]
) -> None:
    query = f"""
        SELECT frame, past, sentence,
               list([role, coalesce(term, ''), phrase] ORDER BY role),
               list(plural ORDER BY role)
        FROM arguments WHERE sentence NOT NULL AND NOT progressive
        GROUP BY id, frame, past, sentence
        ORDER BY frame, length(sentence) // {SHORT_EXAMPLE}, id"""
    for name, rows in groupby(database.sql(query).fetchall(), key=lambda row: row[0]):
        if (frame := frames.get(name)) is None:
            continue
        typed_role = frame.typed_role
        spare: list[Example] = []
        seen: Counter[str] = Counter()
        for _, past, sentence, parts, plurals in rows:
            term = next((term for role, term, _ in parts if role == typed_role), None)
            if term is None or len(parts) < len(frame.template.slots) - 1:
                continue
            seen[term] += 1
            node = node_of[name][term]
            if len(node.examples) < EXAMPLES_A_NODE or len(spare) < EXAMPLES_A_NODE:
                phrases = {
                    role: Phrase(text, plural)
                    for (role, _, text), plural in zip(parts, plurals, strict=True)
                }
                # "it" and "this" show little, so one is enough.
                is_wanted = len(node.examples) < EXAMPLES_A_NODE and (term or seen[term] == 1)
                (node.examples if is_wanted else spare).append(Example(phrases, past, sentence))
        general = frame.nodes[ROOT].examples
        others = (
            example
            for node in frame.nodes.values()
            if node.concept != ROOT
            for example in node.examples
        )
        general += [*others, *spare][: EXAMPLES_A_NODE - len(general)]
