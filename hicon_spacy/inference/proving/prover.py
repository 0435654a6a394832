"""From a premise and a hypothesis to a verdict, by the best proof that either route finds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from spacy.tokens import Doc

from ...concepts.taxonomy import Taxonomy
from ...defaults import ENTAILMENT_SCORE
from ...graph.knowledge import Knowledge
from ...graph.word_relations import WordRelations
from ..rephrasing.rephraser import Rephraser
from .amounts import SOME, THE, excludes
from .blocks import is_blocked
from .edits import Editor
from .lexicon import Lexicon
from .matches import START, Match, likeliest
from .matching import Matcher
from .nearness import nearness
from .nodes import CLAUSE, OR, STATED, THING, Node
from .passage import Passage
from .rewrites import Rewriter
from .spans import Stretches
from .statements import Statements
from .verdict import CERTAIN, FAILED, Label, Proof, Verdict, best, step

DEFAULT_MIN_SCORE = ENTAILMENT_SCORE
# Even a proof without steps may rest on a misreading.
SUREST = 0.99
SURE_ENOUGH = 0.95
LEAST_CONTRADICTION = 0.6
# Up to this many terms, texts are also compared whole, in case they quote or are cut amiss.
SHORT_TEXT = 60


@dataclass
class Prover:
    knowledge: Knowledge
    taxonomy: Taxonomy
    words: WordRelations | None

    def __post_init__(self) -> None:
        self.lexicon = Lexicon(self.knowledge, self.words)
        self.rewriter, self.rephraser = Rewriter(self.knowledge), Rephraser(self.knowledge)

    def prepare(self, doc: Doc) -> Statements:
        return Statements(Passage(doc, self.taxonomy))

    def verdict(self, premise: Statements, hypothesis: Statements, min_score: float) -> Verdict:
        if not premise.passage.terms or not hypothesis.passage.terms:
            return Verdict("unknown", 0.0, ["there is nothing to compare"])
        is_same = premise.passage.tree.text == hypothesis.passage.tree.text
        proof, refutation = (CERTAIN, FAILED) if is_same else self.prove(premise, hypothesis)
        proof = proof.times(SUREST)
        if listed := premise.listed.get(hypothesis.spelled):
            proof = best(proof, listed)
        elif refutation.score >= max(LEAST_CONTRADICTION, proof.score):
            score = round(0.02 * (1 - refutation.score), 4)
            return Verdict("contradiction", score, list(refutation.steps))
        found = proof
        if proof.score < DEFAULT_MIN_SCORE:
            found = self._last_resort(premise, hypothesis, proof)
        score = round(found.score, 4)
        label: Label = "entailment" if score >= min_score else "unknown"
        steps = list(dict.fromkeys(found.steps)) or ["the premise says the same"]
        if found is proof and label == "unknown":
            steps.append("that is not sure enough")
        return Verdict(label, score, steps)

    def _last_resort(self, premise: Statements, hypothesis: Statements, weak: Proof) -> Proof:
        """The scorer judges other words for the same participants; else the words are counted."""
        found = self.rephraser(premise.readings, hypothesis.readings)
        if found and not is_blocked(premise.passage, hypothesis.passage):
            return Proof(*found)
        near = nearness(self.lexicon, premise.passage, hypothesis.passage)
        return best(weak, near.times(found.score) if found else near)

    def prove(self, premise: Statements, hypothesis: Statements) -> tuple[Proof, Proof]:
        """The best proof of every sentence of the hypothesis, and the best refutation of any."""
        proofs, refutations = [], []
        for number, sentence in enumerate(hypothesis.sentences):
            proof = self._by_edits(premise, sentence)
            if proof.score < SURE_ENOUGH and (goal := hypothesis.network.roots[number]):
                proved, refuted = self._by_events(premise, goal)
                proof = best(proof, proved)
                refutations.append(refuted)
            proofs.append(proof)
        proof = reduce(Proof.then, proofs)
        texts = (premise, hypothesis)
        is_short = all(len(own.passage.terms) <= SHORT_TEXT for own in texts)
        if proof.score < SURE_ENOUGH:
            if is_short and any(len(own.unquoted) != 1 for own in texts):
                proof = best(proof, Editor(self.lexicon, premise.whole, hypothesis.whole).proof())
            refutations += self._denials(premise, hypothesis)
            refutations += self._plain_denials(premise, hypothesis, "hypothesis")
            refutations += self._plain_denials(hypothesis, premise, "premise")
        return proof, best(*refutations)

    def _by_edits(self, premise: Statements, goal: Stretches) -> Proof:
        return best(*(Editor(self.lexicon, own, goal).proof() for own in premise.unquoted))

    def _by_events(self, premise: Statements, goal: Node) -> tuple[Proof, Proof]:
        matcher = Matcher(self.lexicon, self.rewriter, premise.network)
        so_far: Match | None = START
        refutation = FAILED
        for part in goal.parts:
            found = [*self._findings(matcher, part, so_far or START)]
            refutation = best(refutation, *(own.proof() for own, holds in found if not holds))
            so_far = so_far and likeliest(own for own, holds in found if holds)
            so_far = so_far and so_far._replace(clashes=0)
        return so_far.proof() if so_far else FAILED, refutation

    def _findings(
        self, matcher: Matcher, goal: Node, so_far: Match
    ) -> Iterator[tuple[Match, bool]]:
        """Each match of one part of the hypothesis, and whether it shows that part true."""
        premise = matcher.premise
        if goal.kind == THING:
            sources = premise.things
        else:
            sources = [*premise.clauses, *premise.states.get(goal.key, ())]
        for source in sources:
            matcher.comparisons = 0
            is_denial = goal.kind == source.kind == CLAUSE and goal.negation and not source.negation
            if is_denial and goal.mood == STATED:
                found = matcher.affirmed(source, goal, so_far)
                if found and found.clashes and _is_about_one_thing(source, goal):
                    yield found, True
                elif found and not found.clashes:
                    yield _denied(found, goal, "hypothesis"), False
            elif found := matcher.match(source, goal, so_far):
                if not found.clashes:
                    yield found, True
                elif not goal.negation and goal.joiner != OR and _is_about_one_thing(source, goal):
                    yield found, False

    def _plain_denials(self, one: Statements, other: Statements, name: str) -> Iterator[Proof]:
        for goal in other.denied:
            for sentence in () if one.passage.is_negative else one.unquoted:
                proof = Editor(self.lexicon, sentence, goal, is_affirmed=True).proof()
                yield proof.then(step(0.95, f"the {name} denies just this"))

    def _denials(self, premise: Statements, hypothesis: Statements) -> Iterator[Proof]:
        """The hypothesis implies something that the premise denies."""
        for goal in premise.network.clauses:
            if goal.kind == CLAUSE and goal.negation and goal.mood == STATED:
                matcher = Matcher(self.lexicon, self.rewriter, hypothesis.network)
                for source in hypothesis.network.clauses:
                    if source.kind == CLAUSE and not source.negation:
                        found = matcher.affirmed(source, goal, START)
                        if found and not found.clashes:
                            yield _denied(found, goal, "premise").proof()


def _denied(found: Match, clause: Node, text: str) -> Match:
    reason = f"the {text} denies '{clause.term.text}', which the other text asserts"
    return found._replace(steps=(*found.steps, (reason, None)))


def _is_about_one_thing(source: Node, clause: Node) -> bool:
    """Opposites can both be true of "a man", if there are two."""
    things = [link.node for link in clause.links if link.node.kind == THING]
    if source.subject is None or clause.subject is None:
        return False
    if excludes(source.subject.amount, clause.subject.amount):
        return True
    is_named = clause.subject.amount.kind == THE
    return is_named and not clause.modal and all(own.amount != SOME for own in things)
