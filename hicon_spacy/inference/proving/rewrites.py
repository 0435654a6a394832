"""What the graph makes of a clause: other clauses about the same participants."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import NamedTuple

from ...graph.knowledge import Knowledge
from ...graph.matching import Link as GraphLink
from ...graph.store import (
    EXCLUDES,
    KIND_OF,
    RELATIONS,
    SAME,
    STRICT_RELATIONS,
    Template,
    read_template,
)
from ...memo import Memo
from ...reading.events import CORE_ROLES
from ...reading.frames import (
    ADJECTIVE,
    CLAUSE_MARKERS,
    OBJECT,
    OTHER,
    RECIPIENT,
    SUBJECT,
    Scene,
    frame_name,
)
from ..rephrasing.doubts import ENDINGS
from ..simpler import nearest_links
from .narrowing import narrows
from .nodes import COMPLEMENT, Link, Node
from .prepositions import MODIFIER
from .verdict import Proof

LABELS = {**dict.fromkeys(CLAUSE_MARKERS, COMPLEMENT), ADJECTIVE: MODIFIER}
# The time and the place of an event are those of its results.
SETTINGS = ("ARGM-TMP", "ARGM-LOC")
# Only an edge as sure as this, and only so many, are followed by a second one.
LEAST_FIRST, MAX_FIRST = 0.75, 6
CHAINED = 0.9


class Rewrite(NamedTuple):
    clause: Node  # its key holds any fixed words: "be full"
    proof: Proof
    relation: str

    @property
    def is_strict(self) -> bool:
        return self.relation in STRICT_RELATIONS


class ImaginedScene(Scene):
    """The scene of a template, under one guess at the roles of its verb."""

    def __init__(self, scene: Scene, template: Template, roles: tuple[str, ...]) -> None:
        slots = dict(zip(roles, template.slots, strict=True))
        self.sources = {role: source for role, (_, source) in slots.items()}
        self._functions = {role: function for role, (function, _) in slots.items()}
        self.args = {r: scene.args[old] for r, old in self.sources.items() if old in scene.args}
        self.markers = _markers(template, roles)
        self.event = replace(scene.event, lemma=template.lemma)
        self.verb, self.lemma, self.passive = scene.verb, template.lemma, False
        self.frame = frame_name(self.lemma, self.markers)

    def function(self, role: str) -> str:
        return self._functions[role]


def _markers(template: Template, roles: tuple[str, ...]) -> dict[str, str]:
    functions = (function for function, _ in template.slots)
    nouns = (SUBJECT, OBJECT, RECIPIENT)
    return {r: "" if f in nouns else f for r, f in zip(roles, functions, strict=True)}


@dataclass
class Rewrites:
    """The paths from one clause. Few are ever wanted, so each becomes a clause when it is."""

    scene: Scene
    by_role: dict[str, Link]
    paths: dict[str, list[tuple[Template, list[GraphLink]]]] = field(default_factory=dict)
    made: dict[str, list[Rewrite]] = field(default_factory=dict)  # both by verb

    def add(self, text: str, path: list[GraphLink]) -> None:
        template = read_template(text)
        self.paths.setdefault(template.lemma.partition(" ")[0], []).append((template, path))

    def with_verb(self, clause: Node, verb: str) -> list[Rewrite]:
        if verb not in self.made:
            found = (_rewrite(clause, self.scene, self.by_role, *own) for own in self.paths[verb])
            self.made[verb] = list(filter(None, found))
        return self.made[verb]


@dataclass
class Rewriter:
    knowledge: Knowledge

    def __post_init__(self) -> None:
        self._numberings = Memo(self._find_numberings)

    def rewrites(self, clause: Node, verb: str) -> list[Rewrite]:
        """Those with this verb, by one edge or two, as if the clause were asserted."""
        found = self._of(clause)
        return found.with_verb(clause, verb) if found and verb in found.paths else []

    def fixed_words(self, clauses: Iterable[Node]) -> set[str]:
        """Those that their rewrites have after the verb: "money" in "spend money"."""
        words = set[str]()
        for clause in clauses:
            words |= self.fixed_words(clause.members)
            for paths in found.paths.values() if (found := self._of(clause)) else ():
                words.update(word for template, _ in paths for word in template.lemma.split()[1:])
        return words

    def _of(self, clause: Node) -> Rewrites | None:
        if clause.event and clause.rewrites is None:
            clause.rewrites = self._all(clause, self.knowledge.scene(clause.event))
        return clause.rewrites

    def _all(self, clause: Node, whole: Scene) -> Rewrites:
        scene, found = (whole, []) if OTHER in whole.frame else nearest_links(self.knowledge, whole)
        others = (link for link in clause.links if link.role not in scene.args)
        if not found or any(_undoes(clause, link) for link in others):
            return Rewrites(scene, {})
        links, left_out = (*clause.links, *clause.facts), whole.args.keys() - scene.args.keys()
        if any(link.node.amount.low == 0 for link in links if link.role in left_out):
            return Rewrites(scene, {})  # "sold it to nobody"
        by_role = {link.role: link for link in links}
        roots = {argument.root.i: role for role, argument in scene.args.items()}
        by_role |= {roots[link.word.i]: link for link in clause.links if link.word.i in roots}
        rewrites, seen = Rewrites(scene, by_role), {link.edge.template for link in found}
        for link in found:
            rewrites.add(link.edge.template, [link])
        firsts = [own for own in found if own.score >= LEAST_FIRST]
        for first in [own for own in firsts if own.edge.relation in STRICT_RELATIONS][:MAX_FIRST]:
            for template, second in self.second_steps(whole, scene, first, seen):
                rewrites.add(template, [first, second])
        return rewrites

    def second_steps(
        self, whole: Scene, scene: Scene, first: GraphLink, seen: set[str]
    ) -> Iterator[tuple[str, GraphLink]]:
        """Each with its template in the roles of the scene. It adds those to `seen`."""
        for imagined, second in self._next_links(scene, read_template(first.edge.template)):
            lemma, slots = read_template(second.edge.template)
            renamed = tuple((f, imagined.sources.get(role, "")) for f, role in slots)
            template = str(Template(lemma, renamed))
            if template not in seen and not self.knowledge.is_banned(whole, template):
                seen.add(template)
                yield template, second

    def _next_links(
        self, scene: Scene, template: Template
    ) -> Iterator[tuple[ImaginedScene, GraphLink]]:
        for roles in self._numberings[template]:
            imagined = ImaginedScene(scene, template, roles)
            yield from ((imagined, link) for link in self.knowledge.links(imagined))

    def _find_numberings(self, template: Template) -> list[tuple[str, ...]]:
        """A template does not number its roles, but a frame fits only the right numbers."""
        found = []
        for roles in permutations(CORE_ROLES[:3], len(template.slots)):
            frame = frame_name(template.lemma, _markers(template, roles))
            is_known = any(frame in own.packed_frames for own in self.knowledge.graphs)
            if roles[0] != "ARG2" and (is_known or self.knowledge.rules):
                found.append(roles)
        return found


def relation_of(path: list[GraphLink]) -> str:
    """That of one edge, or of two in a row."""
    return max((link.edge.relation for link in path), key=RELATIONS.index)


def _undoes(clause: Node, link: Link) -> bool:
    return link.node is not clause.subject and not narrows(clause.passage, link.word)


def _rewrite(
    clause: Node, scene: Scene, by_role: dict[str, Link], template: Template, path: list[GraphLink]
) -> Rewrite | None:
    relations = [link.edge.relation for link in path]
    is_restated = all(relation in (SAME, KIND_OF) for relation in relations)
    relation = relation_of(path)
    # "is buying a car" may never end in owning one.
    if scene.progressive and not is_restated and relation != EXCLUDES:
        return None
    kept = {role for _, role in template.slots}
    lost = (link.node for role, link in by_role.items() if role in scene.args and role not in kept)
    if any(node.amount.low == 0 for node in lost):
        return None
    links = [
        by_role[role]._replace(label=LABELS.get(function, function), role="")
        for function, role in template.slots
        if role in by_role
    ]
    others = [link for link in clause.links if link.role not in scene.args]
    settings = [link for link in others if is_restated or link.role in SETTINGS]
    subject = links[0].node if links and links[0].label == SUBJECT else None
    node = replace(clause, key=template.lemma, links=links, facts=settings, event=None)
    node.subject, node.is_passive = subject, subject is None
    if clause.tense == "past" and not is_restated and not _may_have_ended(clause, scene, kept):
        node.tense = ""  # a result lasts
    score = min(link.score for link in path) * CHAINED ** (len(path) - 1)
    return Rewrite(node, Proof(score, tuple(link.edge.reason for link in path)), relation)


def _may_have_ended(clause: Node, scene: Scene, roles: set[str]) -> bool:
    """ "bought a car and sold it": a later event takes one of these participants away."""
    heads = {argument.head.i for role, argument in scene.args.items() if role in roles}
    return any(
        argument.role == "ARG1" and argument.head.i in heads
        for event in clause.passage.events.values()
        if event.verb in ENDINGS and event.predicate.i > scene.verb.i and event.status == "asserted"
        for argument in event.args
    )
