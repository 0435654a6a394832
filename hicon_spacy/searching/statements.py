"""What an event says in its own words, and in those that the graph gives for it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..graph.knowledge import Knowledge
from ..graph.matching import Link
from ..graph.rules.book import SOURCE as RULE
from ..graph.store import EXCLUDES, KIND_OF, SAME, STRICT_RELATIONS, Template, read_template
from ..inference.proving.narrowing import CHANGE_VERBS
from ..inference.proving.prepositions import MODIFIER
from ..inference.proving.rewrites import (
    ARTICLES,
    CHAINED,
    LEAST_FIRST,
    ImaginedScene,
    Rewriter,
    relation_of,
)
from ..inference.simpler import RARE_FRAME, nearest_links
from ..inference.verb_kinds import LIGHT_VERBS, is_saying, is_state
from ..memo import Memo
from ..reading.frames import ADJECTIVE, CLAUSE_MARKERS, OBJECT, OTHER, RECIPIENT, SUBJECT, Scene
from ..reading.misreadings import is_misread
from .clauses import CLAUSE, Clause, Part
from .stances import Stance

# No lower score is kept, so none can be asked for.
LEAST_SCORE = 0.5
# That an event of a shape that parsers mostly get wrong is right.
MISREAD = 0.55
# That what someone changes, changes: "sank the ship", "the ship sank".
UNDERGONE = 0.9
FUNCTIONS = {**dict.fromkeys(CLAUSE_MARKERS, CLAUSE), ADJECTIVE: MODIFIER, RECIPIENT: "to"}
CORE = (SUBJECT, OBJECT, CLAUSE)
RESTATING = (SAME, KIND_OF)
# Those that are still of use where the event did not happen, or may not have.
RELATIONS = {
    **dict.fromkeys((Stance.NEGATED, Stance.OWN_DENIAL, Stance.DENIED), RESTATING),
    Stance.UNCERTAIN: STRICT_RELATIONS,
}
# "rose 5 percent to 20 dollars" is a rise, whatever else the verb can mean.
MEASURING = (MODIFIER, "by", "from", "to")


class Statement(NamedTuple):
    verb: str  # with any fixed words but articles: "lose job"
    slots: list[tuple[str, Part]]  # each with its function here
    score: float
    reason: str
    is_same: bool = True  # it is false wherever the event is


verb_key = Memo[str, str](lambda lemma: " ".join(w for w in lemma.split() if w not in ARTICLES))


def statements(clause: Clause, stance: Stance, knowledge: Knowledge) -> Iterator[Statement]:
    """The event's own comes first."""
    verb, parts = clause.event.predicate, clause.parts
    is_verb = verb.tag_.startswith("VB")
    trust = MISREAD if is_verb and is_misread(clause.event) else 1.0
    yield Statement(clause.lemma, [(part.function, part) for part in parts], trust, "")
    changed = clause.part(OBJECT)
    if changed and changed.role == "ARG1" and clause.lemma in CHANGE_VERBS:
        others = [(part.function, part) for part in parts if part.function not in CORE]
        reason = f"'{clause.lemma}' is what happens to its object"
        yield Statement(
            clause.lemma, [(SUBJECT, changed), *others], trust * UNDERGONE, reason, False
        )
    if trust < 1 or is_saying(clause.lemma, has_clause=clause.part(CLAUSE) is not None):
        if not knowledge.rules:
            return
    scene, links = _links(clause, knowledge, is_verb=is_verb)
    by_role = {part.role: part for part in parts if part.role}
    if isinstance(scene, ImaginedScene):
        by_role = {role: by_role[source] for role, source in scene.sources.items() if source}
    # "is buying a car" may never end in owning one.
    relations = (
        RESTATING if links and is_verb and clause.scene.progressive else RELATIONS.get(stance)
    )
    for link in _with_chains(scene, links, knowledge):
        edge, score = link.edge, trust * link.score
        is_allowed = edge.relation in relations if relations else edge.relation != EXCLUDES
        if score >= LEAST_SCORE and is_allowed:
            lemma, own = read_template(edge.template)
            slots = [(FUNCTIONS.get(f, f), by_role[role]) for f, role in own if role in by_role]
            used = [part for _, part in slots]
            slots += [
                (part.function, part)
                for part in parts
                if part.function not in CORE and (edge.relation in RESTATING or not part.role)
                if not any(part is other for other in used)
            ]
            yield Statement(verb_key[lemma], slots, score, edge.reason, edge.relation == SAME)


def _links(clause: Clause, knowledge: Knowledge, *, is_verb: bool) -> tuple[Scene, list[Link]]:
    """Of the event, or else of a plain clause with just its subject and its object."""
    scene = clause.scene
    if is_verb and OTHER not in scene.frame:
        nearest, links = nearest_links(knowledge, scene)
        if knowledge.knows(nearest) or any(link.edge.source == RULE for link in links):
            return nearest, links
    else:
        nearest, links = scene, []
    if plain := _plain(clause, knowledge, is_verb=is_verb):
        weight = RARE_FRAME if is_verb and len(plain.args) < len(scene.args) else 1.0
        found = [link._replace(score=link.score * weight) for link in knowledge.links(plain)]
        if found:
            return plain, found
    return nearest, links


def _plain(clause: Clause, knowledge: Knowledge, *, is_verb: bool) -> ImaginedScene | None:
    subject, thing = clause.part(SUBJECT), clause.part(OBJECT)
    others = [p for p in clause.parts if p.role and p is not subject and p is not thing]
    if clause.part(CLAUSE) or not (subject or thing) or clause.lemma in LIGHT_VERBS:
        return None
    if is_verb and not thing and not all(map(_measures, others)):
        return None
    if is_verb and thing and thing.role == "ARG2" and _measures(thing._replace(function="by")):
        thing = None
    if thing:
        slots = ((SUBJECT, subject.role if subject else ""), (OBJECT, thing.role))
        return ImaginedScene(clause.scene, Template(clause.lemma, slots), ("ARG0", "ARG1"))
    if subject is None or not subject.role:
        return None
    template = Template(clause.lemma, ((SUBJECT, subject.role),))
    return ImaginedScene(clause.scene, template, (subject.role,))


def _measures(part: Part) -> bool:
    return part.function in MEASURING and any(word.like_num for word in part.span)


def _with_chains(scene: Scene, links: list[Link], knowledge: Knowledge) -> Iterator[Link]:
    """The graph lists few verbs from another participant's side, and none beyond a rule's."""
    yield from links
    seen = {link.edge.template for link in links}
    for first in links:
        template, edge = read_template(first.edge.template), first.edge
        if first.score < LEAST_FIRST or edge.relation not in STRICT_RELATIONS:
            continue
        is_converse = len(template.slots) > 1 and template.slots[0][1] == "ARG2"
        if edge.source != RULE and (not is_converse or is_state(template.lemma)):
            continue
        for text, second in Rewriter(knowledge).second_steps(scene, scene, first, seen):
            if second.edge.relation in RESTATING or edge.source == RULE:
                relation = relation_of([first, second])
                reason = f"{edge.reason}; {second.edge.reason}"
                joined = edge._replace(template=text, relation=relation, reason=reason)
                yield first._replace(edge=joined, score=min(first.score, second.score) * CHAINED)
