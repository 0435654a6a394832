"""The edges that lead from an event: the graph's and the user's, converses, and WordNet's."""

from collections.abc import Iterator, Mapping

from ..concepts.concept import ROOT, TOP_LEVELS, passes, read_path
from ..graph.matching import Link
from ..graph.rules.book import NOBODY
from ..graph.rules.book import SOURCE as RULE
from ..graph.store import KIND_OF, SAME, STRICT_RELATIONS, Edge, Template, read_template
from ..graph.word_relations import MORE_GENERAL, SYNONYM, VERB
from ..inference.proving.prover import DEFAULT_MIN_SCORE, Prover
from ..inference.proving.rewrites import CHAINED, LEAST_FIRST, ImaginedScene, relation_of
from ..inference.simpler import RARE_FRAME, nearest_links
from ..inference.verb_kinds import LIGHT_VERBS, is_saying
from ..memo import Memo
from ..reading.frames import OBJECT, OTHER, SUBJECT, Scene
from ..words import word_set
from .clauses import CLAUSE, Clause, is_amount
from .things import OPEN_PRONOUN, UNRESOLVED, is_agent, readings_of

RESTATING = (SAME, KIND_OF)
CONVERSE, WORDNET = "converse", "wordnet"
# One event, told by the giver and by the taker. The graph keeps few edges that swap the two.
TRANSFERS = (("sell", "buy"), ("lend", "borrow"), ("export", "import"))
CONVERSES = {a: ("to", b, "from") for a, b in TRANSFERS} | {
    b: ("from", a, "to") for a, b in TRANSFERS
}
CONVERSE_SCORE = 0.95
# WordNet does not see the participants. Alone, it needs these shares of the two verbs' uses.
USUAL_SENSE, FAIR_SENSE = 0.6, 0.2
LEAST_BY_WORD, MOST_BY_WORD = 0.7, 0.8
NEAR_CONCEPTS, EVEN = 4, 0.5
# A quantity goes nowhere, so that of the senses of "rise" and "fall" it can only have these.
SIZE_VERBS = ("increase", "decrease")
QUANTITIES = word_set("wn:cost.n.01 wn:income.n.01 wn:magnitude.n.01 wn:rate.n.02 wn:worth.n.02")

_is_quantity = Memo[str, bool](lambda path: any(passes(path, kind) for kind in QUANTITIES))


