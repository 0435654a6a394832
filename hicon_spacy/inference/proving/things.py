"""Matching one thing to another: by its noun, its amount, or what else the text calls it."""

from collections.abc import Iterator
from dataclasses import replace

from .amounts import (
    ALL,
    DEFINITE,
    GENERIC,
    NUMBER,
    RANGE,
    SEVERAL,
    SOME,
    THE,
    Amount,
    amount_step,
    excludes,
)
from .lexicon import Lexicon
from .linking import Linking
from .matches import Match, likeliest
from .network import Network
from .nodes import OR, THING, Node
from .terms import NOUN, PRONOUN
from .verdict import CERTAIN, FAILED, step

# That a pronoun, an apposition or a measure is rightly read.
BY_ALIAS = 0.92
MAX_NAMESAKES = 8
GROUP_WORDS, PIECE_WORDS = ("group",), ("body", "piece")


class Things(Linking):
    lexicon: Lexicon
    premise: Network

    def things(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        so_far = so_far.binding(new, old)
        if (found := self._thing(old, new, so_far, turn)) and found.score == so_far.score:
            return found
        options = [found]
        for alias in _aliases(old, new, turn):
            reason = f"'{old.term.text}' here is '{alias.term.text}'"
            if start := so_far.then(step(BY_ALIAS, reason)):
                options.append(self._thing(alias, new, start, turn))
        if new.referent:
            options.append(self._thing(old, new.referent, so_far, turn))
        if content := _content(old, new):
            options.append(
                self.match(old, content, so_far._replace(score=so_far.score * 0.88), turn)
            )
        if old.amount.kind in (ALL, GENERIC) and new.amount.kind == THE:
            options.append(self.instance(old, new, so_far, turn))
        return likeliest(options)

    def summed(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        """A man and two women are three people."""
        amounts = [own.amount for own in old.members]
        is_exact = all(
            own.amount.kind == NUMBER or own.term.form != "plural" for own in old.members
        )
        if old.joiner == OR or turn * new.direction <= 0 or not all(own.low for own in amounts):
            return None
        total = Amount(NUMBER if is_exact else RANGE, sum(own.low for own in amounts))
        texts = " and ".join(own.counted for own in old.members), new.counted
        found = so_far.then(amount_step(total, new.amount, turn * new.place, texts))
        for member in old.members:
            found = found and self._thing(member, new, found, turn, counts=False)
        return found and found.binding(new, old)

    def instance(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        """What holds of all dogs holds of this poodle, and of Rex if the premise calls him one."""
        reason = f"'{old.term.text}' covers '{new.term.text}'"
        if new.place * turn <= 0 or (start := so_far.then(step(0.93, reason))) is None:
            return None
        plain = replace(old, amount=new.amount, aliases=[])
        options = [self._thing(plain, new, start, -turn, counts=False)]
        for thing in self.premise.described.get(new.key, ())[:MAX_NAMESAKES]:
            if named := self._thing(thing, new, start, turn):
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
            old, new = _as_one_word(old), _as_one_word(new)
        elif old.term.kind == PRONOUN and _differ(old, new):
            return None
        found = self._counted(old, new, found, turn) if counts else found
        return found and self.links(old, new, found, turn)

    def _counted(self, old: Node, new: Node, so_far: Match, turn: int) -> Match | None:
        place = turn * new.place
        texts = old.counted, new.counted
        proof = amount_step(old.amount, new.amount, place, texts)
        if (old.amount, new.amount, old.term.form) == (SOME, SEVERAL, "plural") and place > 0:
            proof = step(0.8, f"'{texts[0]}' is taken to mean '{texts[1]}'")
        if not old.amount_text or not new.amount_text:
            proof = proof._replace(steps=proof.steps[: bool(old.amount_text)])
        is_one = old.term.form != "plural" and old.amount.low <= 1 and old.amount.kind != ALL
        is_counted = old.term.kind == NOUN and new.term.form == "plural" and place > 0
        if is_one and is_counted and new.amount in (SOME, DEFINITE) and old.amount_text:
            proof = proof.then(step(0.5, f"the premise speaks of only one '{old.term.text}'"))
        if not proof.score and excludes(old.amount, new.amount) and old.key == new.key:
            return so_far.clash(step(0.95, f"'{texts[0]}' rules out '{texts[1]}'"))
        return so_far.then(proof)


def _aliases(old: Node, new: Node, turn: int) -> Iterator[Node]:
    """Each with all that is known of the thing."""
    if old.key.endswith(("self", "selves")) and new.term.kind == PRONOUN:
        return
    is_upward = turn * new.direction > 0 and old.amount.low > 0
    for alias in old.aliases if is_upward else filter(None, [old.referent]):
        for part in (own for own in alias.parts if own.kind == THING):
            known = replace(part, facts=[*part.facts, *old.links, *old.facts])
            yield known if is_upward else replace(known, amount=old.amount)


def _content(old: Node, new: Node) -> Node | None:
    """Some men are "a group of men", and some bread is "a piece of bread"."""
    if len(new.links) != 1 or new.links[0].label != "of" or new.amount != SOME:
        return None
    is_several = old.term.form == "plural" and (old.amount.kind != NUMBER or old.amount.low > 2)
    fits = new.key in GROUP_WORDS if is_several else new.key in PIECE_WORDS and old.amount.low == 1
    return new.links[0].node if fits else None


def _differ(old: Node, new: Node) -> bool:
    """Each text says who its "she" is."""
    first, second = old.referent, new.referent
    is_named = first and second and first.term.is_name and second.term.is_name
    return bool(is_named and first and second and first.key != second.key)


def _as_one_word(thing: Node) -> Node:
    """Without the "hot" of "hot dog", which its readings take in."""
    listed = thing.passage.listed_words(thing.word)
    if thing.term.is_name:
        listed = [link.word for link in thing.links if link.word.dep_ == "compound"]
    if not listed:
        return thing
    links = [link for link in thing.links if link.word not in listed]
    return replace(thing, links=links, facts=[*thing.facts, *thing.links])
