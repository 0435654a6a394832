"""Matching a hypothesis to a premise node by node, each step as its place allows.

A `turn` of -1 reads a part of the hypothesis with all its directions turned round: without its
negation, or as one case of a premise that speaks of all.
"""

from dataclasses import dataclass, replace
from functools import partial

from ...graph.store import EXCLUDES
from ...reading.phrases import child
from ...words import word_set
from .amounts import ALL, DEFINITE, GENERIC, SOME, THE, amount_step, excludes
from .lexicon import Lexicon
from .linking import Linking
from .matches import Match, likeliest, match_groups
from .narrowing import narrows
from .nodes import CLAUSE, NEVER, QUALITY, THING, Node
from .rewrites import Rewriter, with_fixed_words
from .statements import Statements
from .terms import NOUN, PRONOUN, VERB
from .verdict import CERTAIN, FAILED, Proof, step

MAX_COMPARISONS = 3_000
# The share of links from pronouns that are right.
BY_ALIAS = 0.92
SIZES = word_set("bad big fast good great heavy large little long old short slow small tall young")
POSSIBLE = ("can", "could", "may", "might")


@dataclass
class Matcher(Linking):
    lexicon: Lexicon
    rewriter: Rewriter
    premise: Statements
    comparisons: int = 0

    def match(self, old: Node, new: Node, so_far: Match, turn: int = 1) -> Match | None:
        self.comparisons += 1
        if self.comparisons > MAX_COMPARISONS:
            return None
        if new in so_far.bound:
            return so_far if _is_same(so_far.bound[new], old) else None
        if old.members or new.members:
            place = turn * new.place
            found = match_groups(old, new, place, so_far, partial(self.match, turn=turn))
            return found.binding(new, old) if found and new.members else found
        if CLAUSE in (old.kind, new.kind) and old.kind == new.kind:
            is_alike = bool(old.negation) == bool(new.negation)
            return self.clauses(old, new, so_far, turn) if is_alike else None
        if old.kind == new.kind == THING:
            return self._things(old, new, so_far, turn)
        return self._qualities(old, new, so_far, turn)

    def _qualities(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        if CLAUSE in (old.kind, new.kind) and old.word.lower_ != new.word.lower_:
            return None
        direction, so_far = turn * new.direction, so_far.binding(new, old)
        proof = self.lexicon.step(old.mention, new.mention, direction)
        if old.kind == QUALITY and old.term.kind == VERB and old.term.form != new.term.form:
            proof = FAILED  # "boring" is not "bored"
        found = so_far.then(proof)
        if found is None and new.word.dep_ == "acomp":
            found = so_far.clash(self.opposites(old, new))
        return found and self.links(old, new, found, turn)

    def opposites(self, old: Node, new: Node) -> Proof:
        chance = self.lexicon.opposed(old.term, new.term)
        return step(chance, f"'{old.term.text}' is the opposite of '{new.term.text}'")

    def _things(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        so_far = so_far.binding(new, old)
        if (found := self._thing(old, new, so_far, turn)) and found.score == so_far.score:
            return found
        options = [found]
        for alias in (part for own in old.aliases for part in own.parts if part.kind == THING):
            known = replace(alias, facts=[*alias.facts, *old.links, *old.facts])
            if old.term.kind != PRONOUN and old.amount.low == 0 or turn * new.direction <= 0:
                known = replace(known, amount=old.amount, is_denied=old.is_denied)
                if old.term.kind != PRONOUN:
                    continue
            reason = f"'{old.term.text}' stands for '{alias.term.text}'"
            if start := so_far.then(step(BY_ALIAS, reason)):
                options.append(self._thing(known, new, start, turn))
        if new.term.kind == PRONOUN and new.aliases:
            options.append(self._thing(old, new.aliases[0], so_far, turn))
        if old.amount.kind in (ALL, GENERIC) and new.amount.kind == THE:
            options.append(self.instance(old, new, so_far, turn))
        return likeliest(options)

    def instance(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        """What holds of all dogs holds of this poodle, and of Rex if the premise calls him one."""
        reason = f"'{old.term.text}' covers '{new.term.text}'"
        if new.place * turn <= 0 or (start := so_far.then(step(0.93, reason))) is None:
            return None
        plain = replace(old, amount=new.amount, aliases=[])
        options = [self._thing(plain, new, start, -turn, counts=False)]
        for thing in self.premise.things:
            if thing.aliases and (named := self._thing(thing, new, start, turn)):
                kinds = (own for own in thing.aliases if own.kind == THING)
                options += (self._thing(plain, own, named, -1, counts=False) for own in kinds)
        return likeliest(options)

    def _thing(
        self, old: Node, new: Node, so_far: Match, turn: int, *, counts: bool = True
    ) -> Match | None:
        direction = turn * new.direction
        if not old.key or not new.key:
            proof = CERTAIN if old.key == new.key else FAILED
        elif new.amount == DEFINITE and old.amount == DEFINITE and counts:
            proof = self.lexicon.definite_step(old.mention, new.mention, direction)
        else:
            proof = self.lexicon.step(old.mention, new.mention, direction)
        if (found := so_far.then(proof)) is None:
            return None
        if old.key != new.key:
            if _is_relative_size(new):
                return None
            old, new = _as_one_word(old), _as_one_word(new)
        elif old.term.kind == PRONOUN and _differ(old, new):
            return None
        found = self._counted(old, new, found, turn) if counts else found
        return found and self.links(old, new, found, turn)

    def _counted(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        place = turn * new.place
        texts = old.amount_text or old.term.text, new.amount_text or new.term.text
        proof = amount_step(old.amount, new.amount, place, texts)
        if not old.amount_text or not new.amount_text:
            proof = proof._replace(steps=proof.steps[: bool(old.amount_text)])
        is_one = old.term.form != "plural" and old.amount.low <= 1 and old.amount.kind != ALL
        is_counted = old.term.kind == NOUN and new.term.form == "plural" and place > 0
        if is_one and is_counted and new.amount in (SOME, DEFINITE) and old.amount_text:
            proof = proof.times(0.55)
        if not proof.score and excludes(old.amount, new.amount) and old.key == new.key:
            return so_far.clash(step(0.95, f"'{texts[0]}' rules out '{texts[1]}'"))
        return so_far.then(proof)

    def clauses(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        """Whether or not both are negated."""
        if old.mood != new.mood:
            return None
        direction, so_far = turn * new.direction, so_far.binding(new, old)
        proof = self._verbs(old, new, direction)
        options = [self._clause(old, new, so_far.then(proof), turn)] if proof.score else []
        if options and options[0] and old.key == new.key:
            return options[0]
        if not proof.score and direction > 0:
            options.append(self._clause(old, new, so_far.clash(self.opposites(old, new)), turn))
        given, wanted = (old, new) if direction > 0 else (new, old)
        for rewrite in self.rewriter.rewrites(given, wanted.key.split()[0]) if direction else ():
            proof, clause = rewrite.proof.times(abs(direction)), rewrite.clause
            if (other := with_fixed_words(wanted, clause.key)) is None:
                continue
            if direction > 0:
                start = so_far.clash(proof) if rewrite.relation == EXCLUDES else so_far.then(proof)
                options.append(self._clause(clause, other, start, turn))
            elif rewrite.is_strict:
                said = replace(clause, links=[*clause.links, *clause.facts], tense=new.tense)
                proof = proof.then(step(1, "so the one cannot hold without the other"))
                options.append(self._clause(other, said, so_far.then(proof), turn))
        return likeliest(options)

    def _verbs(self, old: Node, new: Node, direction: float) -> Proof:
        if old.key == new.key:
            return CERTAIN
        low, high = (old, new) if direction >= 0 else (new, old)
        chance = self.lexicon.word_under(low.key, high.key, VERB)
        if chance and not direction:
            chance = min(chance, self.lexicon.word_under(high.key, low.key, VERB))
        if chance and self.rewriter.forbids(low, high.key):
            return FAILED
        verb, _, particle = low.key.partition(" ")
        if particle and verb == high.key:
            chance = max(chance, narrows(low.passage, child(low.word, "prt") or low.word))
        reason = f"'{low.key}' implies '{high.key}'"
        return step(chance * (abs(direction) or 1), reason)

    def _clause(self, old: Node, new: Node, so_far: Match | None, turn: int) -> Match | None:
        so_far = so_far and so_far.then(_circumstances(old, new, turn))
        return so_far and self.links(old, new, so_far, turn)


def _circumstances(old: Node, new: Node, turn: int) -> Proof:
    """Modals, tense and "never"."""
    chance = 1.0
    if old.modal != new.modal:
        is_weaker = new.modal in POSSIBLE and old.modal in ("", "will") and not new.negation
        is_alike = {old.modal, new.modal} == {"may", "might"}
        chance = (
            1.0
            if is_alike
            else 0.55
            if is_weaker
            else 0.9 * ((old.modal, new.modal) == ("must", "should"))
        )
    elif old.tense and new.tense and old.tense != new.tense:
        is_always = NEVER in (old.negation, new.negation if turn < 0 else 0)
        chance = 0.55 if is_always or old.tense == "present" else 0.4
    if new.negation == NEVER and old.negation != NEVER and turn > 0:
        chance *= 0.45
    return Proof(chance)


def _is_same(first: Node, second: Node) -> bool:
    names = [{own.word for own in (node, *node.aliases, *node.members)} for node in (first, second)]
    return not names[0].isdisjoint(names[1])


def _differ(old: Node, new: Node) -> bool:
    """Each text says who its "she" is."""
    return bool(old.aliases and new.aliases) and all(
        a.term.is_name and b.term.is_name and a.key != b.key
        for a in old.aliases
        for b in new.aliases
    )


def _is_relative_size(thing: Node) -> bool:
    """A small elephant is not a small animal."""
    return thing.word.dep_ == "attr" and any(link.node.key in SIZES for link in thing.links)


def _as_one_word(thing: Node) -> Node:
    """Without the "hot" of "hot dog", which its readings take in."""
    listed = thing.passage.listed_words(thing.word)
    if thing.term.is_name:
        listed = [link.word for link in thing.links if link.word.dep_ == "compound"]
    if not listed:
        return thing
    links = [link for link in thing.links if link.word not in listed]
    return replace(thing, links=links, facts=[*thing.facts, *thing.links])
