"""Matching a hypothesis to a premise node by node, each step as its place allows.

A `turn` of -1 reads a part of the hypothesis with all its directions turned round: without its
negation, or as one case of a premise that speaks of all.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from ...graph.store import EXCLUDES
from ...reading.grammar import SUBJECTS
from ...reading.phrases import child
from .lexicon import Lexicon
from .matches import Match, likeliest, match_groups
from .narrowing import narrows, shares_amount
from .network import Network
from .nodes import CLAUSE, OR, THING, Node
from .reshaping import with_fixed_words
from .rewrites import Rewriter
from .terms import VERB
from .things import Things
from .verdict import CERTAIN, FAILED, Proof, step

MAX_COMPARISONS = 3_000
MODALS = {(sure, own): 0.55 for sure in ("", "will") for own in ("can", "could", "may", "might")}
MODALS |= {("may", "might"): 1, ("might", "may"): 1, ("must", "should"): 0.9}


@dataclass
class Matcher(Things):
    lexicon: Lexicon
    rewriter: Rewriter
    premise: Network
    denies: bool = False
    comparisons: int = 0

    def match(self, old: Node, new: Node, so_far: Match, turn: int = 1) -> Match | None:
        self.comparisons += 1
        if self.comparisons > MAX_COMPARISONS:
            return None
        if new in so_far.bound:
            return so_far if _is_same(so_far.bound[new], old) else None
        if old.members or new.members:
            place = turn * _place_of_list(old, new)
            found = match_groups(old, new, place, so_far, partial(self.match, turn=turn))
            if not new.members and new.kind == THING and new.term.form == "plural":
                return likeliest([found, self.summed(old, new, so_far, turn)])
            return found.binding(new, old) if found and new.members else found
        if old.kind == new.kind == CLAUSE:
            is_alike = old.negation == new.negation
            return self.clauses(old, new, so_far, turn) if is_alike else None
        if old.kind == new.kind == THING:
            return self.things(old, new, so_far, turn)
        return self._qualities(old, new, so_far, turn)

    def _qualities(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        is_same = old.word.lower_ == new.word.lower_ and not (old.negation or new.negation)
        if CLAUSE in (old.kind, new.kind) and not is_same:
            return None
        direction, so_far = turn * new.direction, so_far.binding(new, old)
        proof = self.lexicon.step(old.mention, new.mention, direction)
        if old.term.kind == new.term.kind == VERB and old.term.form != new.term.form:
            proof = FAILED  # "boring" is not "bored"
        found = so_far.then(proof)
        if found is None and "acomp" in (old.word.dep_, new.word.dep_):
            found = so_far.clash(self.opposites(old, new))
        return found and self.links(old, new, found, turn)

    def opposites(self, old: Node, new: Node) -> Proof:
        chance = self.lexicon.opposed(old.term, new.term)
        return step(chance, f"'{old.term.text}' is the opposite of '{new.term.text}'")

    def affirmed(self, old: Node, new: Node, so_far: Match) -> Match | None:
        """Of a clause to a negated one, as if it were not negated."""
        if new.negation > 1 or new.modal in ("may", "might"):  # "might not come" leaves it open
            return None
        self.denies = True
        found = self.clauses(old, new, so_far, -1)
        self.denies = False
        return found

    def clauses(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        """Whether or not both are negated."""
        if old.mood != new.mood:
            return None
        direction, so_far = turn * new.direction, so_far.binding(new, old)
        proof = self._verbs(old, new, direction)
        options = [self._clause(old, new, so_far.then(proof), turn)] if proof.score else []
        if options and options[0] and old.key == new.key:
            return options[0]
        if (old.key == "be") != (new.key == "be") and (old.aliases or new.aliases):
            first, second = (own.aliases[0] if own.aliases else own for own in (old, new))
            options.append(self._clause(first, second, so_far, turn))
        if not proof.score and direction > 0:
            options.append(self._clause(old, new, so_far.clash(self.opposites(old, new)), turn))
        return likeliest([*options, *self._by_graph(old, new, so_far, turn)])

    def _by_graph(self, old: Node, new: Node, so_far: Match, turn: int) -> Iterator[Match | None]:
        """In a downward place, a strict edge leads back from the hypothesis."""
        direction = turn * new.direction
        given, wanted = (old, new) if direction > 0 else (new, old)
        forms = [wanted, *wanted.aliases] if direction else []
        rewrites = (
            (own, form) for form in forms for own in self.rewriter.rewrites(given, form.verb)
        )
        for rewrite, form in rewrites:
            proof, clause = rewrite.proof.times(abs(direction)), rewrite.clause
            if (other := with_fixed_words(form, clause.key)) is None:
                continue
            if direction > 0:
                start = so_far.clash(proof) if rewrite.relation == EXCLUDES else so_far.then(proof)
                yield self._clause(clause, other, start, turn)
            elif rewrite.is_strict:
                said = replace(clause, links=[*clause.links, *clause.facts], tense=new.tense)
                proof = proof.then(step(1, "so the one cannot hold without the other"))
                yield self._clause(other, said, so_far.then(proof), turn)

    def _verbs(self, old: Node, new: Node, direction: float) -> Proof:
        if old.key == new.key:
            return CERTAIN
        low, high = (old, new) if direction >= 0 else (new, old)
        chance = self.lexicon.verb_under(low.event, low.key, high.key)
        if chance and not direction:
            chance = min(chance, self.lexicon.word_under(high.key, low.key, VERB))
        if low.verb == high.key:
            chance = max(chance, narrows(low.passage, child(low.word, "prt") or low.word))
        reason = f"'{low.key}' implies '{high.key}'"
        return step(chance * (abs(direction) or 1), reason)

    def _clause(self, old: Node, new: Node, so_far: Match | None, turn: int) -> Match | None:
        so_far = so_far and so_far.then(_circumstances(old, new, turn))
        return so_far and self.links(old, new, so_far, turn)


def _circumstances(old: Node, new: Node, turn: int) -> Proof:
    """Modals, tense and "never"."""
    proof = CERTAIN
    if old.modal != new.modal:
        chance = MODALS.get((old.modal, new.modal), 0) * (not new.negation)
        proof = step(chance, f"the hypothesis has '{new.modal}', and the premise does not")
    elif old.tense and new.tense and old.tense != new.tense:
        reason = f"the premise is in the {old.tense} tense, and the hypothesis is not"
        proof = step(0.55 if old.tense == "present" else 0.4, reason)
    if new.is_never and not old.is_never and turn > 0:
        return proof.then(step(0.45, "'never' says more than 'not'"))
    return proof


def _place_of_list(old: Node, new: Node) -> float:
    """In "every man or woman", the list stands under the amount."""
    if old.is_denied and old.members and new.word.dep_ in SUBJECTS and not new.is_denied:
        return -new.place  # "neither Tom nor Ann" speaks of each
    group = new if new.members else old
    is_inside = group.joiner == OR and shares_amount(*(own.word for own in group.members[:2]))
    return (new.members or [new])[0].direction if is_inside else new.place


def _is_same(first: Node, second: Node) -> bool:
    names = [{own.word for own in (node, *node.aliases, *node.members)} for node in (first, second)]
    return not names[0].isdisjoint(names[1])
