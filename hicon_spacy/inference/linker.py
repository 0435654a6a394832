"""Following the graph's edges, and the taxonomy's, from one event."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..concepts.annotation import get_choice
from ..concepts.concept import PERSON, read_path
from ..graph.knowledge import Knowledge
from ..graph.matching import Link
from ..graph.store import ACCOMPANIES, KIND_OF, RESULT, Edge, Template, read_template
from ..reading.events import Event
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


@dataclass
class Linker:
    knowledge: Knowledge

    def __post_init__(self) -> None:
        self.graph = self.knowledge.graph
        self.wording = Wording(self.knowledge.forms)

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
        frame = self.graph.frames[scene.frame]
        if frame is None or not scene.is_usable or self.knowledge.is_idiom(scene):
            return
        own, typed_role, _ = frame
        general = [
            found
            for role, argument in scene.args.items()
            if scene.markers[role] not in CLAUSE_MARKERS
            and (found := abstraction(argument, self.graph, min_score))
        ]
        room = dict(MAX_EDGES)
        for link in self.knowledge.links(scene):
            edge = link.edge
            if link.score < min_score or not room.get(edge.relation):
                continue
            # "is buying a car" may never end in owning one.
            if scene.progressive and edge.relation != KIND_OF:
                continue
            if entailment := self._entail(scene, edge.template, edge, None):
                room[edge.relation] -= 1
                yield entailment, link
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
        template, phrases = read_template(template_text), scene.phrases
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
