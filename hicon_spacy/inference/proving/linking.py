"""Matching the links of two nodes: arguments by their functions, modifiers by their words."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from ...reading.events import CORE_ROLES
from ...reading.frames import OBJECT, RECIPIENT, SUBJECT
from ...reading.tree import Word
from .amounts import ALL, SOME, THE
from .matches import Match, likeliest
from .narrowing import CHANGE_VERBS, SURE, added, dropped, is_aside, narrows
from .nodes import CLAUSE, COMPLEMENT, IS, RELATIVE, THING, Link, Node
from .prepositions import IMPLIES, MODIFIER, OPPOSITES, OWNER
from .terms import PERSON_WORD, THING_WORD
from .verdict import CERTAIN, FAILED, Proof, step

CORE = (SUBJECT, OBJECT, RECIPIENT)
NOT_PREPOSITIONS = (*CORE, IS, COMPLEMENT, RELATIVE, MODIFIER, OWNER)
# That a phrase belongs to a neighbour of the word that the parser gave it to.
REATTACHED, MAX_REACH = 0.82, 3
# That two prepositions with one role mean the same: "talk to", "talk with".
BY_ROLE = 0.8
# Their recipient can be their only object: "paid Tom five dollars", "paid Tom".
ADDRESSING = ("ask", "charge", "fine", "pay", "teach", "tell")


class Linking(ABC):
    denies: bool  # a clause is being matched to a negated one

    @abstractmethod
    def match(self, old: Node, new: Node, so_far: Match, turn: int = 1) -> Match | None: ...

    @abstractmethod
    def instance(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None: ...

    def links(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        """Each link of the hypothesis is matched or may be added; the premise's others may go."""
        direction, used = turn * new.direction, set()
        for wanted in new.links:
            options = [
                (found, link)
                for link, chance in _offers(old, new, wanted, direction, so_far)
                if (found := self._link(old, new, link, wanted, so_far, turn, chance))
            ]
            if found := likeliest(own for own, _ in options):
                used.add(next(link.word for own, link in options if own is found))
            elif (found := so_far.then(self._put_in(old, new, wanted, turn))) is None:
                return None
            so_far = found
        if _shifts_roles(old, new):
            return None
        for link in old.links:
            is_known = link.label == RELATIVE and _is_bound(link.node, so_far)
            if link.word not in used and not is_known:
                proof = self._left_out(old, new, link, direction)
                if (found := so_far.then(proof, left_out=link.node)) is None:
                    return None
                so_far = found
        return so_far

    def _link(
        self,
        old: Node,
        new: Node,
        link: Link,
        wanted: Link,
        so_far: Match,
        turn: int,
        chance: float,
    ) -> Match | None:
        direction = turn * new.direction
        start = so_far.then(_labels(old, new, link, wanted, direction).times(chance))
        if start is None and new.kind == CLAUSE and {link.label, wanted.label} in OPPOSITES:
            start = so_far.clash(step(0.85, f"'{link.label}' is the opposite of '{wanted.label}'"))
        if start is None:
            return None
        first, second = link.node, wanted.node
        if new.kind != CLAUSE or not new.negation:
            return self.match(first, second, start, turn)
        is_outside = second is new.subject and not second.is_denied
        if not old.negation:  # the hypothesis is read without its negation
            if not is_outside:
                return self.match(first, second, start, turn)
            return self._same_subject(first, second, start)
        was_outside = first is old.subject and not first.is_denied
        if was_outside and not is_outside and first.amount.kind not in (THE, ALL):
            # "A man is not singing" leaves room for another who is.
            return self.match(first, second, start, turn) if second.amount.kind == THE else None
        if is_outside and not was_outside and first.amount == SOME and second.kind == THING:
            return self.instance(first, second, start.binding(second, first), turn)
        return self.match(first, second, start, turn)

    def _same_subject(self, old: Node, new: Node, so_far: Match) -> Match | None:
        """A clause contradicts its negation only if both speak of the same ones."""
        if old.kind != THING or new.kind != THING:
            return self.match(old, new, so_far)
        if old.amount.kind == ALL:
            return self.instance(old, new, so_far.binding(new, old), 1)
        is_vague = (own.amount_text.lower() not in ("", "a", "an") for own in (old, new))
        if new.amount.kind != THE and any(is_vague) and old.amount.kind != THE:
            return None
        return self.match(old, new, so_far) if new.amount.low else None

    def _put_in(self, old: Node, new: Node, link: Link, turn: int) -> Proof:
        passage, direction = new.passage, turn * new.direction
        if self.denies and (is_aside(link.word) or link.node.key == "longer"):
            return CERTAIN  # it is no part of what is denied
        if _is_anyone(link) and direction > 0 and not old.linked(link.label):
            return step(
                0.85 if link.label == SUBJECT else 0.7, f"'{link.node.term.text}' is implied"
            )
        if direction >= 0 and link.label != MODIFIER:
            return FAILED
        if link.node.kind == CLAUSE and link.node.tense and link.word.dep_ == "advcl":
            direction = turn * passage.place[link.word]
        chance = SURE if link.label == SUBJECT else narrows(passage, link.word)
        return added(passage.phrase(link.word), chance, direction, is_free=is_aside(link.word))

    def _left_out(self, old: Node, new: Node, link: Link, direction: float) -> Proof:
        passage, node = old.passage, link.node
        if node.key == "longer" and node.word.left_edge.lower_ == "no" and new.negation:
            return Proof(SURE)
        if _is_anyone(link) and (new.is_passive or link.label == OBJECT):
            return Proof(0.95)
        if link.label == SUBJECT and old.kind == CLAUSE:
            is_change = new.verb in CHANGE_VERBS and old.linked(OBJECT) and not new.linked(OBJECT)
            is_unnamed = new.is_passive or not new.tense or bool(is_change)
            chance = SURE * (is_unnamed and node.amount.low > 0 and not node.is_denied)
        elif node is old.subject:
            chance = 0.9 * (node.amount.low > 0)
        else:
            chance = narrows(passage, link.word)
        if node.kind == CLAUSE and node.tense and link.word.dep_ == "advcl":
            direction = passage.place[link.word]
        text = passage.phrase(link.word) if link.word is not old.word.head else node.term.text
        return dropped(text, chance, direction, is_free=is_aside(link.word))


