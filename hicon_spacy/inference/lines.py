"""The entailments of one event, put into words."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..graph.matching import Link
from ..graph.rules.book import SOURCE as RULE
from ..graph.rules.scenes import shape_of
from ..graph.store import ACCOMPANIES, KIND_OF, RESULT, SAME, Template, kind_of, read_template
from ..reading.events import Argument, Event
from ..reading.fillers import Phrase, is_cut_short
from ..reading.frames import OBJECT, RECIPIENT, SUBJECT, Scene
from ..reading.grammar import AUXILIARIES, Tense, is_progressive
from ..reading.phrases import child, quoted
from .abstraction import Abstraction
from .entailment import Entailment, Hypothesis
from .mentions import Mentions, mentions
from .patterns import pattern, role_names
from .verb_kinds import is_state
from .wording import Wording

TAXONOMY = "taxonomy"
# Each step's score allows for a misread sentence, which two steps need do only once.
READ_RIGHTLY = 0.97
ORDER = {SUBJECT: 0, RECIPIENT: 1, OBJECT: 2}
# A verb may be incomplete without these: "behaved well", "threw the ball away".
NEEDED_ROLES = ("ARGM-DIR", "ARGM-LOC", "ARGM-MNR", "ARGM-GOL", "ARGM-PRD", "ARGM-EXT", "ARGM-COM")
LONGEST_MODIFIER = 8
# A noun's concept that is this sure leaves a strict edge strict.
SURE_STEP = 0.8


@dataclass
class Lines:
    premise: Event
    scene: Scene
    wording: Wording
    min_score: float

    @cached_property
    def _names(self) -> dict[str, str]:
        return role_names(self.scene)

    @cached_property
    def _own_tense(self) -> Tense:
        """ "bombed it, destroying the roof" is told as "destroyed", not "were destroying"."""
        verb, tense = self.scene.verb, self.scene.tense
        if not tense.progressive or child(verb, "mark", *AUXILIARIES):
            return tense
        first = verb.head if verb.dep_ == "conj" else verb
        is_added = first.dep_ == "advcl" and first.i > first.head.i
        is_added = is_added and first.left_edge.nbor(-1).tag_ == ","
        return tense._replace(progressive=not is_added or is_progressive(first.head))

    def following(self, link: Link, step: Abstraction | None = None) -> Entailment | None:
        """What a link gives, with a noun's concept in its place if there is a `step`."""
        edge, template = link.edge, read_template(link.edge.template)
        score = link.score
        if step:
            score *= min(step.score / READ_RIGHTLY, 1)
        if score < self.min_score or (tense := self._tense(template, link)) is None:
            return None
        found = mentions(self.scene, template, self.min_score / score if score else 1)
        if found is None and edge.source == RULE:
            found = Mentions(self.scene.phrases, 1.0, [])
        if found is None:
            return None
        phrases, chance, steps = found
        if step:
            phrases = phrases | {step.role: self._general_phrase(step, template)}
            steps = [step.reason]
        else:
            score *= chance
        text = self.wording.sentence(template, phrases, **tense._asdict())
        source = f"{edge.source}+{TAXONOMY}" if step else edge.source
        line = self._line(template, text, edge.relation, score, source, [*steps, edge.reason])
        if line and step and step.score >= SURE_STEP:
            return replace(line, kind=kind_of(edge.relation, link.score))
        return line

    def generalised(self, step: Abstraction) -> Entailment | None:
        """The event itself, with a noun's concept in its place."""
        scene = self.scene
        slots = sorted(shape_of(scene).roles.items(), key=lambda slot: ORDER.get(slot[0], 3))
        template = Template(scene.lemma, tuple(slots))
        is_whole = {role for _, role in slots} >= scene.args.keys()
        if not is_whole or slots[0][0] != SUBJECT or step.name.startswith(scene.lemma):
            return None
        after = [a for a in scene.event.args if _may_complete(a, scene)]
        last = max(argument.span.start for argument in scene.args.values())
        if any(len(own.span) == 1 and own.span.start < last for own in after):
            return None  # "looked down on it"
        tail = " ".join(quoted(arg.span) for arg in after)
        phrases = scene.phrases | {step.role: self._general_phrase(step, template)}
        text = self.wording.sentence(template, phrases, **self._own_tense._asdict(), tail=tail)
        if is_cut_short(tail):
            return None
        return self._line(template, text, KIND_OF, step.score, TAXONOMY, [step.reason])

    def _line(
        self,
        template: Template,
        text: str | None,
        relation: str,
        score: float,
        source: str,
        steps: list[str],
    ) -> Entailment | None:
        if text is None:
            return None
        hypothesis, score = (
            Hypothesis(template.lemma, pattern(template, self._names)),
            round(score, 3),
        )
        kind = kind_of(relation, score)
        return Entailment(self.premise, hypothesis, text, kind, score, source, steps, relation)

    def _tense(self, template: Template, link: Link) -> Tense | None:
        tense, relation = self._own_tense, link.edge.relation
        if not is_state(template.lemma):
            # What went with an event need not bear on the present, and "has got" means "has".
            is_bygone = relation == ACCOMPANIES or template.lemma.partition(" ")[0] == "get"
            if is_bygone and tense == Tense(perfect=True) and link.edge.source != RULE:
                return Tense(past=True)
            is_apt = self.wording.has_progressive(template.lemma) or link.edge.source == RULE
            return tense if is_apt or relation == SAME or not tense.progressive else None
        if not tense.perfect or relation in (SAME, KIND_OF):
            return tense._replace(progressive=False)
        # "has died" leaves someone dead, but "has bought it twice" need not leave them an owner.
        lasts = relation == RESULT and template.lemma.startswith("be ") and not tense.past
        is_dated = any(argument.role == "ARGM-TMP" for argument in self.scene.event.args)
        return Tense(past=not lasts or is_dated or self.scene.passive)

    def _general_phrase(self, step: Abstraction, template: Template) -> Phrase:
        # "hates the soup" is not "hates food", and "Food arrived" needs its "some".
        first = next(role for _, role in template.slots if role in self.scene.args)
        bare = step.is_indefinite and step.role != first
        return self.wording.noun_phrase(
            step.name, plural=step.is_plural, bare=bare, counted=step.is_counted
        )


def _may_complete(modifier: Argument, scene: Scene) -> bool:
    is_short = len(modifier.span) <= LONGEST_MODIFIER
    is_after = modifier.span.start > scene.verb.i and modifier.root.dep_ != "prt"
    return modifier.role in NEEDED_ROLES and is_short and is_after
