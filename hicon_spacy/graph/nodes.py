"""The graph's nodes: the frames of a corpus, typed by the concepts that fill them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection

from ..concepts.concept import PERSON, ROOT, passes, read_path
from ..concepts.fits import slot_name
from ..concepts.terms import is_noun
from ..reading.fillers import Phrase
from ..reading.frames import CLAUSE_MARKERS, OBJECT, OTHER, RECIPIENT, SUBJECT
from .counts import TermSelector
from .store import Template

# A role has a function if it has it this often; else the frame mixes two constructions.
CLEAR_SHARE = 0.75
# Parsers call many a recipient an object, but seldom the reverse.
RECIPIENT_SHARE = 0.25
# A frame has this many types, and more with the root of its count.
LEAST_TYPES, TYPES_GROWTH = 10, 0.2
# Common verbs change their sense with single nouns ("take a shower"), so these are types too.
COMMON_FRAME, WORDS_GROWTH = 1500, 0.2
LEAST_APART = 3
EXAMPLES_A_NODE = 10
PEOPLE_SHARE = 0.8
# "it" and "this" show little.
VAGUE_EXAMPLES = 3
# Short examples are judged sooner and more surely.
SHORT_EXAMPLE = 130
ORDER = {SUBJECT: 0, RECIPIENT: 1, OBJECT: 2} | dict.fromkeys(CLAUSE_MARKERS, 4)


class Example(NamedTuple):
    phrases: dict[str, Phrase]
    past: bool
    sentence: str
    people: list[str]  # the roles that people fill


@dataclass
class Node:
    path: list[str]  # its concept, and those above it
    count: int = 0
    examples: list[Example] = field(default_factory=list)

    def examples_for(self, types: Mapping[str, str]) -> list[Example]:
        """Those that have people where an edge needs them."""
        roles = {role for role, concept in types.items() if concept == PERSON}
        return [own for own in self.examples if roles & own.phrases.keys() <= {*own.people}]

    def is_of_people(self, role: str) -> bool:
        filled = [role in own.people for own in self.examples if role in own.phrases]
        return bool(filled) and sum(filled) >= PEOPLE_SHARE * len(filled)


@dataclass
class Frame:
    name: str
    count: int
    template: Template
    nodes: dict[str, Node] = field(default_factory=dict)

    @property
    def typed_role(self) -> str:
        """The object, else the first prepositional object, else the subject."""
        roles = dict(self.template.slots)
        obliques = (role for function, role in roles.items() if function not in ORDER)
        return roles.get(OBJECT) or next(obliques, roles[SUBJECT])

    def node_above(self, path: list[str]) -> Node:
        """The most specific on the path, as the linker finds it."""
        return self.nodes[next((concept for concept in path if concept in self.nodes), ROOT)]


def make_template(lemma: str, roles: dict[str, str]) -> Template:
    """From the premise's role for each function."""
    return Template(
        lemma, tuple(sorted(roles.items(), key=lambda slot: (ORDER.get(slot[0], 3), slot[1])))
    )


def read_frames(
    database: DuckDBPyConnection,
    selector: TermSelector,
    least_count: int,
    further: Callable[[Frame], Mapping[str, int]],
) -> dict[str, Frame]:
    """The frames that occur often enough, commonest first, with a node for each type that does.

    `further` gives more types for a frame, each with the number of events that it needs.
    """
    frames = _clear_frames(database, least_count)
    if not frames:
        return {}
    roles = [frame.typed_role for frame in frames.values()]
    database.register("typed_roles", pa.table({"frame": list(frames), "role": roles}))
    query = """SELECT frame, list(term ORDER BY term), list(n ORDER BY term) FROM (
                   SELECT frame, coalesce(term, '') AS term, count(*) AS n
                   FROM arguments JOIN typed_roles USING (frame, role) GROUP BY ALL)
               GROUP BY frame"""
    for frame in frames.values():
        frame.nodes[ROOT] = Node([ROOT])
    placed = []
    for name, terms, counts in database.sql(query).fetchall():
        frame, fillers = frames[name], dict(zip(terms, counts, strict=True))
        concepts = _add_nodes(frame, fillers, selector, least_count, further(frame))
        placed.append(pa.table({"frame": [name] * len(terms), "term": terms, "concept": concepts}))
    if placed:
        database.register("placed", pa.concat_tables(placed))
        _add_examples(database, frames, selector)
    return frames


