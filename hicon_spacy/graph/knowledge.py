"""All that the linker and the prover may ask of the graphs and of the user's rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ..concepts.concept import ROOT, WORDNET
from ..reading.events import Event
from ..reading.frames import OTHER, Scene
from .backoff import Backoff
from .matching import Link, best_first, concept_ids, links_in
from .rules.book import RuleBook
from .rules.reader import Rule
from .rules.scenes import WideScene, shape_of, verb_form, widened
from .rules.verbs import Verbs
from .scoring.model import Scorer
from .store import Graph, WordForms


@dataclass
class Knowledge:
    graph: Graph  # the pipeline's own
    user_graph: Graph | None = None
    rules: Sequence[Rule] = ()
    only_user_graph: bool = False  # the pipeline's own then lends only its words
    scorer: Scorer | None = None  # for predicates that the graphs lack

    def __post_init__(self) -> None:
        user = [self.user_graph] if self.user_graph else []
        # Those whose edges count; the first outranks the second.
        self.graphs = user if self.only_user_graph else [*user, self.graph]
        self._backoff = self.scorer and Backoff(self.scorer)
        self.forms = WordForms(**self.graph.forms)
        self.verbs = Verbs(self.forms.verbs)
        if user or self.rules:
            self.forms = self._joined_forms()
        self.book = RuleBook(self.rules, self.verbs)
        self._idioms = {idiom for graph in (*user, self.graph) for idiom in graph.idioms}

    def _joined_forms(self) -> WordForms:
        """The shipped forms come from more text, so the user's only fill their gaps."""
        shipped = self.forms
        own = WordForms(**self.user_graph.forms) if self.user_graph else WordForms()
        named = {rule.hypothesis.lemma.split()[0] for rule in self.rules if rule.hypothesis}
        verbs = {
            verb: self.verbs.forms(verb) | own.verbs.get(verb, {}) | shipped.verbs.get(verb, {})
            for verb in sorted({*own.verbs, *named})
        }
        return WordForms(
            verbs=shipped.verbs | verbs,
            stative=[*shipped.stative, *(v for v in own.stative if v not in shipped.verbs)],
            plurals=own.plurals | shipped.plurals,
            mass=[*shipped.mass, *(noun for noun in own.mass if noun not in shipped.plurals)],
        )

    def scene(self, event: Event) -> Scene:
        """`Scene(event)`, with any further prepositional phrases that a rule asks for."""
        scene = Scene(event)
        rules = self._rules_for(scene)
        wanted = [slot for rule in rules if rule.relation for slot in rule.premise.slots.items()]
        return widened(scene, wanted) if wanted else scene

    def is_idiom(self, scene: Scene) -> bool:
        """A listed phrase, unless the graph has a node for that very noun, and so knows it."""
        for role, argument in scene.args.items():
            noun = argument.mention
            # "take home" is mostly meant literally, and so is "make it" where "it" is something.
            if noun != argument.head or noun.pos_ == "ADV" or noun.dep_ in ("advmod", "npadvmod"):
                continue
            if f"{scene.event.verb} {noun.lemma_}" in self._idioms and role != scene.subject:
                frame, own = self.graph.frames[scene.frame], concept_ids(argument)[0]
                is_known = frame and role == frame.typed_role and own in frame.nodes
                if not (is_known and own.startswith(f"{WORDNET}{noun.lemma_}.")):
                    return True
        return False

    def is_banned(self, scene: Scene, template: str) -> bool:
        return bool(self._rules_for(scene)) and self.book.is_banned(shape_of(scene), template)

    def may_be_banned(self, verb: str, words: Collection[str]) -> bool:
        """Whether any ban leads from this verb to one of these words, for want of a scene."""
        bans = (rule.hypothesis for rule in self.book.of_verb(verb, "") if not rule.relation)
        return any(ban is None or any(map(ban.lemma.split().__contains__, words)) for ban in bans)

    def knows(self, scene: Scene) -> bool:
        return any(scene.frame in graph.packed_frames for graph in (self.graph, *self.graphs))

    def links(self, scene: Scene) -> list[Link]:
        """What would follow if the event were asserted, best first."""
        is_idiom = self.is_idiom(scene)
        plain = scene.plain if isinstance(scene, WideScene) else scene
        # "came across a photo" is not "came", even where a rule has read the "across".
        is_literal = not is_idiom and (plain is scene or plain.can_be_worded)
        links = [link for graph in self.graphs if is_literal for link in links_in(graph, plain)]
        if self._backoff and is_literal and not links:
            links = self._backoff.links(plain)
        if self._rules_for(scene):
            shape = shape_of(scene)
            edges = [] if OTHER in scene.frame else self.book.edges(shape, is_idiom=is_idiom)
            ruled = best_first(Link(scene.frame, ROOT, edge, edge.score) for edge in edges)
            links = [k for k in ruled + links if not self.book.is_banned(shape, k.edge.template)]
        elif len(self.graphs) == 1:
            return links
        found: dict[str, Link] = {}
        for link in links:
            found.setdefault(link.edge.template, link)
        return best_first(found.values())

    def _rules_for(self, scene: Scene) -> list[Rule]:
        return self.book.of_verb(scene.lemma, verb_form(scene)) if self.rules else []
