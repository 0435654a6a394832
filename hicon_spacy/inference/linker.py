"""Following the graph's edges, and the taxonomy's, from one event."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..concepts.annotation import get_choice
from ..concepts.concept import PERSON, Path, read_path
from ..graph.store import ACCOMPANIES, KIND_OF, RESULT, Edge, Graph, Template, WordForms
from ..reading.events import Argument, Event
from ..reading.fillers import Phrase
from ..reading.frames import CLAUSE_MARKERS, OBJECT, RECIPIENT, SUBJECT, Scene
from ..reading.grammar import is_plural
from .abstraction import Abstraction, abstraction
from .entailment import Entailment, Hypothesis, Kind
from .wording import Wording

# An edge that is strict by its source counts as only likely below this score.
STRICT_SCORE = 0.8
# Edges followed from one event. Several ways to say the same would crowd out its results.
MAX_EDGES = {KIND_OF: 1, RESULT: 3, ACCOMPANIES: 1}
parse_template = lru_cache(maxsize=20_000)(Template.parse)


class Link(NamedTuple):
    """An edge, with the node that it leaves."""

    frame: str
    concept: str
    edge: Edge


@dataclass
class Linker:
    graph: Graph

    def __post_init__(self) -> None:
        self.wording = Wording(WordForms(**self.graph.forms))
        self._idioms = set(self.graph.idioms)

    def entailments(self, event: Event, min_score: float) -> list[Entailment]:
        found: dict[str, Entailment] = {}
        for entailment, _ in self.traced(event, min_score):
            found.setdefault(entailment.text, entailment)
        return list(found.values())

    def traced(
        self, event: Event, min_score: float
    ) -> Iterator[tuple[Entailment, Link | Abstraction]]:
        """Each entailment, with the last step that it rests on."""
        if event.status != "asserted":
            return
        scene = Scene(event)
        if scene.frame not in self.graph.frames or not scene.is_usable:
            return
        if any(f"{event.verb} {arg.mention.lemma_}" in self._idioms for arg in scene.args.values()):
            return
        own, typed_role, _ = self.graph.frames[scene.frame]
        functions = (
            (function, role) for function, role in parse_template(own).slots if role in scene.args
        )
        if any(scene.function(role) not in ("", function) for function, role in functions):
            return  # the roles and the parse disagree
        path = _path(scene.args.get(typed_role))
        concept, edges = self.graph.edges(scene.frame, (step.id for step in path))
        general = [
            found
            for role, argument in scene.args.items()
            if scene.markers[role] not in CLAUSE_MARKERS
            and (found := abstraction(argument, self.graph, min_score))
        ]
        room = dict(MAX_EDGES)
        for edge in edges:
            if edge.score < min_score or not room[edge.relation]:
                continue
            # "is buying a car" may never end in owning one.
            if scene.progressive and edge.relation != KIND_OF:
                continue
            if entailment := self._entail(scene, edge.template, edge, None):
                room[edge.relation] -= 1
                yield entailment, Link(scene.frame, concept, edge)
                for step in general:
                    if step.role == typed_role and (
                        lifted := self._entail(scene, edge.template, edge, step)
                    ):
                        yield lifted, step
        for step in general:
            if entailment := self._entail(scene, own, None, step):
                yield entailment, step

    def _entail(
        self, scene: Scene, template_text: str, edge: Edge | None, step: Abstraction | None
    ) -> Entailment | None:
        # Both steps mostly fail together, on a wrong parse or sense, so the weaker one decides.
        score = min(own.score for own in (edge, step) if own)
        template, phrases = parse_template(template_text), scene.phrases
        if step:
            functions = {role: function for function, role in template.slots}
            if step.role not in functions or step.name.startswith(template.lemma):
                return None
            phrases = phrases | {step.role: self._general_phrase(scene, step, functions[step.role])}
        text = self.wording.sentence(
            template, phrases, past=scene.past, progressive=scene.progressive
        )
        if text is None:
            return None
        steps = [*([step.reason] if step else []), *([edge.reason] if edge else [])]
        sources = [*(edge.source.split("+") if edge else []), *(["taxonomy"] if step else [])]
        is_strict = score >= STRICT_SCORE and not (edge and edge.relation == ACCOMPANIES)
        kind: Kind = "strict" if is_strict else "likely"
        hypothesis = Hypothesis(template.lemma, _pattern(scene, template))
        return Entailment(
            scene.event, hypothesis, text, kind, round(score, 3), "+".join(sources), steps
        )

    def _general_phrase(self, scene: Scene, step: Abstraction, function: str) -> Phrase:
        # "hates the soup" is not "hates food", and "Food arrived" needs its "some".
        bare = step.is_indefinite and function != SUBJECT
        return self.wording.noun_phrase(
            step.name, plural=is_plural(scene.args[step.role].head), bare=bare
        )


def _path(argument: Argument | None) -> Path:
    choice = get_choice(argument.head) if argument else None
    return read_path(choice.paths[0]) if choice else ()


def _pattern(scene: Scene, template: Template) -> str:
    """ "PersonY receive food". People are lettered in the order of the premise's roles."""
    names, letters = {}, iter("XYZUVW")
    for role, argument in sorted(scene.args.items()):
        choice = None if scene.markers[role] in CLAUSE_MARKERS else get_choice(argument.head)
        path = read_path(choice.paths[0]) if choice else ()
        if any(concept.id == PERSON for concept in path):
            names[role] = f"Person{next(letters)}"
        elif choice and len(path) > 1:
            names[role] = path[choice.level].name
    words = []
    for function, role in template.slots:
        if function not in (SUBJECT, OBJECT, RECIPIENT, *CLAUSE_MARKERS):
            words.append(function)
        words.append(names.get(role, "something"))
    return " ".join([words[0], template.lemma, *words[1:]])