def _clear_frames(database: DuckDBPyConnection, least_count: int) -> dict[str, Frame]:
    sizes = f"""SELECT frame, count(DISTINCT id) AS n FROM arguments
                WHERE NOT contains(frame, '{OTHER}')
                GROUP BY frame HAVING n >= {least_count} ORDER BY n DESC, frame"""
    uses = "SELECT frame, role, function, count(*) FROM arguments WHERE function != ''"
    functions: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for name, role, function, count in database.sql(f"{uses} GROUP BY ALL ORDER BY ALL").fetchall():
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


def _add_nodes(
    frame: Frame,
    fillers: dict[str, int],
    selector: TermSelector,
    least_count: int,
    further: Mapping[str, int],
) -> list[str]:
    """Gives the concept of each filler's node."""
    slot = slot_name(frame.name.partition("/")[0], frame.typed_role)
    paths: dict[str, list[str]] = {"": []}
    chosen, words, below = Counter[str](), Counter[str](), Counter[str]()
    counts = [(slot, term, count) for term, count in fillers.items() if term]
    for (_, term, count), choice in zip(counts, selector.choose(counts), strict=True):
        paths[term] = [concept.id for concept in read_path(choice.paths[0])]
        chosen[paths[term][choice.level]] += count
        words[paths[term][0]] += count * is_noun(term)
        below.update(dict.fromkeys(paths[term], count))
    types = chosen.most_common(LEAST_TYPES + int(TYPES_GROWTH * frame.count**0.5))
    if frame.count >= COMMON_FRAME and (SUBJECT, frame.typed_role) not in frame.template.slots:
        types += words.most_common(int(WORDS_GROWTH * frame.count**0.5))
    wanted = {concept for concept, count in types if count >= least_count}
    wanted.update(concept for concept, least in further.items() if below[concept] >= least)
    # Nobody calls a drink food, so what follows for food is not taken to follow for it.
    inner = (c for c in selector.ceilings if below[c] >= LEAST_APART)
    wanted.update([c for c in inner if wanted & selector.ceilings & {*selector.lineages[c][1:]}])
    lineages = {c: path[i:] for path in paths.values() for i, c in enumerate(path) if c in wanted}
    frame.nodes |= {concept: Node(lineages.get(concept, [concept])) for concept in sorted(wanted)}
    nodes = [frame.node_above(paths[term]) for term in fillers]
    for node, count in zip(nodes, fillers.values(), strict=True):
        node.count += count
    return [node.path[0] for node in nodes]


def _add_examples(
    database: DuckDBPyConnection, frames: dict[str, Frame], selector: TermSelector
) -> None:
    query = f"""
        WITH usable AS NOT MATERIALIZED (
            SELECT id, frame, role, coalesce(term, '') AS term, phrase, plural, past, sentence,
                   (length(sentence) // {SHORT_EXAMPLE}, id) AS place
            FROM arguments WHERE sentence NOT NULL AND NOT progressive),
        drawn AS (
            SELECT frame, concept, term = '' AS is_vague,
                   unnest(min_by(id, place, {EXAMPLES_A_NODE + 2})) AS id
            FROM usable JOIN typed_roles USING (frame, role) JOIN placed USING (frame, term)
            GROUP BY frame, concept, is_vague)
        SELECT frame, concept, is_vague, past, sentence,
               list((role, term, phrase, plural) ORDER BY role, phrase)
        FROM drawn JOIN usable USING (frame, id)
        GROUP BY frame, concept, is_vague, past, sentence, place ORDER BY place"""
    vague: Counter[str] = Counter()
    for name, concept, is_vague, past, sentence, parts in database.sql(query).fetchall():
        frame = frames[name]
        examples = frame.nodes[concept].examples
        is_wanted = len(examples) < EXAMPLES_A_NODE and not (
            is_vague and vague[name] >= VAGUE_EXAMPLES
        )
        is_new = all(example.sentence != sentence for example in examples)
        if is_wanted and is_new and len(parts) >= len(frame.template.slots) - 1:
            vague[name] += is_vague
            phrases = {role: Phrase(text, plural) for role, _, text, plural in parts}
            people = [r for r, t, *_ in parts if t and passes(selector.listed[t][0][0], PERSON)]
            examples.append(Example(phrases, past, sentence, people))
    for frame in frames.values():
        general = frame.nodes[ROOT].examples
        others = [node.examples for concept, node in frame.nodes.items() if concept != ROOT]
        spare = [own[i] for i in range(EXAMPLES_A_NODE) for own in others if i < len(own)]
        general += spare[: EXAMPLES_A_NODE - len(general)]
