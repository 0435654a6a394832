"""A short list of what follows from the events of a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..graph.doubts import doubts, odds_factor, with_odds
from ..graph.knowledge import Knowledge
from ..graph.matching import Link
from ..graph.rules.book import SOURCE as RULE
from ..graph.store import read_template
from ..graph.word_relations import WordRelations
from ..reading.events import Event
from ..reading.frames import OBJECT, OTHER, Scene, is_verbal
from ..reading.grammar import is_passive
from ..reading.phrases import child
from .abstraction import Abstraction, best_abstraction
from .denials import denial
from .entailment import Entailment
from .lines import Lines
from .selection import Gist, Selector, has_room
from .simpler import RARE_FRAME, as_verb, nearest_links, plainly
from .wording import REFLEXIVES, Wording

# A verb that has an object this many times as often as not, needs one.
OBJECT_ODDS = 5
RECENT = 40  # lines that a new one is compared with, so that an endless sentence takes linear time


@dataclass
class Sentence:
    """What the text has said, and what has been listed for it so far."""

    events: Sequence[Event]
    gists: list[Gist] = field(default_factory=list)
    generalised: set[int] = field(default_factory=set)  # nouns, by their place in the Doc

    @cached_property
    def words(self) -> set[str]:
        lemmas = [event.lemma for event in self.events]
        # "was disappointed" has said that the person is disappointed.
        states = (own.predicate.lower_ for own in self.events if is_passive(own.predicate))
        return {*lemmas, *(lemma.removeprefix("be ") for lemma in lemmas), *states}


@dataclass
class Linker:
    knowledge: Knowledge
    words: WordRelations | None = None

    def __post_init__(self) -> None:
        self.wording, self.selector = Wording(self.knowledge.forms), Selector(self.words)

    def entailments(self, events: Sequence[Event], min_score: float) -> list[Entailment]:
        """Of the events of one sentence."""
        found: dict[str, Entailment] = {}
        sentence = Sentence(events)
        for event in events:
            own: Sequence[Entailment | None] = ()
            if event.status == "asserted":
                verbal = event if is_verbal(event) else as_verb(event, events)
                lines = self._lines(verbal, min_score, sentence, lift=True) if verbal else ()
                own = [line for line, _ in lines]
                if verbal is not event:
                    own = [replace(line, premise=event) for line in own if line]
            elif event.status == "negated":
                own = [denial(event, events, self.wording)]
            for line in own:
                if line and line.score >= min_score:
                    found.setdefault(line.text, line)
        return list(found.values())

    def traced(
        self, event: Event, min_score: float
    ) -> Iterator[tuple[Entailment, Link | Abstraction]]:
        """The event's entailments of one step, each with the step that it rests on."""
        if event.status == "asserted":
            yield from self._lines(event, min_score, Sentence([event]), lift=False)

    def _lines(
        self, event: Event, min_score: float, sentence: Sentence, *, lift: bool
    ) -> Iterator[tuple[Entailment, Link | Abstraction]]:
        if not is_verbal(event):
            return
        scene, links = self._read(event)
        if OTHER in scene.frame:
            return
        offers = self.selector.ranked(scene, [link for link in links if link.score >= min_score])
        step = best_abstraction(scene, self.knowledge.graph, min_score)
        alone = step and self._alone(scene, step, min_score)
        # Wording the arguments takes longest, so that comes last.
        if not (offers or alone) or not scene.can_be_worded or self._shares_object(scene):
            return
        lines = Lines(event, scene, self.wording, min_score)
        taken: list[Link] = []
        for link, gist, literal in offers:
            if link.edge.source != RULE and not self._is_new(scene, link, gist, taken, sentence):
                continue
            if (line := lines.following(link)) is None:
                continue
            taken.append(link)
            sentence.gists.append(gist)
            # Told from another's side, an event is told at the level of its concept.
            is_lifted = lift and step and _turns_to_another(scene, link, step)
            if step and is_lifted and (general := lines.following(literal, step)):
                yield general, step
                step = alone = None
                if general.kind == line.kind:
                    continue
            yield line, link
        if alone is None or (noun := scene.args[alone.role].head.i) in sentence.generalised:
            return
        if line := lines.generalised(alone):
            sentence.generalised.add(noun)
            yield line, alone

    def _alone(self, scene: Scene, step: Abstraction, min_score: float) -> Abstraction | None:
        """The step as a line of its own, if it is sure enough for one."""
        score = step.score
        if not self.knowledge.knows(scene):  # a rare frame is often a misread one
            score *= RARE_FRAME
        weights = self.knowledge.graph.weights.get("doubts", ())
        score = with_odds(score, odds_factor(doubts(scene, step.role), weights))
        is_sound = score >= min_score and not self.knowledge.is_idiom(scene)
        return step._replace(score=score) if is_sound else None

    def _read(self, event: Event) -> tuple[Scene, list[Link]]:
        scene = self.knowledge.scene(event)
        if plain := plainly(scene):
            scene = self.knowledge.scene(plain)
        return nearest_links(self.knowledge, scene)

    def _shares_object(self, scene: Scene) -> bool:
        """ "caught and ate it", unlike "sat and ate it", by how each verb is mostly used."""
        verb = scene.verb
        second = child(verb, "conj") if len(scene.args) == 1 else None
        if second is None or second.i != verb.i + 2 or not child(second, "dobj"):
            return False
        size = self.knowledge.graph.frame_size
        return size(f"{scene.lemma}/ARG0/ARG1") > OBJECT_ODDS * size(scene.frame)

    def _is_new(
        self, scene: Scene, link: Link, gist: Gist, taken: list[Link], sentence: Sentence
    ) -> bool:
        selector = self.selector
        return (
            has_room(scene, link, taken)
            and not selector.is_settled(gist.lemma, sentence.words)
            and not any(selector.repeats(gist, other) for other in sentence.gists[-RECENT:])
        )


def _turns_to_another(scene: Scene, link: Link, step: Abstraction) -> bool:
    template = read_template(link.edge.template)
    role = template.slots[0][1]
    is_another = role != scene.subject and role in scene.args
    is_own = is_another and scene.phrases[role].text in REFLEXIVES
    return is_another and not is_own and (OBJECT, step.role) in template.slots
