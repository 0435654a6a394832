"""What an event says in its own words, and in those that the graph gives for it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..graph.rules.book import NOBODY
from ..graph.store import ACCOMPANIES, SAME, STRICT_RELATIONS, read_template
from ..inference.proving.narrowing import CHANGE_VERBS
from ..inference.proving.prepositions import MODIFIER
from ..inference.proving.reshaping import ARTICLES
from ..memo import Memo
from ..reading.frames import ADJECTIVE, CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT
from ..reading.misreadings import is_misread
from .clauses import CLAUSE, Clause, Part
from .edges import RESTATING, Edges
from .stances import Stance

# No lower score is kept, so none can be asked for.
LEAST_SCORE = 0.5
# That an event is rightly read: in a shape that parsers mostly get wrong, in capitals, in a noun.
MISREAD, HEADLINE, NOUN = 0.55, 0.8, 0.9
# That what someone changes, changes: "sank the ship", "the ship sank".
UNDERGONE = 0.9
FUNCTIONS = {**dict.fromkeys(CLAUSE_MARKERS, CLAUSE), ADJECTIVE: MODIFIER, RECIPIENT: "to"}
CORE = (SUBJECT, OBJECT, CLAUSE)
FOLLOWING = (*STRICT_RELATIONS, ACCOMPANIES)
# Those that are still of use where the event did not happen, or may not have.
RELATIONS = {
    **dict.fromkeys((Stance.NEGATED, Stance.OWN_DENIAL, Stance.DENIED), RESTATING),
    Stance.UNCERTAIN: STRICT_RELATIONS,
}


class Statement(NamedTuple):
    verb: str  # with any fixed words but articles: "lose job"
    slots: list[tuple[str, Part]]  # each with its function here
    score: float
    reason: str
    is_same: bool = True  # it is false wherever the event is


verb_key = Memo[str, str](lambda lemma: " ".join(w for w in lemma.split() if w not in ARTICLES))


def _trust(clause: Clause) -> float:
    if clause.is_verb and is_misread(clause.event):
        return MISREAD
    return HEADLINE if clause.event.predicate.is_upper else 1.0 if clause.is_verb else NOUN


def statements(clause: Clause, stance: Stance, edges: Edges) -> Iterator[Statement]:
    """The event's own comes first."""
    parts, trust = clause.parts, _trust(clause)
    yield Statement(clause.lemma, [(part.function, part) for part in parts], trust, "")
    others = [(part.function, part) for part in parts if part.function not in CORE]
    changed = clause.part(OBJECT)
    if changed and changed.role == "ARG1" and clause.lemma in CHANGE_VERBS:
        reason, score = f"'{clause.lemma}' is what happens to its object", min(trust, UNDERGONE)
        yield Statement(clause.lemma, [(SUBJECT, changed), *others], score, reason, is_same=False)
    if not (found := edges.of(clause)):
        return
    by_role = {part.role: part for part in parts if part.role}
    # No template can name a doer that only the parse gives: "praised the takeover by Kraft".
    doer = subject if (subject := clause.part(SUBJECT)) and not subject.role else None
    same_places = {(SUBJECT, NOBODY), (OBJECT, changed.role if changed else "")}
    # "is buying a car" may never end in owning one.
    is_unfinished = clause.is_verb and clause.scene.progressive
    relations = RESTATING if is_unfinished else RELATIONS.get(stance, FOLLOWING)
    for edge in found:
        if (score := min(trust, edge.score)) >= LEAST_SCORE and edge.relation in relations:
            lemma, own = read_template(edge.template)
            slots = [(FUNCTIONS.get(f, f), by_role[role]) for f, role in own if role in by_role]
            if doer and edge.relation in RESTATING and {*own} >= same_places:
                slots.insert(0, (SUBJECT, doer))
            if others:  # the time and the place of an event are those of its results
                used = {part.role for _, part in slots} if edge.relation in RESTATING else by_role
                slots += [own for own in others if not (own[1].role and own[1].role in used)]
            is_same = edge.relation == SAME
            yield Statement(verb_key[lemma], slots, score, edge.reason, is_same)