def _is_bound(clause: Node, so_far: Match) -> bool:
    return any(own.word is clause.word for own in so_far.bound.values())


def _is_anyone(link: Link) -> bool:
    node = link.node
    is_vague = node.key in (PERSON_WORD, THING_WORD) and node.amount == SOME and not node.links
    return is_vague and link.label in (SUBJECT, OBJECT) and node.word.lower_[:1] in "sn"


def _offers(
    old: Node, new: Node, wanted: Link, direction: float, so_far: Match
) -> Iterator[tuple[Link, float]]:
    yield from ((link, 1.0) for link in (*old.links, *old.facts))
    if direction <= 0 or wanted.label in NOT_PREPOSITIONS or wanted.label == "of":
        return
    # Parsers often give a phrase to the wrong one of the words before it, in either text.
    hosts = _hosts(wanted.word)
    for own, counterpart in so_far.bound.items():
        if own is not new and own.word in hosts and not counterpart.negation:
            yield from ((link, REATTACHED) for link in counterpart.links)
    for node in _neighbours(old):
        yield from ((link, REATTACHED) for link in node.links if old.word in _hosts(link.word))


def _hosts(preposition: Word) -> list[Word]:
    """The words that it could belong to: the one before it, and those above, up to a verb."""
    found, word = [], preposition.doc[max(preposition.left_edge.i - 1, 0)]
    while word < preposition and word not in found:
        found.append(word)
        if word.tag_[:2] == "VB" and word.dep_ != "acl":
            break
        word = word.head
    return found


def _neighbours(node: Node) -> list[Node]:
    """The things below it, and the clauses that it is part of."""
    found = [node]
    for _ in range(MAX_REACH):
        below = (part for own in found for link in own.links for part in link.node.parts)
        found += [n for n in below if n.kind == THING and n.direction > 0 and n not in found]
    return found[1:] + [own for own in node.linked(RELATIVE) if not own.negation]


def _labels(old: Node, new: Node, link: Link, wanted: Link, direction: float) -> Proof:
    first, second = link.label, wanted.label
    if first == second:
        return CERTAIN
    if (first, second) == (OBJECT, SUBJECT) and not new.linked(OBJECT):
        is_change = old.key == new.key and old.verb in CHANGE_VERBS
        return step(0.9 * is_change, f"it is '{link.node.term.text}' that '{old.key}' happens to")
    if (first, second) == (RECIPIENT, OBJECT) and old.key == new.key and old.key in ADDRESSING:
        return Proof(0.95)
    if old.key == new.key and link.role == wanted.role and link.role in CORE_ROLES:
        if {first, second} == {"to", "with"} or RECIPIENT in (first, second):
            return Proof(BY_ROLE * (SUBJECT not in (first, second)))
        if OBJECT in (first, second) and SUBJECT not in (first, second):
            return Proof(0.5)  # "shot the deer", "shot at the deer"
    ahead, back = IMPLIES.get((first, second), 0), IMPLIES.get((second, first), 0)
    chance = max(min(ahead, back), ahead * direction, back * -direction)
    if not chance or first in NOT_PREPOSITIONS or second in NOT_PREPOSITIONS:
        return Proof(chance)
    return step(chance, f"'{first}' gives '{second}'")


def _shifts_roles(old: Node, new: Node) -> bool:
    """ "Tom broke the vase" is not "Tom broke"."""
    if old.key != new.key or bool(old.linked(OBJECT)) == bool(new.linked(OBJECT)):
        return False
    subjects = [[link for link in own.links if link.label == SUBJECT] for own in (old, new)]
    if not all(subjects):
        return False
    first, second = subjects[0][0], subjects[1][0]
    is_kept = first.node.key == second.node.key
    return is_kept and {first.role, second.role} == {"ARG0", "ARG1"}
