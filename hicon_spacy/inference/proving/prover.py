"""From a premise and a hypothesis to a verdict, by the best proof that either route finds."""

from collections.abc import Iterator
from dataclasses import dataclass

from spacy.tokens import Doc

from ...concepts.taxonomy import Taxonomy
from ...defaults import ENTAILMENT_SCORE
from ...graph.knowledge import Knowledge
from ...graph.word_relations import WordRelations
from ..rephrasing.rephraser import Rephraser
from .amounts import SOME, THE, excludes
from .blocks import is_blocked
from .edits import by_edits
from .lexicon import Lexicon
from .matches import START, Match, likeliest
from .matching import Matcher
from .nearness import nearness
from .nodes import CLAUSE, OR, STATED, THING, Node
from .passage import Passage
from .reach import is_out_of_reach
from .rewrites import Rewriter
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
        return Statements(Passage(doc, self.taxonomy, self.lexicon.related))

    def verdict(self, premise: Statements, hypothesis: Statements, min_score: float) -> Verdict:
        if not premise.passage.terms or not hypothesis.passage.terms:
            return Verdict("unknown", 0.0, ["there is nothing to compare"])
        is_same = premise.passage.tree.text == hypothesis.passage.tree.text
        proof, refutation = (CERTAIN, FAILED) if is_same else self.prove(premise, hypothesis)
        proof = proof.times(SUREST) if proof.score else proof
        if listed := premise.listed.get(hypothesis.spelled):
            proof = best(proof, listed)
        elif refutation.score >= LEAST_CONTRADICTION and refutation.score >= proof.score:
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
            return found
        near = nearness(self.lexicon, premise.passage, hypothesis.passage, hypothesis.wanted)
        return best(weak, near.times(found.score) if found else near)

    def prove(self, premise: Statements, hypothesis: Statements) -> tuple[Proof, Proof]:
        """The best proof of every sentence of the hypothesis, and the best refutation of any."""
        proof, refutations = CERTAIN, []
        for number, sentence in enumerate(hypothesis.sentences):
            found = best(*[by_edits(self.lexicon, own, sentence) for own in premise.unquoted])
            if found.score < SURE_ENOUGH and (goal := hypothesis.network.roots[number]):
                proved, refuted = self._by_events(premise, goal)
                found = best(found, proved)
                refutations.append(refuted)
            proof = proof.then(found) if number else found
        if proof.score >= SURE_ENOUGH:
            return proof, best(*refutations)
        is_cut = len(premise.unquoted) != 1 or len(hypothesis.unquoted) != 1
        if is_cut and max(len(premise.passage.terms), len(hypothesis.passage.terms)) <= SHORT_TEXT:
            proof = best(proof, by_edits(self.lexicon, premise.whole, hypothesis.whole))
        if premise.network.denials:
            refutations += self._denials(premise, hypothesis)
        if hypothesis.denied:
            refutations += self._plain_denials(premise, hypothesis, "hypothesis")
        if premise.denied:
            refutations += self._plain_denials(hypothesis, premise, "premise")
        return proof, best(*refutations)

    def _by_events(self, premise: Statements, goal: Node) -> tuple[Proof, Proof]:
        so_far: Match | None = START
        refutation = FAILED
        for part in goal.parts:
            if is_out_of_reach(part, premise.network, self.rewriter):
                so_far = None
                continue
            matcher = Matcher(self.lexicon, self.rewriter, premise.network)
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
                proof = by_edits(self.lexicon, sentence, goal, is_affirmed=True)
                yield proof.then(step(0.95, f"the {name} denies just this"))

    def _denials(self, premise: Statements, hypothesis: Statements) -> Iterator[Proof]:
        """The hypothesis implies something that the premise denies."""
        for goal in premise.network.denials:
            if is_out_of_reach(goal, hypothesis.network, self.rewriter):
                continue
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
