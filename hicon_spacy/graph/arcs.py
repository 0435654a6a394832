"""Every edge that a pipeline knows, with the node that it leaves, for listing."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..concepts.concept import ROOT, WORDNET
from ..reading.frames import CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT
from .knowledge import Knowledge
from .rules.book import NOBODY, Shape, edge_of
from .rules.patterns import Filler
from .store import EXCLUDES, SAME, Edge, Template, kind_of, read_template

LETTERS = "XYZUVWABCDEFGHIJKLMNOPQRST"


class Arc(NamedTuple):
    premise: Template
    types: Mapping[str, str]  # by role: the id of a concept, or a rule's own words
    events: int  # of the premise's node, in the corpus
    edge: Edge

    @property
    def hypothesis(self) -> Template:
        return read_template(self.edge.template)

    @property
    def lemmas(self) -> tuple[str, str]:
        return self.premise.lemma, self.edge.template.partition("/")[0]

    @property
    def kind(self) -> str:
        return kind_of(self.edge.relation, self.edge.score)

    def passes(self, min_score: float, kind: str | None) -> bool:
        return self.edge.score >= min_score and kind in (None, self.kind)

    def worded(self) -> tuple[str, str]:
        """The two sides as a rule has them: "X give Y Z:food" and "Y be full"."""
        letters = _letters(self.premise)
        named = {role: f"{letters[role]}:{concept_name(own)}" for role, own in self.types.items()}
        hypothesis = self.hypothesis
        if self.edge.relation == EXCLUDES:
            hypothesis = hypothesis._replace(lemma=f"never {hypothesis.lemma}")
        return _words(self.premise, letters | named), _words(hypothesis, letters)

    def split(self) -> tuple["Arc", list[str]]:
        """With only the types of its node, and the edge's own conditions: "X:person"."""
        letters, asked = _letters(self.premise), self.edge.types
        own = {role: concept for role, concept in self.types.items() if role not in asked}
        conditions = [f"{letters[role]}:{concept_name(concept)}" for role, concept in asked.items()]
        return self._replace(types=own), conditions

    def node(self, template: Template) -> str:
        """The id of either side, the same wherever that typed predicate occurs."""
        letters = _letters(template)
        typed = {
            role: f"{letters[role]}:{own}" for role, own in self.types.items() if role in letters
        }
        return _words(template, letters | typed)


def _letters(template: Template) -> dict[str, str]:
    return dict(zip((role for _, role in template.slots), LETTERS, strict=False))


def concept_name(concept_id: str) -> str:
    """ "food" for "wn:food.n.01"."""
    if concept_id.startswith(WORDNET):
        return concept_id.removeprefix(WORDNET).rsplit(".", 2)[0]
    return concept_id.removeprefix("user:")


def _words(template: Template, names: Mapping[str, str]) -> str:
    words = []
    for function, role in template.slots:
        name = names.get(role, "someone")
        if function == SUBJECT:
            words += [name, template.lemma]
        elif function in (OBJECT, RECIPIENT):
            words.append(name)
        else:
            words += [function.strip("()") if function in CLAUSE_MARKERS else function, name]
    return " ".join(words)


def arcs(knowledge: Knowledge, *, min_score: float = 0.0, kind: str | None = None) -> Iterator[Arc]:
    return (arc for arc in in_force(knowledge, all_arcs(knowledge)) if arc.passes(min_score, kind))


def in_force(knowledge: Knowledge, found: Iterable[Arc]) -> Iterator[Arc]:
    """Those that are neither banned nor said before."""
    seen = set()
    for arc in found:
        types = tuple(arc.types.get(role) for _, role in arc.premise.slots)
        key = _lettered(arc.premise, arc.edge.template), types
        if key not in seen:
            seen.add(key)
            if not (knowledge.rules and knowledge.book.is_banned(_shape(arc), arc.edge.template)):
                yield arc


@lru_cache(maxsize=1000)
def _lettered(premise: Template, hypothesis: str) -> tuple[str, str]:
    letters = _letters(premise)
    return _words(premise, letters), _words(read_template(hypothesis), letters)


def all_arcs(knowledge: Knowledge) -> Iterator[Arc]:
    """Rules, then the user's graph, then the shipped one."""
    shown = set()
    for rule in knowledge.rules:
        # Of the ways to read a rule's words, the first stands for all.
        lemma, fillers = rule.premise
        roles = {f: filler.variable or f for f, filler in fillers.items()}
        edge = edge_of(rule, {role: role for role in roles.values()}) if rule.relation else None
        key = rule.text, rule.premise.lemma.split()[0] if rule.relation == SAME else ""
        if edge and key not in shown:
            shown.add(key)
            types = {roles[f]: name for f, filler in fillers.items() if (name := _type(filler))}
            yield Arc(Template(lemma, tuple(({SUBJECT: NOBODY} | roles).items())), types, 0, edge)
    for graph in knowledge.graphs:
        for _, frame in graph.all_frames():
            premise = read_template(frame.template)
            for concept, node in frame.nodes.items():
                own = {} if concept == ROOT else {frame.typed_role: concept}
                yield from (Arc(premise, own | dict(e.types), node.events, e) for e in node.edges)


def _type(filler: Filler) -> str:
    return filler.concepts[0] if filler.concepts else " ".join(filler.words)


def _shape(arc: Arc) -> Shape:
    def fits(role: str, filler: Filler) -> bool:
        return arc.types.get(role) in (*filler.concepts, _type(filler))

    return Shape(arc.premise.lemma, dict(arc.premise.slots), fits)