class Edges:
    """Templates name the roles of the clause's own parts."""

    def __init__(self, prover: Prover) -> None:
        self._prover, self._knowledge = prover, prover.knowledge
        self._verbs, self._fitting = Memo(self._verbs_above), Memo(self._verbs_of_thing)

    def of(self, clause: Clause) -> list[Edge]:
        is_said = is_saying(clause.lemma, has_clause=clause.part(CLAUSE) is not None)
        if is_said and not self._knowledge.rules:
            return []  # one verb of saying for another would be a tenth of the index
        scene, links = self._in_graph(clause)
        sources = scene.sources if isinstance(scene, ImaginedScene) else None
        found = [*links, *self._chained(scene, links)] if self._knowledge.rules else links
        edges = [_renamed(link, sources) if sources else _scored(link) for link in found]
        if clause.lemma in CONVERSES and not self._knowledge.only_user_graph:
            converse = list(self._converse(clause))
            edges += map(_scored, [*converse, *self._chained(clause.scene, converse)])
        return self._with_wordnet(clause, edges)

    def _in_graph(self, clause: Clause) -> tuple[Scene, list[Link]]:
        """Those of the event, or else of a plain clause with just its subject and its object."""
        scene, knowledge, links = clause.scene, self._knowledge, list[Link]()
        if clause.is_verb and OTHER not in scene.frame and not clause.has_extent:
            scene, links = nearest_links(knowledge, scene)
            if knowledge.knows(scene) or any(link.edge.source == RULE for link in links):
                return scene, links
        if (plain := _plain(clause)) and (found := knowledge.links(plain)):
            is_cut = clause.is_verb and len(plain.args) < len(clause.scene.args)
            return plain, [own._replace(score=own.score * RARE_FRAME**is_cut) for own in found]
        return scene, links

    def _converse(self, clause: Clause) -> Iterator[Link]:
        marker, verb, own_marker = CONVERSES[clause.lemma]
        other, thing, subject = map(clause.part, (marker, OBJECT, SUBJECT))
        if other and other.role and thing and thing.role:
            slots = [(SUBJECT, other.role), (OBJECT, thing.role)]
            slots += [(own_marker, subject.role)] if subject and subject.role else []
            reason = f"to '{clause.lemma}' {marker} someone is for them to '{verb}'"
            for size in range(len(slots), 1, -1):  # the graph knows the shorter frame better
                template = str(Template(verb, tuple(slots[:size])))
                if not self._knowledge.is_banned(clause.scene, template):
                    edge = Edge(template, SAME, CONVERSE_SCORE, CONVERSE, reason, {}, ("", ""))
                    yield Link(clause.scene.frame, ROOT, edge, CONVERSE_SCORE)

    def _chained(self, scene: Scene, links: list[Link]) -> Iterator[Link]:
        """The graph has the second steps of its own edges already, but not those of others."""
        for first in links:
            edge = first.edge
            if edge.source not in (RULE, CONVERSE) or edge.relation not in STRICT_RELATIONS:
                continue
            seen = {link.edge.template for link in links}
            steps = self._prover.rewriter.second_steps(scene, scene, first, seen)
            for template, second in steps if first.score >= LEAST_FIRST else ():
                reason, relation = (
                    f"{edge.reason}; {second.edge.reason}",
                    relation_of([first, second]),
                )
                joined = edge._replace(template=template, relation=relation, reason=reason)
                yield first._replace(edge=joined, score=min(first.score, second.score) * CHAINED)

    def _with_wordnet(self, clause: Clause, edges: list[Edge]) -> list[Edge]:
        """A verb that both sources give is likelier than either makes it."""
        chances, usual = self._verbs[clause.lemma]
        if not chances or clause.part(CLAUSE):
            return edges
        subject, thing = clause.part(SUBJECT), clause.part(OBJECT)
        slots = f"/{SUBJECT}={subject and subject.role or NOBODY}"
        slots += f"/{OBJECT}={thing.role}" if thing else ""
        missing = {verb: chances[verb] * MOST_BY_WORD for verb in usual}
        if subject and subject.role and not thing and (readings := readings_of(subject.head)[1]):
            missing |= self._fitting[clause.lemma, readings[0][0]]
            if _is_quantity[readings[0][0]] and _plain(clause):
                missing |= {v: LEAST_BY_WORD for v in SIZE_VERBS if chances.get(v, 0) >= EVEN}
        for place, edge in enumerate(edges):
            verb = edge.template.removesuffix(slots)
            if verb in chances:
                missing.pop(verb, None)
                both = min(1 - (1 - edge.score) * (1 - chances[verb]), MOST_BY_WORD)
                if edge.relation in RESTATING and both > edge.score:
                    edges[place] = edge._replace(score=both)
        if missing and self._knowledge.is_idiom(clause.scene):
            if not (thing and thing.head.lower_ == OPEN_PRONOUN and _is_in_doubt(clause)):
                return edges
            missing = dict.fromkeys(missing, UNRESOLVED)  # "may buy it" may be meant literally
        for verb, score in missing.items():
            if not self._knowledge.is_banned(clause.scene, verb + slots):
                reason = f"'{clause.lemma}' implies '{verb}'"
                edges.append(Edge(verb + slots, KIND_OF, score, WORDNET, reason, {}, ("", "")))
        return edges

    def _verbs_of_thing(self, key: tuple[str, str]) -> dict[str, float]:
        """What prices do tells the sense: if they plunge they fall, and they do not dive."""
        lemma, path = key
        if is_agent[path]:
            return {}
        near = {concept.id for concept in read_path(path)[:NEAR_CONCEPTS]} - TOP_LEVELS
        frames, found = self._knowledge.graph.frames, {}
        for verb, chance in self._verbs[lemma][0].items():
            frame = frames[f"{verb}/ARG1"] if chance >= DEFAULT_MIN_SCORE else None
            if frame and not near.isdisjoint(frame.nodes):
                found[verb] = min(chance, MOST_BY_WORD)
        return found

    def _verbs_above(self, lemma: str) -> tuple[dict[str, float], list[str]]:
        """Each with its chance, and those that its usual sense gives."""
        words, lexicon = self._prover.words, self._prover.lexicon
        related = words.related(lemma, VERB, SYNONYM, MORE_GENERAL) if words else []
        chances = {own.word: lexicon.word_under(lemma, own.word, VERB) for own in related}
        usual = [r.word for r in related if r.share >= USUAL_SENSE and r.other_share >= FAIR_SENSE]
        return chances, [verb for verb in usual if chances[verb] >= LEAST_BY_WORD]


def _is_in_doubt(clause: Clause) -> bool:
    return clause.event.status == "uncertain" and clause.event.claimed != "asserted"


def _scored(link: Link) -> Edge:
    edge = link.edge
    return edge if link.score == edge.score else edge._replace(score=link.score)


def _renamed(link: Link, sources: Mapping[str, str]) -> Edge:
    lemma, slots = read_template(link.edge.template)
    renamed = tuple((function, sources.get(role) or NOBODY) for function, role in slots)
    return link.edge._replace(template=str(Template(lemma, renamed)), score=link.score)


def _plain(clause: Clause) -> ImaginedScene | None:
    subject, thing = clause.part(SUBJECT), clause.part(OBJECT)
    if clause.part(CLAUSE) or clause.lemma in LIGHT_VERBS:
        return None
    if thing:
        slots = ((SUBJECT, subject.role if subject else ""), (OBJECT, thing.role))
        return ImaginedScene(clause.scene, Template(clause.lemma, slots), ("ARG0", "ARG1"))
    # "rose 5 percent to 20 dollars" is a rise, but "ran into trouble" is no running.
    others = (part for part in clause.parts if part.role and part is not subject)
    if subject is None or not subject.role or (clause.is_verb and not all(map(is_amount, others))):
        return None
    role = "ARG1" if clause.has_extent else subject.role
    return ImaginedScene(clause.scene, Template(clause.lemma, ((SUBJECT, subject.role),)), (role,))
