"""Every edge that a pipeline knows, with the node that it leaves, for listing."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..concepts.concept import ROOT, WORDNET
from ..reading.frames import CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT
from .knowledge import Knowledge
from .rules.book import NOBODY, Shape, edge_of
from .rules.patterns import Filler
from .store import EXCLUDES, SAME, Edge, Template, kind_of, read_template

LETTERS = "XYZUVW"


class Arc(NamedTuple):
    premise: Template
    types: Mapping[str, str]  # by role: the id of a concept, or a rule's own words
    events: int  # of the premise's node, in the corpus
    edge: Edge

    @property
    def hypothesis(self) -> Template:
        return read_template(self.edge.template)

    @property
    def kind(self) -> str:
        return kind_of(self.edge.relation, self.edge.score)

    def worded(self) -> tuple[str, str]:
        """The two sides as a rule has them: "X give Y Z:food" and "Y be full"."""
        letters = self._letters(self.premise)
        named = {role: f"{letters[role]}:{concept_name(own)}" for role, own in self.types.items()}
        denied = "not: " if self.edge.relation == EXCLUDES else ""
        return _words(self.premise, letters | named), denied + _words(self.hypothesis, letters)

    def node(self, template: Template) -> str:
        """The id of either side, the same wherever that typed predicate occurs."""
        letters = self._letters(template)
        typed = {
            role: f"{letters[role]}:{own}" for role, own in self.types.items() if role in letters
        }
        return _words(template, letters | typed)

    @staticmethod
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
    """Rules, then the user's graph, then the shipped one, less what is banned or said before."""
    seen = set()
    for arc in _all_arcs(knowledge):
        key = arc.node(arc.premise), arc.worded()[1]
        if key in seen or knowledge.book.is_banned(_shape(arc), arc.edge.template):
            continue
        seen.add(key)
        if arc.edge.score >= min_score and kind in (None, arc.kind):
            yield arc


def _all_arcs(knowledge: Knowledge) -> Iterator[Arc]:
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
